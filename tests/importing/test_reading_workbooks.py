"""XLS and ODS, and what XLSX files hold besides their cells."""

import io
from datetime import date

import pytest
import xlwt

from .samples import (
    HANDS,
    NAMES,
    as_xlsx,
    hands_of,
    knowing,
    names_of,
    only_game,
    read,
    remarks_of,
    sheet_rows,
)
from .workbooks import ods, ods_cell, ods_row, xlsx_with_rows


def test_an_xls_workbook_is_read():
    book, saved = xlwt.Workbook(), io.BytesIO()
    sheet = book.add_sheet("Lake")
    sheet.write(0, 0, date(2020, 4, 3), xlwt.easyxf(num_format_str="dd/mm/yy"))
    for row, values in enumerate(sheet_rows(), start=2):
        for column, value in enumerate(values):
            sheet.write(row, column, value)
    book.save(saved)
    game = only_game(read(saved.getvalue()))
    assert (game.title, game.played_on, names_of(game), hands_of(game)) == (
        "Lake",
        date(2020, 4, 3),
        NAMES,
        HANDS,
    )


def test_ods_is_read_with_repeats_a_comment_and_empty_cells_to_the_edge():
    comment = "<office:annotation><text:p>late</text:p></office:annotation>"
    data = ods(
        ods_row(ods_cell("03/04/20", attributes='office:date-value="2020-04-03"')),
        ods_row(
            ods_cell("Aunt<text:s/>May")
            + ods_cell(f"{comment}Jo")
            + ods_cell("Di")
            + ods_cell(repeats=16_000)
        ),
        ods_row(ods_cell(0) + ods_cell("£5.00", 2, 'office:value="5"'), repeats=2),
        ods_row(ods_cell(7, 2) + ods_cell(0)),
        ods_row(ods_cell(repeats=16_384), repeats=1_048_000),
    )
    game = only_game(read(data, memory=knowing("Jo")))
    assert (game.played_on, names_of(game)) == (date(2020, 4, 3), ["Aunt May", "Jo", "Di"])
    assert hands_of(game) == [[0, 5, 5], [0, 5, 5], [7, 7, 0]]


def test_xlsx_is_read_with_rich_text_a_pronunciation_and_merged_cells():
    names = ("<r><t>Aunt </t></r><r><t>May</t></r>", "<t>太郎</t><rPh sb='0' eb='2'><t>タロウ</t></rPh>")
    header = "".join(f'<c t="inlineStr"><is>{name}</is></c>' for name in names)
    merged = '<mergeCells><mergeCell ref="C1:XFD1048576"/></mergeCells>'
    game = only_game(
        read(
            xlsx_with_rows(f"<row>{header}</row><row><c><v>0</v></c><c><v>5</v></c></row>", after=merged),
            memory=knowing("太郎"),
        )
    )
    assert (names_of(game), hands_of(game)) == (["Aunt May", "太郎"], [[0, 5]])


def test_a_hidden_worksheet_of_an_xls_workbook_is_not_read():
    book, saved = xlwt.Workbook(), io.BytesIO()
    for name, hands in (("Scores", HANDS), ("Draft", HANDS[::-1])):
        sheet = book.add_sheet(name)
        sheet.visibility = name == "Draft"
        for row, values in enumerate(sheet_rows(hands=hands)):
            for column, value in enumerate(values):
                sheet.write(row, column, value)
    book.save(saved)
    assert hands_of(only_game(read(saved.getvalue()))) == HANDS


def ods_rows(*rows):
    return "".join(ods_row("".join(map(ods_cell, row))) for row in rows)


def test_a_hidden_worksheet_of_an_ods_workbook_is_not_read():
    style = '<style:style style:name="ta2"><style:table-properties table:display="false"/></style:style>'
    hidden = f'<table:table table:style-name="ta2">{ods_rows(*sheet_rows(hands=HANDS[::-1]))}</table:table>'
    assert hands_of(only_game(read(ods(ods_rows(*sheet_rows()), before=style + hidden)))) == HANDS


@pytest.mark.parametrize(
    ("shown", "kind"), [("#DIV/0!", ""), ("Err:502", ""), ("", 'calcext:value-type="error"')]
)
def test_an_ods_error_is_never_0(shown, kind):
    error = ods_cell(shown, attributes=f'office:value-type="float" office:value="0" {kind}')
    reading = read(ods(ods_rows(["Al", "Jo"], [0, 5]), ods_row(ods_cell(7) + error), ods_rows([9, 0])))
    assert remarks_of(reading)[0].startswith("problem: Cell B3: Jo has “")


def test_escapes_in_xlsx_text_are_decoded():
    rows = [["Note", "Rain_x000D_\nall day"], *sheet_rows(names=["Alex_x000D_", *NAMES[1:]])]
    game = only_game(read(as_xlsx({"Sheet1": rows})))
    assert (names_of(game), game.note) == (NAMES, "Rain\nall day")

import io
import json
import zipfile

import pytest

from scorekeeper.files import limits
from scorekeeper.files.reading import upload
from scorekeeper.rules.refusals import Refused

from .samples import as_xlsx, labelled, read, said


def workbook_with(part, content):
    original, saved = zipfile.ZipFile(io.BytesIO(as_xlsx({"One": labelled()}))), io.BytesIO()
    with zipfile.ZipFile(saved, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        for name in dict.fromkeys([*original.namelist(), part]):
            archive.writestr(name, content if name == part else original.read(name))
    return saved.getvalue()


def with_cells(rows, prologue=""):
    namespace = "http://schemas.openxmlformats.org/spreadsheetml/2006/main"
    xml = f'{prologue}<worksheet xmlns="{namespace}"><sheetData>{rows}</sheetData></worksheet>'
    return workbook_with("xl/worksheets/sheet1.xml", xml)


UNOPENED = {
    "is empty": lambda: b"\xef\xbb\xbf \r\n",
    "larger than 40 MB": lambda: b"1" * (limits.MAX_FILE_BYTES + 1),
    "unpacks to more than 80 MB": lambda: workbook_with("xl/media/a", bytes(limits.MAX_UNPACKED_BYTES)),
    "8 MB of styles": lambda: workbook_with("xl/styles.xml", bytes(9 * limits.MB)),
    "250,000 rows": lambda: with_cells('<row r="900000"><c r="A900000"><v>1</v></c></row>'),
    "3,000,000 cells": lambda: with_cells('<row r="900"><c r="XFD900"><v>1</v></c></row>'),
    "damaged": lambda: with_cells("&a;", '<!DOCTYPE x [<!ENTITY a "entities are never expanded">]>'),
    "old XLS workbook": lambda: b"\xd0\xcf\x11\xe0\xa1\xb1",
    "a picture": lambda: b"\xff\xd8\xff\xe0",
}


@pytest.mark.parametrize(("message", "make"), UNOPENED.items(), ids=UNOPENED)
def test_a_file_that_cannot_be_opened(message, make):
    with pytest.raises(Refused, match=message):
        read(make())


UNREAD = {
    "250,000 rows": lambda: "1\n" * (limits.MAX_ROWS + 2),
    "3,000,000 cells": lambda: "Al,Jo\n0,5\n" + "1\n" * 3000 + "," * 1000 + "1",
    "3,000,000 values": lambda: '{"a": [' + "0," * limits.MAX_CELLS + "0]}",
    "6,000 games": lambda: json.dumps({"games": [{"players": []}] * (limits.MAX_GAMES + 1)}),
    "6,000 games.": lambda: "Al,Jo\n0,5\n" * (limits.MAX_GAMES + 1),
    "100,000 different values": lambda: "\n".join(map(str, range(limits.MAX_TEXTS + 1))),
    "1,000 different names": lambda: "".join(f"Hand,Al {n}x,Jo {n}x\n1,0,5\n" for n in range(501)),
}


@pytest.mark.parametrize(("limit", "make"), UNREAD.items(), ids=UNREAD)
def test_a_file_with_too_much_in_it(limit, make):
    [remark] = said(read(make()))
    assert f"more than {limit}" in remark


def test_too_many_scores(monkeypatch):
    monkeypatch.setattr(upload, "MAX_SCORES", 51)
    assert "more than 51 scores" in said(read(labelled()))[0]


def test_formulas_give_their_saved_results():
    names = '<c t="inlineStr"><is><t>Al</t></is></c><c t="str"><f>Z1</f><v>Jo</v></c>'
    scores = "<c><f>Z2</f><v>37</v></c><c><v>0</v></c>"
    unplayed = '<c t="str"><f>IF(1,"")</f><v></v></c>' * 2
    [game] = read(with_cells(f"<row>{names}</row><row>{scores}</row><row>{unplayed}</row>")).games
    assert {seat.name: game.sheet.total(seat) for seat in game.sheet.seats} == {"Al": 37, "Jo": 0}

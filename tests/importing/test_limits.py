import json

import pytest

from scorekeeper.importing import limits, reader
from scorekeeper.rules.refusals import Refused

from .samples import read, remarks_of, sheet_rows
from .workbooks import ods, ods_cell, ods_row, xlsx_with_rows

UNOPENED = {
    "is empty": lambda: b"\xef\xbb\xbf \r\n",
    "larger than 40 MB": lambda: b"1" * (limits.MAX_FILE_BYTES + 1),
    "larger than 16 MB": lambda: b"1" * (limits.MAX_TEXT_BYTES + 1),
    "larger than 16 MB.": lambda: "{😀".encode() + b" " * limits.MAX_TEXT_BYTES,
    "unpacks to more than 80 MB": lambda: xlsx_with_rows("<row/>".ljust(60_000) * 1400),
    "16,384 columns": lambda: xlsx_with_rows(f"<row>{'<c/>' * 17_000}</row>"),
    "150,000 rows": lambda: xlsx_with_rows('<row r="900000"><c r="A900000"><v>1</v></c></row>'),
    "150,000 rows.": lambda: ods(ods_row(ods_cell(1), 10**9)),
    "16,384 columns.": lambda: ods(ods_row(ods_cell(1, 10**9))),
    "3,000,000 cells": lambda: xlsx_with_rows('<row r="900"><c r="XFD900"><v>1</v></c></row>'),
    "100,000 styles, merged cells": lambda: xlsx_with_rows("", after="<a/>" * 100_001),
    "200,000 cells. Save it as CSV": lambda: xlsx_with_rows(f"<row>{'<c/>' * 100}</row>" * 2001),
    "damaged": lambda: xlsx_with_rows("&a;", '<!DOCTYPE x [<!ENTITY a "entities are never expanded">]>'),
    "or has a password": lambda: b"\xd0\xcf\x11\xe0\xa1\xb1",
    "a picture": lambda: b"\xff\xd8\xff\xe0",
}


@pytest.mark.parametrize(("message", "make"), UNOPENED.items(), ids=UNOPENED)
def test_a_file_that_cannot_be_opened_is_refused_with_the_reason(message, make):
    with pytest.raises(Refused, match=message):
        read(make())


UNREAD = {
    "150,000 rows": lambda: "1\n" * (limits.MAX_ROWS + 2),
    "3,000,000 cells": lambda: "Al,Jo\n0,5\n" + "1,1\n" * 3000 + "," * 1000 + "1",
    "1,000,000 filled cells": lambda: ("1," * 999 + "1\n") * 1001,
    "3,000,000 values": lambda: '{"a": [' + "0," * limits.MAX_CELLS + "0]}",
    "6,000 games": lambda: json.dumps({"games": [{"players": []}] * (limits.MAX_GAMES + 1)}),
    "6,000 games.": lambda: "Al,Jo\n0,5\n" * (limits.MAX_GAMES + 1),
    "50,000 different values": lambda: "".join(f"{n},0\n" for n in range(limits.MAX_TEXTS + 1)),
    "200,000 spaces": lambda: "1 " * (limits.MAX_TYPED_WORDS + 2),
    "1,000 hands in one game": lambda: "Al,Jo\n" + "0,5\n7,0\n" * 501,
    "30,020 cells that belong to no game": lambda: "Al,Jo\n0,5\n" + "so,we,sat\n" * 11_000,
    "1,000 different names": lambda: "".join(f"Hand,Al {n}x,Jo {n}x\n1,0,5\n" for n in range(501)),
}


@pytest.mark.parametrize(("limit", "make"), UNREAD.items(), ids=UNREAD)
def test_a_file_over_a_limit_is_refused_by_that_limit(limit, make):
    [remark] = remarks_of(read(make()))
    assert f"more than {limit}" in remark


def test_a_file_with_too_many_scores_is_refused(monkeypatch):
    monkeypatch.setattr(reader, "MAX_SCORES", 51)
    assert "more than 51 scores" in remarks_of(read(sheet_rows()))[0]


def test_formulas_give_their_saved_results():
    names = '<c t="inlineStr"><is><t>Al</t></is></c><c t="str"><f>Z1</f><v>Jo</v></c>'
    scores = "<c><f>Z2</f><v>37</v></c><c><v>0</v></c>"
    unplayed = '<c t="str"><f>IF(1,"")</f><v></v></c>' * 2
    [game] = read(xlsx_with_rows(f"<row>{names}</row><row>{scores}</row><row>{unplayed}</row>")).games
    assert {seat.name: game.sheet.total(seat) for seat in game.sheet.seats} == {"Al": 37, "Jo": 0}

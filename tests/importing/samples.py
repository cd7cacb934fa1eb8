"""One made-up game, and ways to write it down and read it back."""

import csv
import io
from itertools import accumulate
from pathlib import Path

from openpyxl import Workbook

from scorekeeper.importing.choices import GroupMemory, ImportChoices
from scorekeeper.importing.memory import memory_of
from scorekeeper.importing.plan import plan_import
from scorekeeper.importing.reader import open_upload, read_upload
from scorekeeper.rules.cards import RANKS
from scorekeeper.rules.names import name_key
from tests.table import url

SHEETS = Path(__file__).parent / "sheets"
NAMES = ["Alex", "Sam", "Zoë", "Lee, Jr."]
HANDS = [
    [int(points) for points in row[2:]]
    for row in list(csv.reader((SHEETS / "clean.csv").read_text("utf-8").splitlines()))[1:-1]
]
RUNNING = [list(totals) for totals in zip(*map(accumulate, zip(*HANDS, strict=True)), strict=True)]
TOTALS = [380, 359, 395, 228]
NUMBERS = list(range(1, 14))
WILDS = list(RANKS)


def sheet_rows(labels=NUMBERS, hands=HANDS, corner="Hand", names=NAMES):
    """Return a sheet's rows: the names, and then each hand after its label."""
    return [[corner, *names], *([label, *hand] for label, hand in zip(labels, hands, strict=False))]


def transpose(rows):
    """Return the rows with rows and columns swapped."""
    width = max(map(len, rows))
    return [list(column) for column in zip(*(row + [""] * (width - len(row)) for row in rows), strict=True)]


def side_by_side(*tables):
    """Return the tables joined from left to right."""
    return transpose([column for table in tables for column in transpose(table)])


def with_edits(rows, **cells):
    """Return a copy of the rows with some cells replaced, as in `with_edits(rows, B2="x")`."""
    rows = [list(row) for row in rows]
    for address, value in cells.items():
        rows[int(address[1:]) - 1][ord(address[0]) - ord("A")] = value
    return rows


def as_csv(rows, encoding="utf-8", **dialect):
    text = io.StringIO()
    csv.writer(text, **dialect).writerows(rows)
    return text.getvalue().encode(encoding)


def as_xlsx(sheets):
    """Return a workbook that has a worksheet for each name and its rows."""
    book = Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    saved = io.BytesIO()
    book.save(saved)
    return saved.getvalue()


def read(content, **choices):
    """Return the reading of bytes, text or rows."""
    data = as_csv(content) if isinstance(content, list) else content
    return read_upload(
        open_upload(data.encode() if isinstance(data, str) else data), ImportChoices(**choices)
    )


def store(group, content, **choices):
    """Import a file that must be ready, and return the plan that was carried out."""
    reading = read(content, memory=memory_of(group), **choices)
    assert reading.ready, remarks_of(reading)
    plan = plan_import(group, reading)
    list(plan.carry_out("scores.csv"))
    return plan


def remarks_of(reading):
    """Return every remark as text, apart from the notes on what was passed over."""
    return [
        f"{each.severity.name.lower()}: {each}" for each in reading.remarks if each.severity.name != "NOTE"
    ]


def topics_of(reading):
    """Return what is asked about, in order."""
    return [question.topic for question in reading.questions]


def knowing(*names):
    """Return the memory of a group that has these players."""
    return GroupMemory(roster={name_key(name): name for name in names})


def names_of(game):
    return [seat.name for seat in game.sheet.seats]


def hands_of(game):
    """Return each scored hand's points, in seat order."""
    sheet = game.sheet
    return [
        [sheet.points(hand, seat) for seat in sheet.seats] for hand in sheet.hands if sheet.has_scores(hand)
    ]


def totals_of(reading):
    """Return each game's totals by name."""
    return [{seat.name: game.sheet.total(seat) for seat in game.sheet.seats} for game in reading.games]


def only_game(reading):
    """Return the one game of a file that needed no remark."""
    assert not remarks_of(reading), remarks_of(reading)
    [game] = reading.games
    return game


def preview_import(group, page):
    """Upload a sheet that draws a question, and stop at its preview."""
    page.goto(url("import", group))
    page.locator("[type=file]").set_input_files(SHEETS / "wrong-total.csv")
    with page.expect_navigation():
        page.locator("form:has([type=file]) [type=submit]").first.click()

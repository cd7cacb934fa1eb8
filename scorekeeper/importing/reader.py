"""The three stages, in order. Any bytes give a reading, with games or with remarks on why there are none."""

import re
from dataclasses import dataclass
from itertools import chain

from scorekeeper.rules.refusals import Refused

from .cells import strip_controls
from .choices import ImportChoices
from .games.build import build_game
from .games.identity import with_unique_ids
from .grid.decoding import decode
from .grid.grid import Grid, Rows
from .grid.separated import read_rows
from .grid.workbooks import XLS, ZIP, Worksheets, read_workbook
from .json_files.export import read_json
from .limits import MAX_FILLED_CELLS, MAX_SCORES, MAX_TEXTS, refuse_above, refuse_large_file
from .reading import GameProblem, Reading, Severity, quote
from .roles.assign import assign_roles
from .words import LABELS, CellRole

_ROWS_TRIED_BOTH_WAYS = 400
_OTHER_KINDS = {
    b"%PDF": "This is a PDF. Kings needs the spreadsheet that it was made from, or its cells pasted in.",
    b"\x89PNG": "This is a picture. Type its scores into a spreadsheet, and import that.",
    b"\xff\xd8\xff": "This is a picture. Type its scores into a spreadsheet, and import that.",
    b"\x1f\x8b": "This file is compressed. Unpack it first.",
    b"SQLite format 3": "This is a database or a backup. Bring it back with “kings restore”.",
    b"{\\rtf": "This is a word-processor file. Paste its cells in.",
}
_JSON = re.compile(r'\s*(```\w*\s*)?(?=(//.*\n)?(\{\s*["}\'/]|\[\s*[{\]]))')
_NO_GAME = (
    "No scores were found. Kings looks for two or more names in a row or a column, "
    "with a score for each hand below or beside them."
)


@dataclass(frozen=True)
class Upload:
    """A workbook is opened once and kept as its cells. Text is kept as bytes, since choices bear on those."""

    content: bytes | Worksheets


def open_upload(data: bytes) -> Upload:
    """Raises Refused for a file that no choice could make readable."""
    refuse_large_file(len(data))
    if not data.strip(b" \t\r\n\xef\xbb\xbf"):
        raise Refused("This file is empty.")
    for signature, message in _OTHER_KINDS.items():
        if data.startswith(signature):
            raise Refused(message)
    return Upload(read_workbook(data) if data.startswith((ZIP, XLS)) else data)


def read_upload(upload: Upload, choices: ImportChoices) -> Reading:
    reading = Reading(choices)
    try:
        _read(upload, reading)
        refuse_above(MAX_SCORES, sum(len(game.sheet.scores) for game in reading.games), "scores")
    except Refused as refusal:
        reading = Reading(choices, choices_used=reading.choices_used, grids=reading.grids)
        reading.problem(strip_controls(str(refusal)))
    reading.check_day_given()
    reading.games, repeats = with_unique_ids(reading.games)
    if repeats:
        reading.warn(f"Games that repeat an earlier one in this file: {repeats:,}. Each counts as a game.")
    reading.remarks = sorted(dict.fromkeys(reading.remarks), key=lambda remark: remark.severity)
    reading.choices_used = {
        name: ways for name, ways in reading.choices_used.items() if ways or name in ("players", "rules")
    }
    return reading


def _read(upload: Upload, reading: Reading) -> None:
    if not isinstance(upload.content, bytes):
        return _read_sheets(upload.content, reading)
    text = decode(upload.content, reading)
    if not (start := _JSON.match(text)):
        return _read_sheets({"": read_rows(text, reading)}, reading)
    reading.choices_used.clear()
    read_json(text[start.end() :].rstrip().removesuffix("```") if start[1] else text, reading)
    if not (reading.games or reading.faulty_games or reading.rule_sets.saved or reading.seasons):
        raise Refused("This export holds no games.")
    return None


def _read_sheets(sheets: Worksheets, reading: Reading) -> None:
    texts, filled = set[str](), 0
    for row in chain.from_iterable(sheets.values()):
        texts.update(row)
        refuse_above(MAX_TEXTS, len(texts), "different values")
        refuse_above(MAX_FILLED_CELLS, filled := filled + len(row) - row.count(""), "filled cells")
    for name, rows in sheets.items():
        prefix = f"{strip_controls(name)}!" if len(sheets) > 1 else ""
        found = _read_either_way(rows, name, prefix, reading) if rows else Reading(reading.choices)
        reading.merge(found)
        if prefix and rows and not (found.games or found.faulty_games):
            reading.warn(f"No game was found on the worksheet {quote(name)}.")
    if not reading.games and not reading.faulty_games:
        reading.choices_used.setdefault("players", set())
        raise Refused(_NO_GAME)


def _read_either_way(rows: Rows, name: str, prefix: str, reading: Reading) -> Reading:
    """Read a worksheet with its players across and, unless that goes well, down. Return the better."""

    def attempt(rows: Rows, way: str) -> Reading:
        return _read_grid(Grid(rows, name, prefix, reading.choices, way == "down"), reading)

    if way := reading.choices.players:
        return attempt(rows, way)
    top = rows[:_ROWS_TRIED_BOTH_WAYS]
    best = attempt(top, way := "across")
    is_settled = best.games and (
        not best.choices_used["players"] or all(r.severity is Severity.NOTE for r in best.remarks)
    )
    if not is_settled and _merit(down := attempt(top, "down")) > _merit(best):
        best, way = down, "down"
    return best if len(top) == len(rows) else attempt(rows, way)


def _read_grid(grid: Grid, outer: Reading) -> Reading:
    reading = Reading(outer.choices, names=dict(outer.names), grids=[grid])
    try:
        for draft in assign_roles(grid, reading):
            try:
                if game := build_game(draft, reading):
                    reading.add(game)
            except GameProblem as faulty:
                reading.add(faulty)
    except GameProblem as faulty:
        reading.add(faulty)
    return reading


def _merit(attempt: Reading) -> tuple[bool, int, bool, int]:
    """Rank a reading by the user's roles, then by scores taken, labelled and sound, then by few problems."""
    grid, sheets = attempt.grids[0], [game.sheet for game in attempt.games]
    is_chosen = CellRole.PLAYER in grid.row_roles.values() or not set(grid.column_roles.values()).isdisjoint(
        LABELS
    )
    labelled = sum(
        roles.count(CellRole.SCORE)
        for roles in grid.roles
        if CellRole.HAND in roles or CellRole.WILD in roles
    )
    sound = sum(len(sheet.seats) for sheet in sheets for hand in sheet.hands if sheet.went_out(hand))
    problems = sum(remark.severity is Severity.PROBLEM for remark in attempt.remarks)
    taken = sum(roles.count(CellRole.SCORE) + roles.count(CellRole.TOTAL) for roles in grid.roles)
    return is_chosen, labelled + sound + taken, bool(sheets or attempt.faulty_games), -problems

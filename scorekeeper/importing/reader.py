"""Reading a file in three stages: `grid`, `roles` and `games`. Any bytes give games or a message."""

import re
from itertools import chain

from scorekeeper.rules.dates import day_problem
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
from .limits import MAX_FILE_BYTES, MAX_FILLED_CELLS, MAX_SCORES, MAX_TEXTS, MB, refuse_above
from .reading import GameProblem, Reading, Severity, quote
from .roles.assign import assign_roles
from .words import LABELS, CellRole

_ROWS_TRIED_BOTH_WAYS = 400
_OTHER_KINDS: dict[bytes | tuple[bytes, ...], str] = {
    b"%PDF": "This is a PDF. Kings needs the spreadsheet that it was made from, or its cells pasted in.",
    (b"\x89PNG", b"\xff\xd8\xff"): "This is a picture. Type its scores into a spreadsheet, and import that.",
    b"\x1f\x8b": "This file is compressed. Unpack it first.",
    b"SQLite format 3": "This is a database or a backup. Bring it back with “kings restore”.",
    b"{\\rtf": "This is a word-processor file. Paste its cells in.",
}
_JSON = re.compile(r'\s*(```\w*\s*)?(?=(//.*\n)?(\{\s*["}\'/]|\[\s*[{\]]))')
_NO_GAME = (
    "No scores were found. Kings looks for two or more names in a row or a column, "
    "with a score for each hand below or beside them."
)


# A workbook is opened once and kept as its cells. Text is kept as bytes, since choices bear on those.
Upload = bytes | Worksheets


def open_upload(data: bytes) -> Upload:
    """Return a file's bytes, or a workbook's cells. Raise Refused if no choice could make it readable."""
    if len(data) > MAX_FILE_BYTES:
        raise Refused(f"This file is larger than {MAX_FILE_BYTES // MB} MB. Split it, and import each part.")
    if not data.strip(b" \t\r\n\xef\xbb\xbf"):
        raise Refused("This file is empty.")
    for signature, message in _OTHER_KINDS.items():
        if data.startswith(signature):
            raise Refused(message)
    return read_workbook(data) if data.startswith((ZIP, XLS)) else data


def read_upload(upload: Upload, choices: ImportChoices) -> Reading:
    """Return the games in an opened file, with every remark about them. Needs no database."""
    reading = Reading(choices)
    try:
        _read(upload, reading)
        refuse_above(MAX_SCORES, sum(len(game.sheet.scores) for game in reading.games), "scores")
    except Refused as refusal:
        reading = Reading(choices, choices_used=reading.choices_used, grids=reading.grids)
        reading.problem(strip_controls(str(refusal)))
    if (day := choices.day) and (problem := day_problem(day, choices.today)):
        reading.ask(f"The date that you gave is {day.day} {day:%B} {day.year:04}. {problem}", None, "date")
    reading.games, repeats = with_unique_ids(reading.games)
    if repeats:
        reading.warn(f"Games that repeat an earlier one in this file: {repeats:,}. Each counts as a game.")
    reading.remarks = sorted(dict.fromkeys(reading.remarks), key=lambda remark: remark.severity)
    reading.choices_used = {
        name: ways for name, ways in reading.choices_used.items() if ways or name in ("players", "rules")
    }
    return reading


def _read(upload: Upload, reading: Reading) -> None:
    """Add the games of a workbook, a JSON file or separated text to the reading. Raises Refused."""
    if not isinstance(upload, bytes):
        _read_worksheets(upload, reading)
    elif start := _JSON.match(text := decode(upload, reading)):
        reading.choices_used.clear()
        read_json(text[start.end() :].rstrip().removesuffix("```") if start[1] else text, reading)
    else:
        _read_worksheets({"": read_rows(text, reading)}, reading)


def _read_worksheets(sheets: Worksheets, reading: Reading) -> None:
    reading.choices_used["players"] = set()  # offered even if no table is found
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
        raise Refused(_NO_GAME)


def _read_either_way(rows: Rows, name: str, prefix: str, outer: Reading) -> Reading:
    """Read a worksheet with its players across and, unless that goes well, down. Return the better."""

    def attempt(rows: Rows, way: str) -> Reading:
        grid = Grid(rows, name, prefix, outer.choices, is_transposed=way == "down")
        return _read_grid(grid, Reading(outer.choices, names=dict(outer.names), grids=[grid]))

    if way := outer.choices.players:
        return attempt(rows, way)
    top = rows[:_ROWS_TRIED_BOTH_WAYS]
    best = attempt(top, way := "across")
    has_only_notes = all(remark.severity is Severity.NOTE for remark in best.remarks)
    # A list or an export says which way it runs, so it leaves the choice of players unused.
    is_stated = (best.games or best.faulty_games) and not best.choices_used["players"]
    is_settled = is_stated or (best.games and has_only_notes)
    if not is_settled and _merit(down := attempt(top, "down")) > _merit(best):
        best, way = down, "down"
    return best if len(top) == len(rows) else attempt(rows, way)


def _read_grid(grid: Grid, reading: Reading) -> Reading:
    """Add a grid's games to the reading, and return it."""
    try:
        for draft in assign_roles(grid, reading):
            try:
                if game := build_game(draft, reading):
                    reading.add(game)
            except GameProblem as problem:
                reading.add(problem)
    except GameProblem as problem:  # in the layout itself, so the rest cannot be read
        reading.add(problem)
    return reading


def _merit(attempt: Reading) -> tuple[bool, int, bool, int]:
    """Rank a reading by the user's roles, then by scores taken, labelled and sound, then by few problems."""
    grid, sheets = attempt.grids[0], [game.sheet for game in attempt.games]
    has_chosen_labels = any(role in LABELS for role in grid.column_roles.values())
    is_chosen = has_chosen_labels or CellRole.PLAYER in grid.row_roles.values()
    taken = sum(row.count(CellRole.SCORE) + row.count(CellRole.TOTAL) for row in grid.roles)
    labelled = sum(row.count(CellRole.SCORE) for row in grid.roles if any(role in row for role in LABELS))
    dated = sum(row.count(CellRole.TOTAL) for row in grid.roles if CellRole.DATE in row)  # past games
    sound = sum(len(sheet.seats) for sheet in sheets for hand in sheet.hands if sheet.went_out(hand))
    problems = sum(remark.severity is Severity.PROBLEM for remark in attempt.remarks)
    return is_chosen, taken + labelled + sound + 2 * dated, bool(sheets or attempt.faulty_games), -problems

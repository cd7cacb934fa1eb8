"""Reading a file without the database. Any bytes give games, questions or a message."""

import re
from itertools import chain

from django.utils.translation import gettext, gettext_lazy

from scorekeeper.rules.refusals import Refused

from .cells import forget_texts, strip_controls
from .choices import ImportChoices
from .games.build import build_games
from .games.dating import check_undated
from .games.identity import with_unique_ids
from .games.names import ask_about_names
from .grid.grid import Worksheets
from .grid.text import decode, read_rows
from .grid.workbooks import XLS, ZIP, read_workbook
from .json_files.export import read_json
from .layout.remembering import describe, recall
from .limits import (
    MAX_FILE_BYTES,
    MAX_FILLED_CELLS,
    MAX_SCORES,
    MAX_TEXT_BYTES,
    MAX_TEXTS,
    MB,
    TooMany,
    refuse_above,
)
from .reading import Reading, Severity, quote
from .worksheets import read_worksheet

_OTHER_KINDS: dict[bytes | tuple[bytes, ...], object] = {
    b"%PDF": gettext_lazy(
        "This is a PDF. Kings needs the spreadsheet that it was made from, or its cells pasted in."
    ),
    (b"\x89PNG", b"\xff\xd8\xff"): gettext_lazy(
        "This is a picture. Type its scores into a spreadsheet, and import that."
    ),
    b"\x1f\x8b": gettext_lazy("This file is compressed. Unpack it first."),
    b"SQLite format 3": gettext_lazy("This is a database or a backup. Bring it back with “kings restore”."),
    b"{\\rtf": gettext_lazy("This is a word-processor file. Paste its cells in."),
}
_JSON = re.compile(r'\s*(```\w*\s*)?(?=(//.*\n)?(\{\s*["}\'/]|\[\s*[{\]]))')
# One makes Python hold the whole text at four bytes a character, so our exports escape them.
_EMOJI = re.compile(rb"[\xf0-\xf4]")

# A workbook is opened once and kept as its cells. Text is kept as bytes, since choices bear on those.
Upload = bytes | Worksheets


def open_upload(data: bytes) -> Upload:
    """Return a file's bytes, or a workbook's cells. Raise Refused if no choice could make it readable."""
    if len(data) > MAX_FILE_BYTES:
        raise _too_large(MAX_FILE_BYTES)
    if not data.strip(b" \t\r\n\xef\xbb\xbf"):
        raise Refused(gettext("This file is empty."))
    for signature, message in _OTHER_KINDS.items():
        if data.startswith(signature):
            raise Refused(str(message))
    if data.startswith((ZIP, XLS)):
        return read_workbook(data)
    if len(data) > MAX_TEXT_BYTES and (b"{" not in data[:8] or _EMOJI.search(data)):
        raise _too_large(MAX_TEXT_BYTES)
    return data


def _too_large(limit: int) -> Refused:
    text = gettext("This file is larger than %(most)s MB. Split it, and import each part.")
    return Refused(text % {"most": limit // MB})


def read_upload(upload: Upload, choices: ImportChoices) -> Reading:
    """Return the games in an opened file, with every remark about them."""
    reading = Reading(choices)
    try:
        _read(upload, reading)
    except Refused as refusal:
        problems = [
            each for each in reading.remarks if each.severity is Severity.PROBLEM and not str(refusal)
        ]
        reading = Reading(choices, used=reading.used, grids=reading.grids, remarks=problems)
        if str(refusal):
            reading.problem(strip_controls(str(refusal)))
    finally:
        forget_texts()
    reading.games = with_unique_ids(reading.games)
    ask_about_names(reading)
    reading.settle()
    return reading


def _read(upload: Upload, reading: Reading) -> None:
    """Add the games of a workbook, a JSON file or separated text to the reading. Raises Refused."""
    if not isinstance(upload, bytes):
        _read_worksheets(upload, reading)
    elif start := _JSON.match(text := decode(upload, reading)):
        read_json(text[start.end() :].rstrip().removesuffix("```") if start[1] else text, reading)
        refuse_above(MAX_SCORES, sum(len(game.sheet.scores) for game in reading.games), TooMany.SCORES)
    else:
        _read_worksheets({"": read_rows(text, reading)}, reading)


def _read_worksheets(sheets: Worksheets, reading: Reading) -> None:
    texts, filled = set[str](), 0
    for row in chain.from_iterable(sheets.values()):
        texts.update(row)
        refuse_above(MAX_TEXTS, len(texts), TooMany.TEXTS)
        refuse_above(MAX_FILLED_CELLS, filled := filled + len(row) - row.count(""), TooMany.FILLED_CELLS)
    drafts, layouts, left_out = [], [], set[str]()
    for name, rows in ((name, rows) for name, rows in sheets.items() if rows):
        prefix = f"{strip_controls(name)}!" if len(sheets) > 1 else ""
        layout, found = read_worksheet(rows, name, prefix, reading)
        drafts += found
        grid = reading.grids[-1]
        if layout and found:
            layouts.append((grid, layout))
            if known := recall(grid, reading.choices.memory.layouts):
                left_out.update(known["left_out"])
                text = gettext(
                    "The group has imported a sheet with these headings before, and remembers its layout."
                )
                reading.note(text)
        elif any(grid.has_points):
            text = gettext("No game was found on the worksheet %(name)s, so it was left out.")
            reading.ask(text % {"name": quote(name)}, None, "cells")
        else:
            reading.note(gettext("The worksheet %(name)s has no scores.") % {"name": quote(name)})
    refuse_above(MAX_SCORES, sum(len(each.players) * len(each.hands) for each in drafts), TooMany.SCORES)
    build_games(drafts, reading, left_out)
    check_undated(drafts, reading)
    is_any_left_out = any(remark.topic in ("game", "left out") for remark in reading.remarks)
    if not (reading.games or reading.faulty_games or is_any_left_out):
        text = gettext(
            "No scores were found. Kings looks for two or more names in a row or a column, "
            "with their scores below or beside them."
        )
        raise Refused(text)
    no_players = [key for key, each in reading.names.items() if not each.name]
    for grid, layout in layouts:
        reading.layouts |= describe(grid, layout, no_players)

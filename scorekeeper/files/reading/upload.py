"""The way in: any bytes give a reading, with games or with remarks on why there are none."""

import re
from dataclasses import dataclass
from itertools import chain

from scorekeeper.files.limits import MAX_SCORES, MAX_TEXTS, refuse_above, refuse_large_file
from scorekeeper.rules.refusals import Refused

from .cells import visible
from .choices import Choices
from .decoding import decode
from .findings import Reading, quoted
from .grid import Grid
from .identity import told_apart
from .json_file import read_json
from .separated import read_rows
from .workbook import Worksheets, read_workbook
from .worksheets import read_worksheet

_SAVE_AS = "Save or export it as XLSX or CSV."
_OTHER_KINDS = {
    b"\xd0\xcf\x11\xe0": f"This is an old XLS workbook, or one with a password. {_SAVE_AS}",
    b"%PDF": "This is a PDF. Kings needs the spreadsheet that it was made from, or its cells pasted in.",
    b"\x89PNG": "This is a picture. Type its scores into a spreadsheet, and import that.",
    b"\xff\xd8\xff": "This is a picture. Type its scores into a spreadsheet, and import that.",
    b"\x1f\x8b": "This file is compressed. Unpack it first.",
    b"SQLite format 3": "This is a database or a backup. Bring it back with “kings restore”.",
    b"{\\rtf": f"This is a word-processor file. {_SAVE_AS}",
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
    return Upload(read_workbook(data) if data.startswith(b"PK\x03\x04") else data)


def read_upload(upload: Upload, choices: Choices) -> Reading:
    reading = Reading(choices)
    try:
        _read(upload, reading)
        refuse_above(MAX_SCORES, sum(len(game.sheet.scores) for game in reading.games), "scores")
    except Refused as refusal:
        reading = Reading(choices, found=reading.found)
        reading.fault(visible(str(refusal)))
    reading.games, repeats = told_apart(reading.games)
    if repeats:
        reading.warn(f"Games that repeat an earlier one in this file: {repeats:,}. Each counts as a game.")
    reading.remarks.sort(key=lambda remark: remark.level)
    return reading


def _read(upload: Upload, reading: Reading) -> None:
    if not isinstance(upload.content, bytes):
        return _read_sheets(upload.content, reading)
    text = decode(upload.content, reading)
    if not (start := _JSON.match(text)):
        return _read_sheets({"": read_rows(text, reading)}, reading)
    reading.found.clear()
    read_json(text[start.end() :].rstrip().removesuffix("```") if start[1] else text, reading)
    if not (reading.games or reading.faulty or reading.rule_sets.saved):
        raise Refused("This export holds no games.")
    return None


def _read_sheets(sheets: Worksheets, reading: Reading) -> None:
    texts: set[str] = set()
    for row in chain.from_iterable(sheets.values()):
        texts.update(row)
        refuse_above(MAX_TEXTS, len(texts), "different values")
    for name, rows in sheets.items():
        before = len(reading.games) + reading.faulty
        prefix = f"{visible(name)}!" if len(sheets) > 1 else ""
        read_worksheet(Grid.of(rows, name, prefix, reading.choices.cells), reading)
        if prefix and rows and len(reading.games) + reading.faulty == before:
            reading.warn(f"No game was found on the worksheet {quoted(name)}.")
    if not reading.games and not reading.faulty:
        reading.found.setdefault("players", set())
        raise Refused(_NO_GAME)

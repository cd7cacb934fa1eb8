"""Scores typed into a note or a chat, where nothing keeps the cells in their columns."""

import re
from itertools import pairwise

from scorekeeper.rules.house_rules import STANDARD

from .cells import is_score, points_in
from .findings import Cell, Reading
from .grid import Rows
from .hand_labels import counts_hands, hand_label
from .words import heading_word

_CAPTION_AND_SCORE = re.compile(
    r"(?P<caption>.{1,60}?)(?P<mark>: *| [-–] | )(?P<score>\d{1,3}|[-–]|(?i:out))"
)
_BEFORE_A_COLON = re.compile(r"^([^:]{1,60}): ")


def quote_phrases(line: str) -> str:
    """ "Aunt May" is one cell before a colon, or where the columns stand several spaces apart."""
    line = line.replace("\t", "  ").replace(" = ", " ").strip()
    if '"' in line or not any(map(str.isalpha, line)):
        return line
    if sum(map(is_score, line.split())) > 1:
        line = _BEFORE_A_COLON.sub(r"\1  ", line)
    cells = re.split(" {2,}", line)
    if len(cells) == 1:
        return line
    return " ".join(cell if sum(map(is_score, cell.split())) > 1 else f'"{cell}"' for cell in cells)


def line_up_spaced_names(rows: Rows) -> Rows:
    """Spaces cannot write the empty cell above the hands' labels, nor always show where a name ends."""
    for row, below in pairwise(rows):
        if not row or any(map(is_score, row)) or not any(map(is_score, below)):
            continue
        if len(row) < len(below) - (not heading_word(row[0])):
            row[:] = " ".join(row).split()
        if len(row) == len(below) - 1:
            row.insert(0, "")
    return rows


def part_captions(rows: Rows) -> Rows:
    """In "Sam: 12, 0, 31" the first score shares the name's cell. "Player 2" and "Wild: 7" hold none."""
    found = [
        (row, match)
        for row in rows
        if len(row) > 1 and (match := _CAPTION_AND_SCORE.fullmatch(row[0])) and all(map(is_score, row[1:]))
    ]
    someone_is_out = any(points_in(match["score"]) == 0 for _, match in found)
    are_marked = all(match["mark"] != " " and not hand_label(match[0]) for _, match in found)
    if len({match["caption"] for _, match in found}) > 1 and (someone_is_out or are_marked):
        for row, match in found:
            row[:1] = match["caption"], match["score"]
    return rows


def restore_corners(rows: Rows, reading: Reading) -> Rows:
    """Typing or pasting may lose the empty cell above the hands' labels."""
    for at, (row, below) in enumerate(pairwise(rows)):
        if 1 < len(row) == len(below) - 1 and _lacks_its_corner(row, rows[at + 1 : at + 1 + STANDARD.hands]):
            text = "The names start above the hands’ labels, so each was read one cell further right."
            reading.warn(text, Cell(f"A{at + 1}", ""))
            row.insert(0, "")
    return rows


def _lacks_its_corner(names: list[str], below: Rows) -> bool:
    """The first name stands over the labels, and the last column, where someone goes out, has none."""
    hands = [row for row in below if len(row) == len(names) + 1]
    return (
        all(name and not heading_word(name) and not is_score(name) for name in names)
        and counts_hands([row[0] for row in hands])
        and any(points_in(row[-1]) == 0 for row in hands)
    )

"""Scores typed into a note or a chat, where nothing keeps the cells in their columns."""

import re
from itertools import chain, takewhile
from statistics import mode

from scorekeeper.rules.house_rules import STANDARD

from ..cells import CellMark, cell_value, is_numeric, is_score, points_in
from ..hand_labels import counts_hands, hand_label
from ..reading import Reading
from ..words import heading_role
from .grid import Cell, Rows

_CAPTION_AND_SCORE = re.compile(
    r"(?P<caption>.{1,60}?)(?P<mark>: *| [-–] | )(?P<score>\d{1,3}|[-–]|(?i:out))"
)
_BEFORE_A_COLON = re.compile(r"^([^:]{1,60}): ")


def quote_phrases(line: str) -> str:
    """Return a spaced line with quotation marks that keep a name such as "Aunt May" in one cell.

    A name ends at a colon, or where the columns stand several spaces apart.
    """
    line = re.sub(
        r" (?=\(\d+\))|(?<=\d) (?=pts?\b|points?\b)", "", line.replace("\t", "  ").replace(" = ", " ").strip()
    )
    if '"' in line or not any(map(str.isalpha, line)):
        return line
    if sum(map(is_score, line.split())) > 1:
        line = _BEFORE_A_COLON.sub(r"\1  ", line)
    cells = re.split(" {2,}", line)
    if len(cells) == 1:
        return line
    return " ".join(cell if sum(map(is_score, cell.split())) > 1 else f'"{cell}"' for cell in cells)


def split_off_captions(rows: Rows) -> Rows:
    """Split the first score from the name in rows like "Sam: 12, 0, 31", but not in "Player 2"."""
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


def line_up_names(rows: Rows, is_spaced: bool, reading: Reading) -> Rows:
    """Move a row of names one cell right if it lacks the empty cell above the hands' labels.

    Only the scores decide, never a remark after them.
    """
    for at, names in enumerate(rows):
        if not names or any(map(is_score, names)) or not any(map(is_score, chain(*rows[at + 1 : at + 2]))):
            continue
        below = [row for row in takewhile(any, rows[at + 1 : at + STANDARD.hands]) if any(map(is_score, row))]
        width, firsts = mode(map(_end_of_scores, below)), [row[0] for row in below]
        if is_spaced and len(names) < width - (not heading_role(names[0])):
            names[:] = " ".join(names).split()
        if not 1 < len(names) < width or heading_role(names[0]) or (not is_spaced and width > len(names) + 1):
            continue
        if is_spaced and (counts_hands(firsts) or firsts == ["1"] or not any(map(is_numeric, firsts))):
            names.insert(0, "")
        elif (
            counts_hands(firsts)
            and all(names)
            and any(points_in(row[_end_of_scores(row) - 1]) == 0 for row in below)
        ):
            text = "The names start above the hands’ labels, so each was read one cell further right."
            reading.warn(text, Cell("", at, 0))
            names.insert(0, "")
    return rows


def _end_of_scores(row: list[str]) -> int:
    """Return where the row's longest run of scores ends."""
    shape = "".join("9" if _fills_a_cell(text) else " " for text in row)
    longest = max(shape.split(), key=len)
    return shape.rindex(longest) + len(longest)


def _fills_a_cell(text: str) -> bool:
    """Return whether the text is a score or stands for one. A word such as "won" may be a remark."""
    return (
        is_numeric(text)
        or cell_value(text) is CellMark.AWAY
        or (len(text) < 2 and cell_value(text) is not CellMark.TEXT)
    )

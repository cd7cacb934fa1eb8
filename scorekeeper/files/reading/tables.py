"""Finding the tables on a worksheet: each is a row of names with scores beneath it."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice, pairwise

from .cells import fold, is_score
from .grid import Grid
from .hand_labels import counts_hands, hand_label
from .words import SEAT_NOTES, Word, caption_word, heading_word, name_in

OWN_HEADINGS = ["hand", "wild", "dealer"]
_CORNERS = (Word.HAND, Word.WILD, Word.PLAYER)
_LOOK_AHEAD = 6  # rows with something in them
_FIGURE = re.compile(r"[-+$£€]?\d+[.,]\d+ ?[%€]?|\d+ ?%")  # an average or a share, under the scores


@dataclass(frozen=True)
class Table:
    grid: Grid
    header: int
    body: range  # every row down to the next table's header
    span: range  # columns
    is_own: bool  # written by Kings, which leaves nothing to work out

    def is_empty(self, row: int) -> bool:
        return not any(self.grid.rows[row][self.span.start : self.span.stop])


@dataclass(frozen=True)
class _Header:
    row: int
    names: int
    has_corner: bool
    is_own: bool = False


def find_tables(grid: Grid, *, insist: bool) -> list[Table]:
    """With `insist`, the user has said that the players run this way, even if they are called 1, 2 and 3."""
    headers = _find_headers(grid, insist)
    ends = [header.row for header in headers[1:]] + [len(grid.rows)]
    return [
        Table(grid, header.row, range(header.row + 1, end), range(grid.width), header.is_own)
        for header, end in zip(headers, ends, strict=False)
    ]


def _find_headers(grid: Grid, insist: bool) -> list[_Header]:
    headers: list[_Header] = []
    scores_since = True
    for at, row in enumerate(grid.rows):
        has_scores = any(map(is_score, row))
        header = _own_header(grid, at)
        if not header and (
            not has_scores or not headers or _repeats_a_header(row, grid.rows[headers[-1].row])
        ):
            header = _header(grid, at, insist)
        if not header or (headers and _only_turns_the_page(grid, at, headers[-1])):
            scores_since |= has_scores
        elif scores_since or headers[-1].is_own:
            headers.append(header)
            scores_since = False
        elif not _is_subheading(header, headers[-1]):
            headers[-1] = header  # the earlier one was a title
    return headers


def _own_header(grid: Grid, at: int) -> _Header | None:
    row = grid.rows[at]
    if at and caption_word(grid.rows[at - 1][0]) is Word.ID and list(map(fold, row[:3])) == OWN_HEADINGS:
        return _Header(at, len(row), has_corner=True, is_own=True)
    return None


def _repeats_a_header(row: list[str], last_header: list[str]) -> bool:
    """A row with numbers in it is far more often a hand with a slip than names such as 007."""
    return row == last_header or heading_word(next(filter(None, row))) in _CORNERS


def _header(grid: Grid, at: int, insist: bool) -> _Header | None:
    row = grid.rows[at]
    filled = [column for column, text in enumerate(row) if text]
    if len(filled) < 2 or caption_word(row[0]) in SEAT_NOTES:
        return None
    below = list(islice(_rows_below(grid, at), _LOOK_AHEAD))
    headings = [row[column] for column in filled if any(is_score(other[column]) for other in below)]
    names = [text for text in headings if not heading_word(text) and not _FIGURE.fullmatch(text)]
    has_corner = any(heading_word(row[column]) in _CORNERS for column in filled)
    different = len({name_in(fold(name))[0] if len(name) < 60 else name for name in names})
    if different < 2 or (not insist and counts_hands(names)):
        return None
    numbers = sum(map(is_score, names))
    return _Header(at, different, has_corner) if has_corner or insist or 2 * numbers <= len(names) else None


def _rows_below(grid: Grid, at: int) -> Iterator[list[str]]:
    """Scores under a later row of words, set apart by an empty row, belong to those words."""
    for above, row in pairwise(grid.rows[at : at + 50]):
        if not any(above) and sum(map(bool, row)) > 2 and not any(map(is_score, row)):
            return
        if any(row):
            yield row


def _only_turns_the_page(grid: Grid, at: int, last: _Header) -> bool:
    """The same names again, with the hands counting on beneath them."""
    row = grid.rows[at]
    if last.is_own or row != grid.rows[last.row] or (row[0] and heading_word(row[0]) not in _CORNERS):
        return False
    above = [other[0] for other in grid.rows[max(last.row + 1, at - 5) : at] if hand_label(other[0])]
    return len(above) > 1 and counts_hands([*above[-2:], next(_rows_below(grid, at), [""])[0]])


def _is_subheading(lower: _Header, upper: _Header) -> bool:
    """Units or nicknames under the names."""
    return (
        upper.row == lower.row - 1
        and upper.has_corner
        and not lower.has_corner
        and upper.names >= lower.names
    )

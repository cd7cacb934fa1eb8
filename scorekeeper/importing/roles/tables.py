"""Finding the tables on a worksheet: each is a row of names with scores beneath it."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice, pairwise

from scorekeeper.rules.house_rules import STANDARD

from ..cells import is_numeric, is_score, normalize
from ..dates import find_date
from ..grid.grid import Grid, Rows
from ..hand_labels import counts_hands, hand_label
from ..limits import MAX_GAMES, refuse_above
from ..reading import Reading
from ..words import LABELS, SEAT_NOTES, CellRole, caption_role, heading_role, name_in

_CORNERS = (*LABELS, CellRole.PLAYER)
_LOOK_AHEAD = 6  # rows with something in them
_FIGURE = re.compile(r"[-+$£€]?\d+[.,]\d+ ?[%€]?|\d+ ?%|[-−]\d+")  # an average or a share, under the scores


@dataclass
class ScoreTable:
    """A row of names, and the rows under it."""

    grid: Grid
    header: int
    names: int = 0  # how many different ones
    has_corner: bool = True  # a heading such as "Hand" or "Player" among the names
    is_export: bool = False
    body: range = range(0)  # every row down to the next table's header


def find_tables(grid: Grid, reading: Reading) -> list[ScoreTable]:
    """Return a worksheet's tables, from top to bottom."""
    tables, end = _find_headers(grid, reading), len(grid.rows) - 1
    for table, stop in zip(tables, [*(table.header for table in tables[1:]), end], strict=False):
        table.body = range(table.header + 1, stop)
    if tables and tables[0].body:
        return tables
    # Names may also close a table. Without any, the columns that the user calls scores are numbered.
    foot = tables[0] if tables else _guess_header(grid, end - 1, grid.rows[:_LOOK_AHEAD], insist=False)
    header = foot.header if foot else end if CellRole.SCORE in grid.column_roles.values() else 0
    return [ScoreTable(grid, header, body=range(header))] if header > 0 else tables


def _find_headers(grid: Grid, reading: Reading) -> list[ScoreTable]:
    """Return a table, as yet without its body, for each row of names."""
    tables: list[ScoreTable] = []
    scored = 0  # rows with scores since the last header
    for at, row in enumerate(grid.rows):
        has_scores, last = any(map(is_score, filter(None, row))), tables[-1] if tables else None
        table = _stated_header(grid, at)
        # A row with numbers in it is far more often a hand with a slip than names such as 007.
        if (
            not table
            and at not in grid.row_roles
            and (not has_scores or not last or _repeats_header(row, last))
        ):
            table = _guess_header(grid, at, _rows_below(grid, at), insist=bool(reading.choices.players))
            if table and last and scored and not last.is_export and _interrupts(table, last, scored, reading):
                continue
        if not table:
            scored += has_scores
        elif not last or scored or last.is_export:
            tables.append(table)
            scored = 0
            refuse_above(MAX_GAMES, len(tables), "games")
        elif at in grid.row_roles or not (last.header in grid.row_roles or _is_subheading(table, last)):
            tables[-1] = table  # the earlier one was a title
    return tables


def _stated_header(grid: Grid, at: int) -> ScoreTable | None:
    """Return a table headed by this row if an export's headings or the user say that it holds names."""
    follows_an_id = at and caption_role(grid.rows[at - 1][0]) is CellRole.ID
    if follows_an_id and list(map(normalize, grid.rows[at][:3])) == ["hand", "wild", "dealer"]:
        return ScoreTable(grid, at, is_export=True)
    return ScoreTable(grid, at) if grid.row_roles.get(at) is CellRole.PLAYER else None


def _repeats_header(row: list[str], last: ScoreTable) -> bool:
    """Return whether a row is the last table's names again, or starts with a word such as "Hand"."""
    return row == last.grid.rows[last.header] or heading_role(next(filter(None, row))) in _CORNERS


def _guess_header(grid: Grid, at: int, below: Iterator[list[str]] | Rows, insist: bool) -> ScoreTable | None:
    """Return a table headed by this row if it has two names or more with numbers `below` them.

    With `insist`, the user has said that the players run this way, even if they are called 1, 2 and 3.
    """
    row = grid.rows[at]
    if len(set(row) - {""}) < 2 or caption_role(row[0]) in SEAT_NOTES:
        return None
    has_corner = any(heading_role(text) in _CORNERS for text in set(row))
    if not (has_corner or insist) and all(map(is_score, filter(None, row[1:]))):
        return None
    below = list(islice(below, _LOOK_AHEAD))
    headings = [text for at, text in enumerate(row) if text and any(is_numeric(other[at]) for other in below)]
    names = [
        name for name in headings if not (heading_role(name) or _FIGURE.fullmatch(name) or find_date(name))
    ]
    different = len({name_in(normalize(name))[0] if len(name) < 60 else name for name in names})
    if different < 2 or (not insist and counts_hands(names)):
        return None
    are_words = has_corner or insist or 2 * sum(map(is_numeric, names)) < len(names)
    return ScoreTable(grid, at, different, has_corner) if are_words else None


def _rows_below(grid: Grid, at: int) -> Iterator[list[str]]:
    """Yield the filled rows under this one, as far as a row of words that an empty row sets apart."""
    for above, row in pairwise(grid.rows[at : at + 50]):
        if not any(above) and sum(map(bool, row)) > 2 and not any(map(is_numeric, row)):
            return
        if any(row):
            yield row


def _interrupts(table: ScoreTable, last: ScoreTable, scored: int, reading: Reading) -> bool:
    """Return whether these words stand inside the last game: its names on a new page, or a remark."""
    grid, at = table.grid, table.header
    row, names, next_label = grid.rows[at], grid.rows[last.header], next(_rows_below(grid, at), [""])[0]
    labels = [other[0] for other in grid.rows[max(last.header + 1, at - 5) : at] if hand_label(other[0])]
    is_labelled = (labels and last.has_corner) or counts_hands(labels)
    counts_on = counts_hands([*labels[-1:], next_label])
    if row == names:
        return len(labels) > 1 and counts_on and (not row[0] or heading_role(row[0]) in _CORNERS)
    above = grid.rows[at - 1]
    is_inside = counts_on if is_labelled else scored < STANDARD.hands and not caption_role(above[0])
    if table.has_corner or set(row) & set(names) - {""} or not (is_inside and any(map(is_score, above))):
        return False
    reading.warn("These words were read as a remark, not as the names of a new game.", grid.cell(at, 0))
    grid.row_roles[at] = CellRole.NOTE
    return True


def _is_subheading(lower: ScoreTable, upper: ScoreTable) -> bool:
    """Return whether the lower row holds units or nicknames for the names just above it."""
    is_next = upper.header == lower.header - 1
    return is_next and upper.has_corner and not lower.has_corner and upper.names >= lower.names

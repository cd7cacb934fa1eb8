"""Finding the tables on a worksheet: each is a row of names or headings, and the rows under it."""

import re
from collections.abc import Callable, Iterator
from itertools import islice, pairwise

from ..cells import is_numeric, normalize
from ..dates import find_day
from ..grid.grid import Grid, is_detail
from ..hand_labels import are_court_cards, counts_hands, hand_label
from ..limits import MAX_GAMES, TooMany, refuse_above
from ..words import LABELS, POINTS, Role, caption_role, heading_role, name_in, numbered_role

Table = tuple[int, range]  # the row of headings, and the rows under it

_CORNERS = (*LABELS, Role.PLAYER)
_FIGURE = re.compile(r"[-+$£€]?\d+[.,]\d+ ?[%€]?|\d+ ?%")  # an average or a share


def is_export(grid: Grid, at: int) -> bool:
    """Return whether this row holds the names of a game that Kings exported."""
    if list(map(normalize, grid.rows[at][:3])) != ["hand", "wild", "dealer"]:
        return False
    above = (row[0] for row in grid.rows[max(at - 3, 0) : at])
    return any(caption_role(text) is Role.ID for text in above)


def tables_under_names(grid: Grid, *, insist: bool) -> list[Table]:
    """Return the tables that have a row of names. With `insist`, even 1, 2 and 3 may be names."""
    tables = _find(grid, lambda at: _holds_names(grid, at, _rows_below(grid, at), insist))
    if tables and tables[0][1]:
        return tables
    end = len(grid.rows) - 1
    if tables or _holds_names(grid, end - 1, iter(grid.rows[:6]), insist=False):  # names at the foot
        return [(foot := tables[0][0] if tables else end - 1, range(foot))]
    return [(end, range(end))]


def tables_under_headings(grid: Grid) -> list[Table]:
    """Return the tables whose names run down a column. The first may have no headings."""
    tables, end = _find(grid, lambda at: _holds_headings(grid, at)), len(grid.rows) - 1
    top = tables[0][0] if tables else end
    return [(end, range(top)), *tables] if sum(grid.has_points[:top]) > 1 else tables


def _find(grid: Grid, is_heading: Callable[[int], bool]) -> list[Table]:
    """Cut the grid at each row of headings. Of several with no scores between them, one is the table's."""
    found: list[int] = []
    is_closed = True
    for at, row in enumerate(grid.rows):
        is_stated = grid.row_roles.get(at) is Role.PLAYER or is_export(grid, at)
        may_be = (
            any(grid.has_points[at + 1 : at + 50])
            and len(row) - row.count("") > 1
            and at not in grid.row_roles
            and not is_detail(row)
        )
        is_exported = found and is_export(grid, found[-1]) and (row[0].isdigit() or caption_role(row[0]))
        if not (is_stated or (may_be and not is_exported and is_heading(at))):
            is_closed |= grid.has_points[at]
        elif is_closed or is_export(grid, found[-1]):
            if is_stated or not found or not _interrupts(grid, found[-1], at):
                found.append(at)
                is_closed = False
                refuse_above(MAX_GAMES, len(found), TooMany.GAMES)
        elif is_stated or not (
            found[-1] in grid.row_roles or _has_corner(grid, found[-1]) > _has_corner(grid, at)
        ):
            found[-1] = at  # the earlier one was a title
    return [(at, range(at + 1, stop)) for at, stop in pairwise([*found, len(grid.rows) - 1])]


def _has_corner(grid: Grid, at: int) -> bool:
    """Return whether a row has a heading such as "Hand" or "Player"."""
    return any(heading_role(text) in _CORNERS for text in grid.rows[at] if text)


def _holds_names(grid: Grid, at: int, below: Iterator[list[str]], insist: bool) -> bool:
    """Return whether a row has two names or more, or pairs' headings, with numbers below them."""
    row = grid.rows[at]
    is_cornered = heading_role(grid.first_cell(at).text) in _CORNERS
    if grid.has_points[at] and not (is_cornered or (insist and not any(grid.has_points[:at]))):
        return False
    rows = list(islice(below, 6))
    over_numbers = [
        text for at, text in enumerate(row) if text and any(is_numeric(each[at]) for each in rows)
    ]
    if sum(Role.PLAYER in (heading_role(text), numbered_role(text)) for text in row) > 1 and over_numbers:
        return True
    names = [
        text for text in over_numbers if not (heading_role(text) or _FIGURE.fullmatch(text) or find_day(text))
    ]
    if len({name_in(normalize(name))[0] for name in names}) < 2:
        return False
    return insist or not counts_hands(names) or (are_court_cards(names) and not _have_names_beside(rows))


def _have_names_beside(rows: list[list[str]]) -> bool:
    """Return whether each row starts with a word that is no score, hand or date."""
    return not any(is_numeric(row[0]) or hand_label(row[0]) or find_day(row[0]) for row in rows)


def _holds_headings(grid: Grid, at: int) -> bool:
    """Return whether a row has headings such as "Player" and "Score", or the labels of hands."""
    row = [text for text in grid.rows[at] if text]
    if heading_role(row[0]) in _CORNERS and not grid.has_points[at]:
        return True
    if grid.has_points[at]:  # "1, 2, 3" are labels only in the right company: a player can score them
        labels = [text for text in row if hand_label(text)]
        is_introduced = heading_role(row[0]) or not grid.rows[at][0] or len(labels) > 5
        return (counts_hands(labels[:13]) and bool(is_introduced)) or heading_role(row[0]) in _CORNERS
    if any(map(find_day, row)) or numbered_role(row[0]) is Role.GAME:
        return False
    is_known = any(heading_role(text) in (*_CORNERS, *POINTS) for text in row) or counts_hands(row)
    is_over_first_scores = not any(grid.has_points[:at]) and any(grid.has_points[at + 1 : at + 3])
    return is_known or (len(row) > 2 and is_over_first_scores)


def _rows_below(grid: Grid, at: int) -> Iterator[list[str]]:
    """Yield the rows with scores under this one, as far as a row of words that an empty row sets apart."""
    for below in range(at + 1, min(at + 50, len(grid.rows))):
        row = grid.rows[below]
        if grid.has_points[below]:
            yield row
        elif not any(grid.rows[below - 1]) and len(row) - row.count("") > 2:
            return


def _interrupts(grid: Grid, heading: int, at: int) -> bool:
    """Return whether the hands' labels count on past this row: it is a remark, or the names on a new page."""
    row, names = grid.rows[at], grid.rows[heading]
    if row != names and (_has_corner(grid, at) or set(row) & set(names) - {""}):
        return False
    above = [row[0] for row in grid.rows[max(heading + 1, at - 4) : at] if row[0]][-2:]
    labels = [*above, next(_rows_below(grid, at), [""])[0]]
    return len(labels) > 2 and counts_hands(labels[:2]) and counts_hands(labels[1:])

"""What a column's heading and values suggest, before any shape is considered."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from itertools import islice, pairwise

from scorekeeper.rules.cards import parse_cards

from ..cells import CellMark, cell_value, has_digit, is_numeric, is_score, one_line, points_in
from ..dates import STAMP, TIME, find_day
from ..games.kinds import named_rules
from ..grid.grid import Grid
from ..hand_labels import counts_hands, hand_label
from ..words import LABELS, SEAT_ROWS, Role, caption_role, changes_scores, heading_role, numbered_role
from .tables import Table

_ROWS_SURVEYED = 200
_SUMMARIES = (Role.TOTAL, Role.PASSED, Role.WINNER, *SEAT_ROWS)
_WEEKDAYS = ("mon", "tue", "wed", "thu", "fri", "sat", "sun")
_ENDED = re.compile(r"(end|finish|entered|saved|(last )?(modified|changed)|fin\b)", re.IGNORECASE)
_MONEY_OR_TIME = re.compile(r"[$£€] ?[\d.,]+|[\d.,]+ ?[$£€%]|[12]?\d[.h](?!00)[0-5]\d")


@dataclass(eq=False)
class Column:
    """One column of a table. Numbers that nothing explains start as SCORE, and such words as None."""

    at: int
    heading: str
    cells: list[str]  # of the first rows that have scores
    role: Role | None = None
    is_fixed: bool = False  # by the user

    @property
    def values(self) -> list[str]:
        return list(filter(None, self.cells))

    @property
    def is_named(self) -> bool:
        """Whether the role comes from the user or from a known heading."""
        return self.is_fixed or heading_role(self.heading) is self.role

    def mostly(self, test: Callable[[str], object]) -> bool:
        values = self.values
        return 2 * sum(bool(test(value)) for value in values) >= len(values) > 0


def survey(grid: Grid, table: Table) -> list[Column]:
    """Return a table's columns, each with the role that the user gave it or that it suggests."""
    heading, body = table
    scored = list(islice((grid.rows[at] for at in body if grid.has_points[at]), _ROWS_SURVEYED))
    rows = [row for row in scored if caption_role(next(filter(None, row), "")) not in _SUMMARIES] or scored
    under = grid.rows[body.start if body and not grid.has_points[body.start] else -1]
    columns = []
    for at, text in enumerate(grid.rows[heading]):
        subheading = under[at] if heading_role(under[at]) in LABELS else ""
        column = Column(at, one_line(text) or subheading, [row[at] for row in rows])
        column.is_fixed, is_outermost = at in grid.column_roles, at in (0, grid.width - 1)
        column.role = grid.column_roles.get(at) or _suggested_role(column, is_outermost=is_outermost)
        columns.append(column)
    for column in [each for each in columns if each.role is Role.DATE][1:]:
        if not column.is_fixed and (STAMP.match(column.heading) or _ENDED.match(column.heading)):
            column.role = Role.PASSED
    return columns


def _suggested_role(column: Column, *, is_outermost: bool) -> Role | None:
    named, values = heading_role(column.heading), column.values
    if not values or named in (Role.NOTE, Role.TITLE, Role.RULES, Role.PASSED, Role.DEALER, Role.WINNER):
        return named
    are_weekdays = named is Role.DATE and column.mostly(
        lambda text: text[:3].lower() in _WEEKDAYS and not has_digit(text)
    )
    if are_weekdays or column.mostly(TIME.fullmatch) or column.mostly(_MONEY_OR_TIME.fullmatch):
        return Role.PASSED
    if column.mostly(lambda text: not is_score(text) and find_day(text)):
        return Role.DATE
    if named is Role.GAME:
        return Role.GAME if column.mostly(has_digit) and not any(map(named_rules, values)) else Role.RULES
    if column.mostly(lambda text: numbered_role(text) is Role.GAME):
        return Role.GAME
    if named in (*LABELS, Role.PLAYER, Role.LENGTH) and column.mostly(hand_label):
        return named if named in LABELS or not counts_hands(values) else Role.HAND
    if named and named not in LABELS:
        return named
    if not column.heading and len(values) > 2 and list(map(points_in, values)) == list(range(len(values))):
        return Role.PASSED  # rows as a program numbers them
    if _counts_hands(column, is_outermost=is_outermost):
        return Role.HAND
    return Role.SCORE if column.mostly(_could_be_a_score) or "0" in values else None


def _counts_hands(column: Column, *, is_outermost: bool) -> bool:
    """Return whether a column with no known heading holds the hands' labels."""
    values = column.values
    if len(values) == 1:
        return not column.heading and points_in(values[0]) in (1, None) and bool(hand_label(values[0]))
    if column.heading and all(map(is_score, values)):
        length = 3 if is_outermost else 6  # a player can score 1, 2, 3
        return list(map(points_in, values[:length])) == list(range(1, length + 1)) and counts_hands(values)
    return counts_hands(values) and 3 * len(values) >= len(column.cells)


def _could_be_a_score(text: str) -> bool:
    if cell_value(text) is not CellMark.TEXT or is_numeric(text) or text.startswith(("=", "#")):
        return True
    try:
        return " " in text and bool(parse_cards(text[:100]))
    except ValueError:
        return False


def adds_up(scores: Column, totals: Column) -> bool:
    """Return whether one column mostly holds the running totals of the other."""
    pairs = zip(map(points_in, scores.cells), map(points_in, totals.cells), strict=True)
    written = [(0, 0), *((points or 0, total) for points, total in pairs if total is not None)]
    steps = [total - before == points for (_, before), (points, total) in pairwise(written) if points]
    return 3 * sum(steps) >= 2 * len(steps) > 0


def final_roles(columns: list[Column], *, may_be_notes: bool = True) -> dict[int, Role]:
    """Return the roles by column. Unknown words are notes or passed over, but unknown numbers get no role."""
    roles = {}
    for column in columns:
        if column.role:
            roles[column.at] = column.role
        elif column.mostly(named_rules):
            roles[column.at] = Role.RULES
        elif column.values and not any(map(is_numeric, column.values)):
            if any(map(changes_scores, (column.heading, *column.values))) or (
                not column.heading and may_be_notes
            ):
                roles[column.at] = Role.NOTE
            elif column.heading and not column.mostly(has_digit):
                roles[column.at] = Role.PASSED
    return roles

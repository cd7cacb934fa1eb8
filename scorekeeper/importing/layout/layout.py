"""How one table on a worksheet is to be read."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum

from ..words import Role


class Shape(StrEnum):
    """What one row of a table is."""

    SHEET = "sheet"  # a hand, with a column for each player
    LIST = "list"  # a name, and its total or its hands
    LONG = "long"  # one player's score in one hand
    RESULTS = "results"  # a game's final totals, under names or as pairs of a name and a total


@dataclass(frozen=True)
class Layout:
    """A table's shape, its place in the grid, and the role of each of its columns."""

    shape: Shape
    heading: int  # the row of names or headings; the grid's last row, which is empty, if there is none
    body: range  # the rows under it
    columns: Mapping[int, Role]  # a column that is not here has no role, and is asked about
    is_export: bool = False  # written by Kings, which leaves nothing to prove

    def find(self, *roles: Role) -> list[int]:
        """Return the columns that have one of these roles, from left to right."""
        return [at for at, role in self.columns.items() if role in roles]

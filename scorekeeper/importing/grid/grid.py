"""A worksheet's cells, and the role that each has been given."""

import re
import sys
from collections.abc import Iterable, Iterator
from functools import cached_property
from typing import NamedTuple

from ..cells import has_digit, is_numeric, is_score
from ..choices import ROLES, ImportChoices
from ..dates import find_day, find_year
from ..limits import MAX_CELLS, MAX_COLUMNS, MAX_ROWS, TooMany, refuse_above
from ..words import FACTS, POINTS, Role, caption_role

Rows = list[list[str]]
Worksheets = dict[str, Rows]


class Cell(NamedTuple):
    """A cell's text, and its place in the file."""

    text: str
    row: int  # in the file, from 0
    column: int
    prefix: str = ""  # "Summer!" in a workbook of several sheets

    @property
    def address(self) -> str:
        return f"{self.column_name}{self.row + 1}"

    @property
    def row_name(self) -> str:
        return f"{self.prefix}{self.row + 1}"

    @property
    def column_name(self) -> str:
        return f"{self.prefix}{column_letters(self.column)}"

    @property
    def exists(self) -> bool:
        """False for a worksheet's name, which is passed around like a cell."""
        return self.row >= 0


def gather_rows(lines: Iterable[tuple[int, list[str]]]) -> Rows:
    """Return numbered rows as a list, without empty cells at the ends. Refuses at the first limit passed."""
    rows: Rows = []
    width = 0
    for number, row in lines:
        if not any(row):
            continue
        while not row[-1]:
            row.pop()
        width, number = max(width, len(row)), max(number, len(rows))
        refuse_above(MAX_ROWS, number + 1, TooMany.ROWS)
        refuse_above(MAX_COLUMNS, width, TooMany.COLUMNS)
        refuse_above(MAX_CELLS, (number + 1) * width, TooMany.CELLS)
        rows += ([] for _ in range(number - len(rows)))
        rows.append(list(map(sys.intern, row)))
    return rows


class Grid:
    """A worksheet with the user's corrections, with rows and columns swapped if it `is_turned`.

    `written` is the way round that the file has it. `rows` and `roles` are the way round that it is read.
    """

    def __init__(self, rows: Rows, name: str, prefix: str, choices: ImportChoices, is_turned: bool) -> None:
        width = max(map(len, rows), default=0)
        self.name, self.prefix, self.is_turned = name, prefix, is_turned
        self.written = [row + [""] * (width - len(row)) for row in rows]
        for row, column, text in self._locate(choices.cells.items()):
            if 0 <= row < len(rows) and 0 <= column < width:
                self.written[row][column] = text.strip()
        chosen = list(self._locate(choices.roles.items()))
        of_rows = {row: ROLES[role] for row, column, role in chosen if column < 0 <= row < len(rows)}
        of_columns = {column: ROLES[role] for row, column, role in chosen if row < 0 <= column < width}
        hidden = {column for column, role in of_columns.items() if role is Role.PASSED}
        self.rows = [
            [""] * width if of_rows.get(at) is Role.PASSED or _is_ruled(row) else _blank_columns(row, hidden)
            for at, row in enumerate(self.written)
        ]
        if is_turned:
            self.rows = [list(column) for column in zip(*self.rows, strict=True)]
        self.row_roles, self.column_roles = (of_columns, of_rows) if is_turned else (of_rows, of_columns)
        self.width = len(rows) if is_turned else width
        self.rows.append([""] * self.width)  # heads the columns of a sheet that has no names
        self.roles = [bytearray(self.width) for _ in self.rows]

    def _locate(self, pairs: Iterable[tuple[str, str]]) -> Iterator[tuple[int, int, str]]:
        """Yield the row and column of each address on this worksheet. A whole line has -1 for the other."""
        for address, value in pairs:
            if found := re.fullmatch(rf"{re.escape(self.prefix)}([A-Za-z]{{0,5}})([0-9]{{0,7}})", address):
                yield int(found[2] or 0) - 1, column_number(found[1]), value

    @cached_property
    def has_points(self) -> list[bool]:
        """For each row, whether it holds a number that could be a score."""
        return [
            self.row_roles[at] in POINTS if at in self.row_roles else _has_points(row)
            for at, row in enumerate(self.rows)
        ]

    def cell(self, row: int, column: int) -> Cell:
        """Return the cell at this place in `rows`."""
        place = (column, row) if self.is_turned else (row, column)
        return Cell(self.rows[row][column], *place, self.prefix)

    def first_cell(self, row: int) -> Cell:
        """Return the first cell of a row in `rows` that has something in it."""
        return self.cell(row, next((at for at, text in enumerate(self.rows[row]) if text), 0))

    def column_name(self, column: int) -> str:
        """Return the letter or number that the file has for a column of `rows`."""
        return str(column + 1) if self.is_turned else column_letters(column)

    def written_row(self, at: int) -> list[str]:
        """Return a row of `rows` with the cells that the user has passed over, or [] past the end."""
        if at >= len(self.rows) - 1:
            return []
        return [row[at] for row in self.written] if self.is_turned else self.written[at]

    def take(self, row: int, column: int, role: Role) -> Cell:
        """Give a cell its role, and return it."""
        self.roles[row][column] = role
        return self.cell(row, column)

    def take_all(self, row: int, columns: Iterable[int], role: Role) -> None:
        """Give these cells of a row a role."""
        for column in columns:
            self.roles[row][column] = role

    def mark(self, cells: Iterable[Cell], role: Role) -> None:
        """Give these cells a role."""
        for _, row, column, _ in cells:
            self.take(*((column, row) if self.is_turned else (row, column)), role)

    def cells_with(self, role: int) -> Iterator[Cell]:
        """Yield the filled cells that have this role, or with 0 those that have none yet."""
        for row, roles in enumerate(self.roles):
            for column, own in enumerate(roles if role in roles else b""):
                if own == role and self.rows[row][column]:
                    yield self.cell(row, column)

    def role_at(self, row: int, column: int) -> Role | None:
        """Return the role of the cell at this place in the file, or None if it has been given none."""
        role = self.roles[column][row] if self.is_turned else self.roles[row][column]
        return Role(role) if role else None


def is_detail(row: list[str]) -> bool:
    """Return whether a row is only a caption such as "Date" or "Title", and its value."""
    return caption_role(row[0]) in FACTS and not any(row[2:])


def _has_points(row: list[str]) -> bool:
    return any(map(_may_be_points, filter(None, row))) and not is_detail(row)


def _may_be_points(text: str) -> bool:
    """Return whether the text is a number that is no year or date. "Out" alone may be a heading."""
    if not (is_numeric(text) and has_digit(text)):
        return False
    return len(text) < 4 or not (find_year(text) or (not is_score(text) and find_day(text)))


def _is_ruled(row: list[str]) -> bool:
    """Return whether a row is only a drawn line, such as "---" under Markdown headings."""
    return all(len(cell) >= 3 and not cell.strip("-=_:+| ") for cell in row if cell)


def _blank_columns(row: list[str], hidden: set[int]) -> list[str]:
    """Return the row with these columns emptied."""
    return ["" if at in hidden else text for at, text in enumerate(row)] if hidden else row


def column_letters(column: int) -> str:
    """Return "A" for column 0, and "AA" for column 26."""
    before, last = divmod(column, 26)
    return (column_letters(before - 1) if before else "") + chr(ord("A") + last)


def column_number(letters: str) -> int:
    """Return 0 for "A", 26 for "AA", and -1 for no letters."""
    return sum((ord(letter) - 64) * 26**place for place, letter in enumerate(letters.upper()[::-1])) - 1

"""A worksheet's cells, and the role that each has been given."""

import re
import sys
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from ..choices import ROLES, ImportChoices
from ..limits import MAX_CELLS, MAX_COLUMNS, MAX_ROWS, refuse_above
from ..words import CellRole

Rows = list[list[str]]


class Cell(NamedTuple):
    """A cell's text, and its place in the file."""

    text: str
    row: int  # in the file, from 0
    column: int
    prefix: str = ""  # "Summer!" in a workbook of several sheets

    @property
    def address(self) -> str:
        return f"{self.prefix}{column_letters(self.column)}{self.row + 1}"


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
        refuse_above(MAX_ROWS, number + 1, "rows")
        refuse_above(MAX_COLUMNS, width, "columns")
        refuse_above(MAX_CELLS, (number + 1) * width, "cells")
        rows += ([] for _ in range(number - len(rows)))
        rows.append(list(map(sys.intern, row)))
    return rows


class Grid:
    """A worksheet with the user's corrections, transposed if need be so that its players run across.

    `written` is the way round that the file has it. `rows` and `roles` are the way round that it is read.
    """

    def __init__(
        self, rows: Rows, name: str, prefix: str, choices: ImportChoices, is_transposed: bool = False
    ) -> None:
        width = max(map(len, rows), default=0)
        self.name, self.prefix, self.is_transposed = name, prefix, is_transposed
        self.written = [row + [""] * (width - len(row)) for row in rows]
        for row, column, text in self._locate(choices.cells.items()):
            if 0 <= row < len(rows) and 0 <= column < width:
                self.written[row][column] = text.strip()
        chosen = list(self._locate(choices.roles.items()))
        of_rows = {row: ROLES[role] for row, column, role in chosen if column < 0 <= row < len(rows)}
        of_columns = {column: ROLES[role] for row, column, role in chosen if row < 0 <= column < width}
        hidden = {column for column, role in of_columns.items() if role is CellRole.PASSED}
        self.rows = [
            [""] * width
            if of_rows.get(at) is CellRole.PASSED or _is_ruled(row)
            else _blank_columns(row, hidden)
            for at, row in enumerate(self.written)
        ]
        if is_transposed:
            self.rows = [list(column) for column in zip(*self.rows, strict=True)]
        self.row_roles, self.column_roles = (of_columns, of_rows) if is_transposed else (of_rows, of_columns)
        self.width = len(rows) if is_transposed else width
        self.rows.append([""] * self.width)  # heads the columns of a sheet that has no names
        self.roles = [bytearray(self.width) for _ in self.rows]

    def _locate(self, pairs: Iterable[tuple[str, str]]) -> Iterator[tuple[int, int, str]]:
        """Yield the row and column of each address on this worksheet. A whole line has -1 for the other."""
        for address, value in pairs:
            if found := re.fullmatch(rf"{re.escape(self.prefix)}([A-Za-z]{{0,5}})([0-9]{{0,7}})", address):
                yield int(found[2] or 0) - 1, column_number(found[1]), value

    def may_hold_points(self, row: int) -> bool:
        """Return False for a row that the user has called something other than scores or totals."""
        return self.row_roles.get(row) in (None, CellRole.SCORE, CellRole.TOTAL)

    def cell(self, row: int, column: int) -> Cell:
        """Return the cell at this place in `rows`."""
        place = (column, row) if self.is_transposed else (row, column)
        return Cell(self.rows[row][column], *place, self.prefix)

    def take(self, row: int, column: int, role: CellRole) -> Cell:
        """Give a cell its role, and return it."""
        self.roles[row][column] = role
        return self.cell(row, column)

    def mark(self, cells: Iterable[Cell], role: CellRole) -> None:
        """Give these cells a role."""
        for _, row, column, _ in cells:
            self.take(*((column, row) if self.is_transposed else (row, column)), role)

    def role_at(self, row: int, column: int) -> CellRole:
        """Return the role of the cell at this place in the file."""
        role = self.roles[column][row] if self.is_transposed else self.roles[row][column]
        return CellRole(role or CellRole.PASSED)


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

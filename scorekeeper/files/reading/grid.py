"""A worksheet's cells. Turned or rearranged, a grid still knows where each cell is in the file."""

import re
import sys
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from typing import Self

from scorekeeper.files.limits import MAX_CELLS, MAX_ROWS, refuse_above

from .findings import Cell

Rows = list[list[str]]
Position = tuple[int, int]  # row and column, from 0


def gather_rows(lines: Iterable[list[str]]) -> Rows:
    """Without the empty cells and rows at the ends, and refused as soon as they pass a limit."""
    rows: Rows = []
    width = 0
    for number, row in enumerate(lines):
        if not any(row):
            continue
        while not row[-1]:
            row.pop()
        width = max(width, len(row))
        refuse_above(MAX_ROWS, number + 1, "rows")
        refuse_above(MAX_CELLS, (number + 1) * width, "cells")
        rows += ([] for _ in range(number - len(rows)))
        rows.append(list(map(sys.intern, row)))
    return rows


def area(rows: Rows) -> int:
    return len(rows) * max(map(len, rows), default=0)


@dataclass
class Grid:
    rows: Rows  # all of one length
    name: str = ""  # the worksheet's
    prefix: str = ""  # of addresses
    origin: Callable[[int, int], Position] = field(default=lambda row, column: (row, column))

    @classmethod
    def of(cls, rows: Rows, name: str, prefix: str, corrections: Mapping[str, str]) -> Self:
        width = max(map(len, rows), default=0)
        padded = [[""] * width if _is_ruled(row) else row + [""] * (width - len(row)) for row in rows]
        for address, text in corrections.items():
            position = _position(address[len(prefix) :]) if address.startswith(prefix) else None
            if position and position[0] < len(rows) and position[1] < width:
                padded[position[0]][position[1]] = text.strip()
        return cls(padded, name, prefix)

    @property
    def width(self) -> int:
        return len(self.rows[0]) if self.rows else 0

    def turned(self) -> "Grid":
        columns = [list(column) for column in zip(*self.rows, strict=True)]
        return Grid(columns, self.name, self.prefix, lambda row, column: self.origin(column, row))

    def with_last_row_first(self) -> "Grid":
        rows = self.rows[-1:] + self.rows[:-1]
        return Grid(
            rows, self.name, self.prefix, lambda row, column: self.origin((row - 1) % len(rows), column)
        )

    def cell(self, row: int, column: int) -> Cell:
        number, letters = self.origin(row, column)
        return Cell(f"{self.prefix}{_letters(letters)}{number + 1}", self.rows[row][column])


def _is_ruled(row: list[str]) -> bool:
    return any(row) and all(len(cell) >= 3 and not cell.strip("-=_:+| ") for cell in row if cell)


def _letters(column: int) -> str:
    before, last = divmod(column, 26)
    return (_letters(before - 1) if before else "") + chr(ord("A") + last)


def _position(address: str) -> Position | None:
    found = re.fullmatch(r"([A-Za-z]{1,5})([1-9][0-9]{0,6})", address)
    if not found:
        return None
    column = sum((ord(letter) - 64) * 26**place for place, letter in enumerate(found[1].upper()[::-1]))
    return int(found[2]) - 1, column - 1

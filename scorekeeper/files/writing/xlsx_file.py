"""A workbook with every game on one worksheet, one below another."""

import io
from collections.abc import Iterable, Iterator
from datetime import date
from typing import TYPE_CHECKING, Any

from scorekeeper.files.record import GameRecord

from .table import Kind, Value, rows_of

if TYPE_CHECKING:
    from openpyxl import Workbook

_WIDTHS = {"A": 16, "B": 12, "C": 16} | dict.fromkeys("DEFGHIJK", 14)
_FIRST_PLAYER = 3  # after Hand, Wild and Dealer
_FELT = "14432E"


def write_xlsx(records: Iterable[GameRecord]) -> Iterator[bytes]:
    from openpyxl import Workbook  # slow to import, and seldom needed

    book = Workbook(write_only=True)  # rows go to a temporary file, not to memory
    sheet = _Worksheet(book)
    for record in records:
        for kind, row in rows_of(record):
            sheet.append(kind, row)
    saved = io.BytesIO()
    book.save(saved)
    yield saved.getvalue()


class _Worksheet:
    def __init__(self, book: "Workbook") -> None:
        from openpyxl.cell import WriteOnlyCell
        from openpyxl.cell.cell import ILLEGAL_CHARACTERS_RE
        from openpyxl.styles import Alignment, Font, NamedStyle, PatternFill

        self.sheet, self.new_cell, self.illegal = (
            book.create_sheet("Games"),
            WriteOnlyCell,
            ILLEGAL_CHARACTERS_RE,
        )
        left = Alignment(horizontal="left")
        for letter, width in _WIDTHS.items():
            self.sheet.column_dimensions[letter].width = width
        white, felt = Font("Calibri", 11, bold=True, color="FFFFFF"), PatternFill("solid", fgColor=_FELT)
        for style in (
            NamedStyle("Heading", white, felt, alignment=left),
            NamedStyle("Player", white, felt, alignment=Alignment(horizontal="right")),
            NamedStyle("Sum", Font("Calibri", 11, bold=True)),
            NamedStyle("Label", Font("Calibri", 11), alignment=left),
            NamedStyle("Day", Font("Calibri", 11), alignment=left, number_format="yyyy-mm-dd"),
        ):
            book.add_named_style(style)

    def append(self, kind: Kind, row: list[Value]) -> None:
        self.sheet.append([self._cell(value, _style(kind, at, value)) for at, value in enumerate(row)])

    def _cell(self, value: Value, style: str) -> Any:
        if not (style or isinstance(value, str)):
            return value
        cell = self.new_cell(self.sheet)
        cell.value = self.illegal.sub("", value) if isinstance(value, str) else value
        if style:
            cell.style = style
        if isinstance(value, str) and cell.data_type != "s":
            # A name such as =Max stays text, even after somebody edits its cell.
            cell.data_type, cell.quotePrefix = "s", True
        return cell


def _style(kind: Kind, column: int, value: Value) -> str:
    if kind is Kind.NAMES:
        return "Heading" if column < _FIRST_PLAYER else "Player"
    if kind is Kind.TOTALS:
        return "Sum" if value is not None else ""
    if isinstance(value, date):
        return "Day"
    return "Label" if column < _FIRST_PLAYER and isinstance(value, int) else ""

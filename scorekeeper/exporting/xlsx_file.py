"""A workbook with every game on one worksheet, one below another.

openpyxl makes the empty workbook with its styles. The rows are written here, because openpyxl can send
nothing until it has them all, and leaves its temporary file behind when an export is abandoned.
"""

import io
import re
from collections.abc import Callable, Iterable, Iterator
from datetime import date
from itertools import product
from typing import TYPE_CHECKING, Any
from xml.sax.saxutils import escape
from zipfile import ZIP_DEFLATED, ZipFile

from .english import in_english
from .records import GameRecord
from .table import ExportValue, RowKind, rows_of

if TYPE_CHECKING:
    from openpyxl import Workbook

_WIDTHS = {"A": 16, "B": 12, "C": 16} | dict.fromkeys("DEFGHIJK", 14)
_FIRST_PLAYER = 3  # after Hand, Wild and Dealer
_FELT = "14432E"
_WORKSHEET = "xl/worksheets/sheet1.xml"


@in_english
def write_xlsx(records: Iterable[GameRecord]) -> Iterator[bytes]:
    """Yield an XLSX workbook of these games, in pieces as it is written."""
    rows, output = _RowWriter(), _StreamBuffer()
    with ZipFile(io.BytesIO(rows.empty_workbook)) as empty, ZipFile(output, "w", ZIP_DEFLATED) as book:
        for name in empty.namelist():
            if name != _WORKSHEET:
                book.writestr(name, empty.read(name))
        opening, ending = re.split(rb"<sheetData\s*/>|<sheetData></sheetData>", empty.read(_WORKSHEET))
        with book.open(_WORKSHEET, "w") as sheet:
            sheet.write(opening + b"<sheetData>")
            for record in records:
                sheet.write("".join(rows.next_row(kind, row) for kind, row in rows_of(record)).encode())
                if piece := output.take():
                    yield piece
            sheet.write(b"</sheetData>" + ending)
    yield output.take()


class _StreamBuffer(io.RawIOBase):
    """A file that cannot be rewound, so that what has been written to it can be sent."""

    def __init__(self) -> None:
        self._pieces: list[bytes] = []

    def write(self, piece: Any) -> int:
        self._pieces.append(bytes(piece))
        return len(piece)

    def take(self) -> bytes:
        """Return what has been written since the last call."""
        pieces, self._pieces = self._pieces, []
        return b"".join(pieces)


class _RowWriter:
    """Makes a styled, empty workbook, and then the XML of each row for it."""

    def __init__(self) -> None:
        from openpyxl import Workbook  # slow to import, and seldom needed
        from openpyxl.cell.cell import ILLEGAL_CHARACTERS_RE, WriteOnlyCell
        from openpyxl.utils import get_column_letter
        from openpyxl.utils.datetime import to_excel

        self._illegal, self._letter = ILLEGAL_CHARACTERS_RE, get_column_letter
        self._day_number: Callable[[date], float] = to_excel
        self._count, self._style_ids = 0, {}
        book, saved = Workbook(write_only=True), io.BytesIO()
        sheet = book.create_sheet("Games")
        for letter, width in _WIDTHS.items():
            sheet.column_dimensions[letter].width = width
        for style, quoted in product(["", *_add_styles(book)], (False, True)):
            cell = WriteOnlyCell(sheet)
            cell.style, cell.quotePrefix = style or "Normal", quoted
            self._style_ids[style, quoted] = cell.style_id
        book.save(saved)
        self.empty_workbook = saved.getvalue()

    def next_row(self, kind: RowKind, row: list[ExportValue]) -> str:
        """Return the XML of the next row."""
        self._count += 1
        cells = (self._cell(at, value, _style(kind, at, value)) for at, value in enumerate(row))
        return f'<row r="{self._count}">{"".join(cells)}</row>'

    def _cell(self, column: int, value: ExportValue, style: str) -> str:
        """Return the XML of one cell in the current row."""
        if value in (None, "") and not style:
            return ""
        text = self._illegal.sub("", value) if isinstance(value, str) else ""
        # A name such as =Max or #REF! stays text, even after somebody edits its cell.
        style_id = self._style_ids[style, text.startswith(("=", "#"))]
        opening = f'<c r="{self._letter(column + 1)}{self._count}" s="{style_id}"'
        if text:
            return f'{opening} t="inlineStr"><is><t xml:space="preserve">{escape(text)}</t></is></c>'
        if value is None or isinstance(value, str):
            return f"{opening}/>"
        return f"{opening}><v>{self._day_number(value) if isinstance(value, date) else value}</v></c>"


def _add_styles(book: "Workbook") -> list[str]:
    """Add the export's named styles to the workbook, and return their names."""
    from openpyxl.styles import Alignment, Font, NamedStyle, PatternFill

    left = Alignment(horizontal="left")
    white, felt = Font("Calibri", 11, bold=True, color="FFFFFF"), PatternFill("solid", fgColor=_FELT)
    styles = (
        NamedStyle("Heading", white, felt, alignment=left),
        NamedStyle("Player", white, felt, alignment=Alignment(horizontal="right")),
        NamedStyle("Sum", Font("Calibri", 11, bold=True)),
        NamedStyle("Label", Font("Calibri", 11), alignment=left),
        NamedStyle("Day", Font("Calibri", 11), alignment=left, number_format="yyyy-mm-dd"),
    )
    for style in styles:
        book.add_named_style(style)
    return [style.name for style in styles]


def _style(kind: RowKind, column: int, value: ExportValue) -> str:
    """Return the name of a cell's style, or "" for none."""
    if kind is RowKind.NAMES:
        return "Heading" if column < _FIRST_PLAYER else "Player"
    if kind is RowKind.TOTALS:
        return "Sum" if value is not None else ""
    if isinstance(value, date):
        return "Day"
    return "Label" if column < _FIRST_PLAYER and isinstance(value, int) else ""

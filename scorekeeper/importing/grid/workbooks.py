"""XLSX, ODS and XLS workbooks to rows of text, as a spreadsheet would show them. Hidden ones are skipped."""

import io
from collections.abc import Iterator
from zipfile import ZipFile

from django.utils.translation import gettext

from scorekeeper.rules.refusals import Refused

from ..limits import MAX_CELLS, MAX_ROWS, MAX_UNPACKED_BYTES, MAX_WORKSHEETS, MB, TooMany, refuse_above
from .grid import Rows, Worksheets, gather_rows
from .ods import read_ods
from .xlsx import read_xlsx

ZIP, XLS = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"


def read_workbook(data: bytes) -> Worksheets:
    """Return each worksheet's rows by its name. Raises Refused."""
    sheets, rows, cells = Worksheets(), 0, 0
    try:
        for name, found in _read_xls(data) if data.startswith(XLS) else _read_zip(data):
            sheets[name] = found
            rows, cells = rows + len(found), cells + len(found) * max(map(len, found), default=0)
            refuse_above(MAX_WORKSHEETS, len(sheets), TooMany.WORKSHEETS)
            refuse_above(MAX_ROWS, rows, TooMany.ROWS)
            refuse_above(MAX_CELLS, cells, TooMany.CELLS)
    except Refused:
        raise
    except Exception:  # damage surfaces as almost any error, from zipfile, expat, openpyxl or xlrd
        text = gettext("This workbook is damaged, or has a password. Save it again as XLSX or CSV.")
        raise Refused(text) from None
    return sheets


def _read_zip(data: bytes) -> Iterator[tuple[str, Rows]]:
    archive = ZipFile(io.BytesIO(data))
    if sum(part.file_size for part in archive.infolist()) > MAX_UNPACKED_BYTES:
        text = gettext("This workbook unpacks to more than %(most)s MB. Save it as CSV.")
        raise Refused(text % {"most": MAX_UNPACKED_BYTES // MB})
    if "content.xml" in archive.namelist():
        return read_ods(archive)
    if "xl/workbook.xml" in archive.namelist():
        return read_xlsx(data, archive)
    text = gettext("This is not an XLSX or ODS workbook. In your spreadsheet, export it as XLSX or CSV.")
    raise Refused(text)


def _read_xls(data: bytes) -> Iterator[tuple[str, Rows]]:
    import xlrd

    def text(cell: xlrd.sheet.Cell) -> str:
        if cell.ctype == xlrd.XL_CELL_DATE and 1 <= cell.value < 2_000_000:
            return str(xlrd.xldate_as_datetime(cell.value, book.datemode).date())
        if cell.ctype in (xlrd.XL_CELL_ERROR, xlrd.XL_CELL_BOOLEAN):
            return "#VALUE!" if cell.ctype == xlrd.XL_CELL_ERROR else str(bool(cell.value))
        return f"{cell.value:.12g}" if isinstance(cell.value, float) else str(cell.value).strip()

    book = xlrd.open_workbook(file_contents=data, on_demand=True, ragged_rows=True, logfile=io.StringIO())
    for index, sheet in enumerate(book):
        if not sheet.visibility:
            yield sheet.name, gather_rows(enumerate(list(map(text, row)) for row in sheet.get_rows()))
        book.unload_sheet(index)

"""The worksheets of an XLSX workbook. openpyxl reads them, once they are known to be within the limits."""

import io
import re
import warnings
from collections import Counter
from collections.abc import Iterator
from datetime import datetime
from itertools import islice, zip_longest
from typing import Any
from zipfile import ZipFile

from django.contrib.humanize.templatetags.humanize import intcomma
from django.utils.translation import gettext

from scorekeeper.rules.refusals import Refused

from .. import limits
from ..limits import TooMany, refuse_above
from .grid import Rows, gather_rows

_CHUNK = 65_536
_TAG = re.compile(rb"<(?!/)(?:\w+:)?(!?\w*)")
_CELL_TAGS = (b"row", b"c", b"v", b"f", b"is", b"si", b"t")

# It warns of each feature that it would drop if it saved the workbook.
warnings.filterwarnings("ignore", module="openpyxl")


def read_xlsx(data: bytes, archive: ZipFile) -> Iterator[tuple[str, Rows]]:
    """Yield each visible worksheet's name and rows."""
    from openpyxl import load_workbook  # slow to import, and seldom needed

    tags = _check_size(archive)
    books = [
        load_workbook(io.BytesIO(data), read_only=True, data_only=results, keep_links=False)
        for results in ((True, False) if tags[b"f"] else (True,))
    ]
    for sheets in zip(*(book.worksheets for book in books), strict=True):
        if sheets[0].sheet_state == "visible":
            yield sheets[0].title, gather_rows(enumerate(_rows(*sheets, has_strikes=bool(tags[b"strike"]))))


def _check_size(archive: ZipFile) -> Counter[bytes]:
    """Count the XML elements by name, and refuse a workbook that would cost openpyxl too much."""
    tags, is_export = Counter[bytes](), False
    for part in archive.namelist():
        if part.startswith(("xl/media/", "xl/printerSettings/", "xl/calcChain", "docProps/thumbnail")):
            continue
        with archive.open(part) as file:
            in_row = 0
            while chunk := file.read(_CHUNK):
                tags.update(found := Counter(_TAG.findall(chunk)))
                is_export = is_export or b">Game ID<" in chunk
                in_row = 0 if found[b"row"] else in_row + found[b"c"]
                refuse_above(limits.MAX_COLUMNS, in_row, TooMany.COLUMNS)
                refuse_above(limits.MAX_ROWS, tags[b"row"], TooMany.ROWS)
                refuse_above(limits.MAX_TAGS, tags.total(), TooMany.TAGS)
                others = tags.total() - sum(tags[name] for name in _CELL_TAGS)
                refuse_above(limits.MAX_OTHER_TAGS, others, TooMany.OTHER_TAGS)
    if tags[b"!DOCTYPE"]:
        raise ValueError("No spreadsheet declares entities.")
    refuse_above(limits.MAX_WORKSHEETS, tags[b"sheet"], TooMany.WORKSHEETS)
    if max(tags[b"c"], tags[b"si"]) + tags[b"f"] > limits.MAX_XLSX_CELLS and (tags[b"f"] or not is_export):
        text = gettext("This workbook has more than %(most)s cells. Save it as CSV.")
        raise Refused(text % {"most": intcomma(limits.MAX_XLSX_CELLS)})
    return tags


def _rows(results: Any, formulas: Any = None, *, has_strikes: bool) -> Iterator[list[str]]:
    """Yield a worksheet's rows. A formula that was saved without its result is never taken for empty."""
    for sheet in filter(None, (results, formulas)):
        sheet.reset_dimensions()  # some programs state them wrongly
    rows = zip_longest(results.rows, formulas.values if formulas else (), fillvalue=())
    for cells, written in islice(rows, 2**20):
        refuse_above(limits.MAX_COLUMNS, len(cells), TooMany.COLUMNS)
        texts = [
            _text(formula if cell.value is None and cell.data_type != "str" else cell.value)
            for cell, formula in zip_longest(cells, written)
        ]
        yield list(map(_with_strike, texts, cells)) if has_strikes else texts


def _with_strike(text: str, cell: Any) -> str:
    """Return "~~37~~" for a cell that is crossed out, so that it never passes for a score or a name."""
    return f"~~{text}~~" if text and cell.font and cell.font.strike else text


def _text(value: object) -> str:
    """Return what a spreadsheet would show for a value."""
    if isinstance(value, str):
        if "_x" in value:
            from openpyxl.utils.escape import unescape

            value = unescape(value).replace("\r\n", "\n")
        return value.strip()
    if isinstance(value, datetime):
        return value.date().isoformat()
    return "" if value is None else f"{value:.12g}" if isinstance(value, float) else str(value)

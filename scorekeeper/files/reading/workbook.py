"""XLSX: a workbook to rows of text, as the spreadsheet would show them."""

import io
import warnings
import zipfile
from collections.abc import Iterable, Iterator
from datetime import date

from scorekeeper.files.limits import MAX_CELLS, MAX_GAMES, MAX_ROWS, MAX_UNPACKED_BYTES, MB, refuse_above
from scorekeeper.rules.refusals import Refused

from .grid import Rows, area, gather_rows

Worksheets = dict[str, Rows]

# Styles and the like are parsed whole, at many times their size. Worksheets are read row by row.
MAX_OTHER_PART_BYTES = 8 * MB
# Formatting alone can fill a sheet with empty cells. They are passed over, though not without end.
MAX_CELLS_PASSED = 10 * MAX_CELLS


def read_workbook(data: bytes) -> Worksheets:
    try:
        _check_archive(data)
        sheets = _load(data, results=False)
        if any(cell.startswith("=") for rows in sheets.values() for row in rows for cell in row):
            _put_results(sheets, _load(data, results=True))
    except Refused:
        raise
    except Exception:  # openpyxl has no error of its own: whatever its parsers raise comes through
        raise Refused("This workbook is damaged. Save it again as XLSX or CSV.") from None
    return sheets


def _check_archive(data: bytes) -> None:
    parts = zipfile.ZipFile(io.BytesIO(data)).infolist()
    if not any(part.filename.startswith("xl/") and part.filename.endswith("workbook.xml") for part in parts):
        raise Refused("This is not an XLSX workbook. In your spreadsheet, save or export it as XLSX or CSV.")
    # zipfile never unpacks more than a part declares.
    if sum(part.file_size for part in parts) > MAX_UNPACKED_BYTES:
        raise Refused(f"This workbook unpacks to more than {MAX_UNPACKED_BYTES // MB} MB. Save it as CSV.")
    others = [part for part in parts if not part.filename.startswith(("xl/worksheets/", "xl/media/"))]
    if any(part.file_size > MAX_OTHER_PART_BYTES for part in others):
        limit = MAX_OTHER_PART_BYTES // MB
        raise Refused(f"This workbook has more than {limit} MB of styles or text. Save it as CSV.")
    refuse_above(MAX_GAMES, sum(part.filename.startswith("xl/worksheets/s") for part in parts), "worksheets")


def _load(data: bytes, *, results: bool) -> Worksheets:
    from openpyxl import load_workbook  # slow to import, and seldom needed

    warnings.filterwarnings("ignore", module="openpyxl")  # about features that it drops
    book = load_workbook(io.BytesIO(data), read_only=True, data_only=results, keep_links=False)
    sheets, rows, cells = {}, 0, 0
    for sheet in book.worksheets:
        sheet.reset_dimensions()  # some programs declare them wrongly
        sheets[sheet.title] = found = gather_rows(_texts(sheet.iter_rows(values_only=True)))
        rows, cells = rows + len(found), cells + area(found)
        refuse_above(MAX_ROWS, rows, "rows")
        refuse_above(MAX_CELLS, cells, "cells")
    return sheets


def _texts(rows: Iterable[tuple[object, ...]]) -> Iterator[list[str]]:
    passed = 0
    for row in rows:
        passed += len(row) + 1
        if passed > MAX_CELLS_PASSED:
            refuse_above(MAX_CELLS, passed, "cells")
        yield ["" if value is None else _text(value) for value in row]


def _text(value: object) -> str:
    if isinstance(value, date):
        return value.isoformat()[:10]
    if isinstance(value, float):
        return f"{value:.12g}"
    if type(value).__name__.endswith("Formula"):
        return "=…"
    return str(value).strip()


def _put_results(sheets: Worksheets, results: Worksheets) -> None:
    """A formula that was saved without its result stays as it is, and is never taken for an empty cell."""
    for name, rows in sheets.items():
        # Excel works out every formula before it saves, so there an empty result is a real one.
        formulas = [(r, c) for r, row in enumerate(rows) for c, cell in enumerate(row) if cell[:1] == "="]
        shown = {(r, c): "".join(row[c : c + 1]) for r, c in formulas for row in results[name][r : r + 1]}
        worked_out = any(text and text[0] != "=" for text in shown.values())
        for r, c in formulas if worked_out else ():
            rows[r][c] = shown.get((r, c), "")

"""The worksheets of an OpenDocument spreadsheet."""

from collections.abc import Iterator
from typing import Any

from ..limits import MAX_COLUMNS, refuse_above
from .archive import Archive
from .grid import Rows, gather_rows

_CELLS = ("table:table-cell", "table:covered-table-cell")
_SPACES = {"text:p": "\n", "text:line-break": "\n", "text:s": " ", "text:tab": " "}


def read_ods(archive: Archive) -> Iterator[tuple[str, Rows]]:
    """Yield each worksheet's name and rows."""
    events = archive.events("content.xml")
    for tag, attributes in events:
        if tag == "table:table":
            yield attributes.get("table:name", ""), gather_rows(_rows(events))


def _rows(events: Iterator[tuple[str, Any]]) -> Iterator[tuple[int, list[str]]]:
    """Yield a worksheet's filled rows with their numbers. Empty ones run to the edge, so are only counted."""
    number, repeats, column, row = 0, 1, 0, list[str]()
    for tag, data in events:
        if tag in _CELLS:
            text, count = _text(tag, data, events), int(data.get("table:number-columns-repeated", 1))
            if text:
                refuse_above(MAX_COLUMNS, column + count, "columns")
                row += [""] * (column - len(row)) + [text] * count
            column += max(count, 0)
        elif tag == "table:table-row" and data is not None:
            repeats, column, row = int(data.get("table:number-rows-repeated", 1)), 0, []
        elif tag == "table:table-row":
            yield from ((number + at, row) for at in range(repeats if row else 0))
            number += repeats
        elif tag == "table:table":
            return


def _text(cell: str, attributes: dict[str, str], events: Iterator[tuple[str, Any]]) -> str:
    """Read the events up to a cell's end, and return its text without any comment."""
    shown, in_comment = "", False
    for tag, data in events:
        if tag == cell:
            break
        if tag == "office:annotation":
            in_comment = data is not None
        elif data is not None and not in_comment:
            shown += _SPACES.get(tag, "") if tag else data
    if value := attributes.get("office:value"):
        return f"{float(value):.12g}"
    return attributes.get("office:date-value", "")[:10] or shown.strip()

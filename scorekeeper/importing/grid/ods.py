"""The worksheets of an OpenDocument spreadsheet, read as a stream so that no file can fill the memory."""

import re
from collections.abc import Iterator
from typing import Any
from xml.parsers import expat
from zipfile import ZipFile

from ..limits import MAX_COLUMNS, MAX_ODS_TAGS, TooMany, refuse_above
from .grid import Rows, gather_rows

_CHUNK = 65_536
_CELLS = ("table:table-cell", "table:covered-table-cell")
_SPACES = {"text:p": "\n", "text:line-break": "\n", "text:s": " ", "text:tab": " "}


def read_ods(archive: ZipFile) -> Iterator[tuple[str, Rows]]:
    """Yield each visible worksheet's name and rows."""
    events, style, hidden = _events(archive), "", set()
    for tag, attributes in (event for event in events if event[0] and event[1] is not None):
        if tag == "style:style":
            style = attributes.get("style:name", "")
        elif tag == "style:table-properties" and attributes.get("table:display") == "false":
            hidden.add(style)
        elif tag == "table:table" and attributes.get("table:style-name") not in hidden:
            yield attributes.get("table:name", ""), gather_rows(_rows(events))


def _events(archive: ZipFile) -> Iterator[tuple[str, Any]]:
    """Yield (tag, attributes) where an element starts, (tag, None) where it ends, and ("", text)."""
    events: list[tuple[str, Any]] = []
    parser, tags, depth, stalled = expat.ParserCreate(), 0, 0, 0
    parser.buffer_text = True
    parser.StartElementHandler = lambda tag, attributes: events.append((tag, attributes))
    parser.EndElementHandler = lambda tag: events.append((tag, None))
    parser.CharacterDataHandler = lambda text: events.append(("", text))
    parser.StartDoctypeDeclHandler = _refuse_entities
    with archive.open("content.xml") as file:
        while chunk := file.read(_CHUNK):
            parser.Parse(chunk)
            started = chunk.count(b"<") - (closed := chunk.count(b"</"))
            depth, stalled = depth + started - closed - chunk.count(b"/>"), 0 if events else stalled + 1
            refuse_above(MAX_ODS_TAGS, tags := tags + started, TooMany.TAGS)
            if depth > _CHUNK or stalled > 16:
                raise ValueError("No spreadsheet nests so deeply, or writes so long a tag.")
            yield from events
            events.clear()
    parser.Parse(b"", True)
    yield from events


def _refuse_entities(*declaration: object) -> None:
    raise ValueError("No spreadsheet declares entities.")


def _rows(events: Iterator[tuple[str, Any]]) -> Iterator[tuple[int, list[str]]]:
    """Yield a worksheet's filled rows with their numbers. Empty ones run to the edge, so are only counted."""
    number, repeats, column, row = 0, 1, 0, list[str]()
    for tag, data in events:
        if tag in _CELLS:
            text, count = _text(tag, data, events), int(data.get("table:number-columns-repeated", 1))
            if text:
                refuse_above(MAX_COLUMNS, column + count, TooMany.COLUMNS)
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
    # An error is saved with the value 0.
    if attributes.get("calcext:value-type") == "error" or re.match(r"\s*(#[A-Z]|Err:)", shown):
        return shown.strip() or "#VALUE!"
    if value := attributes.get("office:value"):
        return f"{float(value):.12g}"
    return attributes.get("office:date-value", "")[:10] or shown.strip()

"""The XML inside a zipped workbook, read as a stream so that no file can fill the memory."""

import io
from collections.abc import Iterator
from typing import Any
from xml.parsers import expat
from zipfile import ZipFile

from scorekeeper.rules.refusals import Refused

from ..limits import MAX_TAGS, MAX_UNPACKED_BYTES, MB, refuse_above

_CHUNK = 65_536
_TOO_LARGE = f"This workbook unpacks to more than {MAX_UNPACKED_BYTES // MB} MB. Save it as CSV."


class Archive:
    """A zip file whose parts share one limit on bytes and XML elements."""

    def __init__(self, data: bytes) -> None:
        self._zip, self._tags, self._bytes = ZipFile(io.BytesIO(data)), 0, 0
        self.parts = set(self._zip.namelist())

    def events(self, part: str) -> Iterator[tuple[str, Any]]:
        """Yield (tag, attributes) where an element starts, (tag, None) where it ends, and ("", text)."""
        events: list[tuple[str, Any]] = []
        parser, depth, stalled = expat.ParserCreate(), 0, 0
        parser.buffer_text = True
        parser.StartElementHandler = lambda tag, attributes: events.append((tag, attributes))
        parser.EndElementHandler = lambda tag: events.append((tag, None))
        parser.CharacterDataHandler = lambda text: events.append(("", text))
        parser.StartDoctypeDeclHandler = _refuse_entities
        with self._zip.open(part) as file:
            while chunk := file.read(_CHUNK):
                parser.Parse(chunk)
                started = chunk.count(b"<") - (closed := chunk.count(b"</"))
                depth += started - closed - chunk.count(b"/>")
                stalled = 0 if events else stalled + _CHUNK
                self._tags, self._bytes = self._tags + started, self._bytes + len(chunk)
                refuse_above(MAX_TAGS, self._tags, "XML elements")
                if self._bytes > MAX_UNPACKED_BYTES:
                    raise Refused(_TOO_LARGE)
                if depth > _CHUNK or stalled > MB:
                    raise ValueError("No spreadsheet nests so deeply, or writes so long a tag.")
                yield from events
                events.clear()
        parser.Parse(b"", True)
        yield from events


def _refuse_entities(*declaration: object) -> None:
    raise ValueError("No spreadsheet declares entities.")

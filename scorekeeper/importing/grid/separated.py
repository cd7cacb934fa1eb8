"""CSV, TSV and pasted cells: text to rows."""

import csv
import io
import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice

from scorekeeper.exporting.formula_escaping import unescape_formula
from scorekeeper.rules.refusals import Refused

from ..cells import is_score
from ..limits import MAX_CELLS, MAX_ROWS, refuse_above
from ..reading import Reading
from .grid import Rows, gather_rows
from .typed import line_up_names, quote_phrases, split_off_captions

_SEPARATORS = {"tab": "\t", "semicolon": ";", "comma": ",", "bar": "|", "space": " "}
# Excel's hint at the separator and a chat's code fences are not cells. Their lines still count.
_NOT_CELLS = re.compile(r'(?:\A|(?<=[\r\n]))```\w*(?=[\r\n]|\Z)|\A"?sep=."?(?=[\r\n])')
_SAMPLE = 50_000


def read_rows(text: str, reading: Reading) -> Rows:
    """Return the text's rows of cells, split at the separator that the user chose or else the likeliest."""
    text = text.rstrip(" \t\r\n,;")  # Excel can write a million rows of bare separators
    refuse_above(MAX_ROWS, max(map(text.count, "\r\n")), "rows")
    text = _NOT_CELLS.sub("", text, count=2) if "```" in text or "sep=" in text[:5] else text
    name = reading.choices.separator or _likeliest_separator(text.lstrip()[:_SAMPLE])
    reading.choices_used["separator"].add(name)
    refuse_above(MAX_CELLS, text.count(_SEPARATORS[name]), "cells")
    rows = _split(text, name)
    return line_up_names(rows if name == "space" else split_off_captions(rows), name == "space", reading)


def _likeliest_separator(sample: str) -> str:
    """Return the separator that sets most scores apart. Spaces come last: names hold them too."""
    counts = {
        name: [sum(map(is_score, row)) for row in islice(_split(sample, name), 300)] for name in _SEPARATORS
    }
    spaced = counts.pop("space")
    best = max(counts, key=lambda name: sum(counts[name]))
    return "space" if max(counts[best], default=0) < 2 and sum(spaced) > 3 * sum(counts[best]) + 1 else best


def _split(text: str, separator: str) -> Rows:
    """Return the rows that this separator makes of the text. Raises Refused."""
    with suppress(csv.Error):
        return gather_rows(enumerate(_cells(_lines(text), separator, strict=True)))
    # A stray quotation mark must not swallow the lines after it.
    try:
        return gather_rows(enumerate(row for line in _lines(text) for row in _cells(iter([line]), separator)))
    except csv.Error:
        raise Refused(f"A cell in this file has more than {csv.field_size_limit():,} characters.") from None


def _lines(text: str) -> Iterator[str]:
    """Return the text's lines one at a time, in a quarter of the memory that StringIO would take."""
    return io.TextIOWrapper(io.BytesIO(text.encode(errors="replace")), "utf-8", newline="")


def _cells(lines: Iterator[str], separator: str, *, strict: bool = False) -> Iterator[list[str]]:
    if separator == "space":
        lines = map(quote_phrases, lines)
    for row in csv.reader(lines, delimiter=_SEPARATORS[separator], skipinitialspace=True, strict=strict):
        yield [unescape_formula(cell.strip()) for cell in row]

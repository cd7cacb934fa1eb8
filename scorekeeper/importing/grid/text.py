"""CSV, TSV and pasted cells: bytes to text, and text to rows."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import suppress

from django.contrib.humanize.templatetags.humanize import intcomma
from django.utils.translation import gettext

from scorekeeper.exporting.formula_escaping import unescape_formula
from scorekeeper.rules.refusals import Refused

from ..cells import has_digit
from ..limits import MAX_CELLS, MAX_ROWS, TooMany, refuse_above
from ..reading import Reading
from .grid import Rows, gather_rows
from .typed import line_up_names, split_off_names, split_typed, tabulate_hands

_DETECTED = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252")
_SEPARATORS = {"tab": "\t", "semicolon": ";", "bar": "|", "comma": ","}  # the least likely in a cell first
# Excel's hint at the separator and a chat's code fences are not cells. Their lines still count.
_NOT_CELLS = re.compile(r'(?:\A|(?<=[\r\n]))```\w*(?=[\r\n]|\Z)|\A"?sep=."?(?=[\r\n])')


def decode(data: bytes, reading: Reading) -> str:
    """Return the file's text: Unicode or Windows-1252, unless the user has chosen. Raises Refused."""
    import chardet  # slow to import, and seldom needed

    found = chardet.detect(data, max_bytes=len(data), include_encodings=_DETECTED)["encoding"]
    encoding = (reading.choices.encoding or found or "utf-8").lower()
    reading.is_spelling_unsure = not (
        reading.choices.encoding or encoding.startswith("utf") or data.isascii()
    )
    reading.used["encoding"].update([] if data.isascii() else [encoding.removesuffix("-sig")])
    try:
        return data.decode(encoding).lstrip("\ufeff")
    except UnicodeError:
        text = gettext("This file’s letters cannot be read. Say which alphabet it is in.")
        reading.problem(text, None, "encoding")
        raise Refused("") from None


def read_rows(text: str, reading: Reading) -> Rows:
    """Return the text's rows of cells. Raises Refused."""
    text = text.rstrip(" \t\r\n,;")  # Excel can write a million rows of bare separators
    refuse_above(MAX_ROWS, max(map(text.count, "\r\n")), TooMany.ROWS)
    text = _NOT_CELLS.sub("", text, count=2) if "```" in text or "sep=" in text[:5] else text
    name = reading.choices.separator or _sniff(text.lstrip()[:50_000])
    reading.used["separator"].add(name)
    refuse_above(MAX_CELLS, text.count(_SEPARATORS.get(name, " ")), TooMany.CELLS)
    rows = tabulate_hands(split_typed(text) if name == "space" else _split(text, _SEPARATORS[name]))
    rows = rows if name == "space" else split_off_names(rows)
    return line_up_names(rows, name == "space", reading)


def _sniff(sample: str) -> str:
    """Return the separator of most lines that hold a number, or "space" if few have one.

    Sniffer is given one line at a time, because titles and notes make a sheet too ragged for it.
    """
    if "\nHand,Wild,Dealer," in sample:  # a short export may have more lines of words than of scores
        return "comma"
    sniffer, found = csv.Sniffer(), Counter[str]()
    sniffer.preferred = list(_SEPARATORS.values())
    lines = list(filter(has_digit, re.sub(r'"[^"]*"|\'', "0", sample).splitlines()))[:100]
    for line in lines:
        with suppress(csv.Error):
            found[sniffer.sniff(line[:500], "".join(sniffer.preferred)).delimiter] += 1
    best = max(_SEPARATORS, key=lambda name: found[_SEPARATORS[name]])
    return best if 2 * found[_SEPARATORS[best]] >= len(lines) - 1 and found else "space"


def _split(text: str, separator: str) -> Rows:
    def cells(lines: Iterable[str], *, strict: bool) -> Iterator[list[str]]:
        for row in csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=strict):
            yield [unescape_formula(cell.strip()) for cell in row]

    with suppress(csv.Error):
        return gather_rows(enumerate(cells(io.StringIO(text, newline=""), strict=True)))
    try:  # a stray quotation mark must not swallow the lines after it
        return gather_rows(enumerate(next(cells([line], strict=False)) for line in text.splitlines()))
    except csv.Error:
        message = gettext("A cell in this file has more than %(most)s characters.")
        raise Refused(message % {"most": intcomma(csv.field_size_limit())}) from None

"""CSV that Excel opens as it is."""

import codecs
import csv
import io
from collections.abc import Iterable, Iterator

from .english import in_english
from .formula_escaping import escape_formula
from .records import GameRecord
from .table import rows_of


@in_english
def write_csv(records: Iterable[GameRecord]) -> Iterator[bytes]:
    """Yield a CSV file of these games, a game at a time."""
    yield codecs.BOM_UTF8  # without it, Excel garbles accents
    for record in records:
        text = io.StringIO()
        csv.writer(text).writerows(
            [escape_formula(value) if isinstance(value, str) else value for value in row]
            for _, row in rows_of(record)
        )
        yield text.getvalue().encode()

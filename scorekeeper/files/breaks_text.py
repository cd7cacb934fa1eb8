"""The hands that a player missed, in one cell: "hands 4 to 6, back level; hands 9 to 9, back on 120"."""

import re
from collections.abc import Iterable

from scorekeeper.rules.sheet import Break

# It starts with a word, or a spreadsheet would take "4-6" for a date.
_BREAK = re.compile(r"hands (\d{1,2}) to (\d{1,2}), back (?:level|on (\d{1,6}))")


def write_breaks(breaks: Iterable[Break]) -> str:
    return "; ".join(
        f"hands {away.first_hand} to {away.last_hand}, "
        f"back {'level' if away.back_on is None else f'on {away.back_on}'}"
        for away in breaks
    )


def read_breaks(text: str) -> tuple[Break, ...]:
    """Read what `write_breaks` wrote. Raises ValueError."""
    breaks = []
    for part in filter(None, " ".join(text.lower().split()).split("; ")):
        if not (found := _BREAK.fullmatch(part)):
            raise ValueError("Write missed hands like “hands 4 to 6, back level” or “…, back on 120”.")
        breaks.append(Break(int(found[1]), int(found[2]), int(found[3]) if found[3] else None))
    return tuple(breaks)

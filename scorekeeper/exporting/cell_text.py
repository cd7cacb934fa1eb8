"""House rules in one cell: a name, or every setting spelled out."""

import re
from collections.abc import Iterable, Mapping

from scorekeeper.rules.house_rules import PRESETS, STANDARD, HouseRules
from scorekeeper.rules.names import name_key
from scorekeeper.rules.sheet import Break

_LONGEST = 1000


def write_rules(rules: HouseRules) -> str:
    return next((name for name, preset in PRESETS.items() if preset == rules), "") or rules.to_text()


def read_rules(text: str, known: Mapping[str, HouseRules] = PRESETS) -> HouseRules | None:
    """Return the rules that the text names or spells out, or None unless they can be played."""
    named = {"standard": STANDARD} | {_plain(name): rules for name, rules in known.items()}
    try:
        rules = known.get(text) or named.get(_plain(text)) or HouseRules.from_text(_plain(text))
    except ValueError:
        return None
    return None if rules.problems() else rules


def _plain(text: str) -> str:
    return name_key(text[:_LONGEST].replace("-", " "))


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

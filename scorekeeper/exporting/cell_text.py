"""Rules and missed hands, each spelled out in one cell of a CSV or XLSX export."""

import re
from collections.abc import Iterable, Mapping

from scorekeeper.rules.house_rules import PRESETS, STANDARD, HouseRules
from scorekeeper.rules.names import name_key
from scorekeeper.rules.sheet import Break

_LONGEST = 1000
# It starts with a word, or a spreadsheet would take "4-6" for a date.
_BREAK = re.compile(r"hands (\d{1,2}) to (\d{1,2}), back (?:level|on (\d{1,6}))")


def write_rules(rules: HouseRules) -> str:
    """Return a preset's name, or else every setting spelled out."""
    return next((name for name, preset in PRESETS.items() if preset == rules), "") or rules.to_text()


def read_rules(text: str, known: Mapping[str, HouseRules] = PRESETS) -> HouseRules | None:
    """Return the rules that the text names or spells out, or None unless they can be played."""
    named = {"standard": STANDARD} | {_comparable(name): rules for name, rules in known.items()}
    try:
        rules = known.get(text) or named.get(_comparable(text)) or HouseRules.from_text(_comparable(text))
    except ValueError:
        return None
    return None if rules.problems() else rules


def _comparable(text: str) -> str:
    """Return the text as rules are compared: "Five-Crowns" is "five crowns"."""
    return name_key(text[:_LONGEST].replace("-", " "))


def write_breaks(breaks: Iterable[Break]) -> str:
    """Return missed hands as "hands 4 to 6, back level; hands 9 to 9, back on 120"."""
    return "; ".join(
        f"hands {away.first_hand} to {away.last_hand}, "
        f"back {'level' if away.back_on is None else f'on {away.back_on}'}"
        for away in breaks
    )


def read_breaks(text: str) -> tuple[Break, ...]:
    """Return the missed hands that `write_breaks` spelled. Raises ValueError."""
    breaks = []
    for part in filter(None, " ".join(text.lower().split()).split("; ")):
        if not (found := _BREAK.fullmatch(part)):
            raise ValueError("Write missed hands like “hands 4 to 6, back level” or “…, back on 120”.")
        breaks.append(Break(int(found[1]), int(found[2]), int(found[3]) if found[3] else None))
    return tuple(breaks)

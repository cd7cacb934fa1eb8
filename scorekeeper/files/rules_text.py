"""House rules in one cell: a name, or every setting spelled out."""

from collections.abc import Mapping

from scorekeeper.rules.house_rules import PRESETS, STANDARD, HouseRules
from scorekeeper.rules.names import name_key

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

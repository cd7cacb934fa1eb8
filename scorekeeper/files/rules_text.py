"""House rules in one cell: a preset's name, or every setting spelled out."""

import re

from scorekeeper.rules.house_rules import PRESETS, STANDARD, HouseRules

_SPELLED_OUT = re.compile(
    r"wilds ([0-9ajqk ]+); values ([0-9 ]+); wild ([0-9]{1,3}); joker ([0-9]{1,3}); "
    r"cards ([0-9]{1,3}); decks ([0-9])"
)


def write_rules(rules: HouseRules) -> str:
    if rules.name in PRESETS:
        return rules.name
    return (
        f"Wilds {' '.join(rules.wilds)}; values {' '.join(map(str, rules.values))}; wild {rules.wild_value}; "
        f"joker {rules.joker_value}; cards {rules.cards_dealt}; decks {rules.decks}"
    )


def read_rules(text: str) -> HouseRules | None:
    """None unless they are rules that can be played."""
    plain = " ".join(text[:400].lower().replace("-", " ").split())
    named = {name.lower(): rules for name, rules in PRESETS.items()} | {"standard": STANDARD}
    if not (found := _SPELLED_OUT.fullmatch(plain)):
        return named.get(plain)
    wilds, values, *numbers = found.groups()
    rules = HouseRules(tuple(wilds.upper().split()), tuple(map(int, values.split())), *map(int, numbers))
    return None if rules.problems() else rules

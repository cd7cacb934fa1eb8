"""House rules in one cell: a preset's name, or every setting spelled out."""

from scorekeeper.rules.house_rules import PRESETS, STANDARD, HouseRules


def write_rules(rules: HouseRules) -> str:
    return rules.name if rules.name in PRESETS else rules.to_text()


def read_rules(text: str) -> HouseRules | None:
    """Return the rules that the text names or spells out, or None unless they can be played."""
    plain = " ".join(text[:400].lower().replace("-", " ").split())
    named = {name.lower(): rules for name, rules in PRESETS.items()} | {"standard": STANDARD}
    try:
        rules = named.get(plain) or HouseRules.from_text(plain)
    except ValueError:
        return None
    return None if rules.problems() else rules

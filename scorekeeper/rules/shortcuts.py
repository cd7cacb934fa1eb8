"""The rows of buttons on the house rules form. Each button stands for the usual answers to some boxes."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from .cards import RANKS
from .house_rules import PRESETS, HouseRules
from .rule_changes import VALUE_BOXES, apply_changes, changes_from_preset, with_hands

OTHER = "other"  # the last button of each row, which leaves the answer to the row's boxes
ROWS = {
    "direction": ("wilds",),
    "length": ("hands",),
    "scale": tuple(VALUE_BOXES),
    "extra": ("multipliers",),
}
QUICK_HANDS = PRESETS["Quick"].hands
SCALES = {
    "tens": PRESETS["Kings"].values,
    "rising": tuple(range(1, 14)),
    "high ace": (15, *range(2, 14)),
}


def wild_orders(preset: HouseRules) -> dict[str, tuple[str, ...]]:
    """Return a preset's wilds going up, down, and up and down with the top rank played once."""
    up = preset.wilds
    return {"up": up, "down": up[::-1], "up and down": up + up[-2::-1]}


def apply_buttons(preset: HouseRules, typed: Mapping[str, Any], buttons: Mapping[str, str]) -> HouseRules:
    """Return the preset with these buttons pressed, and the values that were read from the other boxes."""
    typed = dict(typed)
    if buttons.get("length") == "quick":
        typed["hands"] = QUICK_HANDS
    if scale := SCALES.get(buttons.get("scale", "")):
        typed |= dict(zip(VALUE_BOXES, scale, strict=True))
    if order := wild_orders(preset).get(buttons.get("direction", "")):
        typed["wilds"] = with_hands(replace(preset, wilds=order), typed.get("hands", len(order))).wilds
    rules = apply_changes(preset, typed)
    return replace(rules, multipliers=((rules.hands, 2),)) if buttons.get("extra") == "last" else rules


def buttons_and_boxes(preset: HouseRules, rules: HouseRules) -> dict[str, str]:
    """Return each row's button, and the text of the fewest boxes, that turn the preset into these rules."""
    found = changes_from_preset(preset, rules)
    direction = OTHER
    for name, order in wild_orders(preset).items():
        if with_hands(replace(preset, wilds=order), rules.hands).wilds == rules.wilds:
            direction = name
            found = {box: text for box, text in found.items() if box not in ("wilds", "hands")}
            found |= {"hands": str(rules.hands)} if rules.hands != len(order) else {}
            break
    held = [at for at, rank in enumerate(RANKS) if rules.deck.copies(rank)]
    scales = (name for name, scale in SCALES.items() if all(scale[at] == rules.values[at] for at in held))
    extras = {(): "none", ((rules.hands, 2),): "last"}
    return found | {
        "direction": direction,
        "length": {None: "full", str(QUICK_HANDS): "quick"}.get(found.get("hands"), OTHER),
        "scale": next(scales, OTHER),
        "extra": extras.get(rules.multipliers, OTHER),
    }

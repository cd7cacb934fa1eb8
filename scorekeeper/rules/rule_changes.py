"""Changing a preset's rules through the boxes of the form.

A change to a preset is text under the name of its box: a field's name, "hands", or "value_A" to "value_K".
"""

from collections.abc import Mapping
from dataclasses import replace
from itertools import cycle, islice
from typing import Any

from .cards import JOKER, RANKS
from .fields import CARD_VALUE, FIELDS, HANDS, CardValuesRule, RuleField
from .house_rules import PRESETS, STANDARD, HouseRules

_FEW_CHANGES = 3
_LEADING = ("wilds", "wild_value", "deck_kind", "growing_deal")  # rules that decide what an empty box means
VALUE_BOXES = {f"value_{rank}": replace(CARD_VALUE, label=rank) for rank in RANKS}
BOXES: dict[str, RuleField] = (
    {"hands": HANDS}
    | {each.name: each for each in FIELDS if not isinstance(each, CardValuesRule)}
    | VALUE_BOXES
)


def preset_of(rules: HouseRules) -> HouseRules:
    """Return the preset that the rules were made from, or the nearest one if they do not say."""
    if rules.preset in PRESETS:
        return PRESETS[rules.preset]
    alike = [preset for preset in PRESETS.values() if preset.deck_kind == rules.deck_kind]
    nearest = min(alike or [STANDARD], key=lambda preset: len(changes_from_preset(preset, rules)))
    return nearest if len(changes_from_preset(nearest, rules)) <= _FEW_CHANGES else (alike or [STANDARD])[0]


def with_hands(rules: HouseRules, hands: int) -> HouseRules:
    """Return the rules cut short or carried on to that many hands.

    A climb or a countdown of wilds goes on round the ranks. One that has turned at the king goes on
    down and up again. Any other order repeats. A hand that is cut off loses its multiplier.
    """
    rules = replace(rules, multipliers=tuple(pair for pair in rules.multipliers if pair[0] <= hands))
    climb = RANKS[RANKS.index(rules.wilds[0]) :]
    for ranks in (rules.deck.ranks, rules.deck.ranks[::-1], climb + climb[-2:0:-1]):
        if rules.wilds[0] in ranks:
            at = ranks.index(rules.wilds[0])
            if _repeat(ranks[at:] + ranks[:at], rules.hands) == rules.wilds:
                return replace(rules, wilds=_repeat(ranks[at:] + ranks[:at], hands))
    return replace(rules, wilds=_repeat(_shortest_pattern(rules.wilds), hands))


def _repeat(wilds: tuple[str, ...], hands: int) -> tuple[str, ...]:
    """Return the wilds, repeated or cut to that many hands."""
    return tuple(islice(cycle(wilds), hands))


def _shortest_pattern(wilds: tuple[str, ...]) -> tuple[str, ...]:
    """Return the shortest order that, repeated, gives these wilds."""
    return next(
        wilds[:size] for size in range(1, len(wilds) + 1) if _repeat(wilds[:size], len(wilds)) == wilds
    )


def box_texts(rules: HouseRules) -> dict[str, str]:
    """Return the text of every box, as if each rule had been typed."""
    values = {"hands": rules.hands} | vars(rules) | dict(zip(VALUE_BOXES, rules.values, strict=True))
    return {name: box.to_text(values[name]) for name, box in BOXES.items()}


def changes_from_preset(preset: HouseRules, rules: HouseRules) -> dict[str, str]:
    """Return the text of the fewest boxes that make `apply_changes` turn the preset into these rules."""
    leading = {name: getattr(rules, name) for name in _LEADING}
    usual = box_texts(apply_changes(preset, leading))
    usual |= {name: box_texts(preset)[name] for name in (*_LEADING, "hands")}
    found = {name: text for name, text in box_texts(rules).items() if text != usual[name]}
    if rules.wilds == with_hands(preset, rules.hands).wilds:
        found.pop("wilds", None)
    else:
        pattern = _shortest_pattern(rules.wilds)
        repeats = 2 * len(pattern) <= rules.hands
        found |= {"wilds": " ".join(pattern if repeats else rules.wilds), "hands": str(rules.hands)}
        if not repeats:
            del found["hands"]
    return found


def apply_changes(preset: HouseRules, typed: Mapping[str, Any]) -> HouseRules:
    """Return the preset with the values that were read from the boxes."""
    rules = replace(preset, **{each.name: typed[each.name] for each in FIELDS if each.name in typed})
    if "wilds" in typed:
        rules = replace(rules, wilds=_repeat(rules.wilds, typed.get("hands", rules.hands)))
    else:
        rules = replace(rules, wilds=with_hands(preset, typed.get("hands", preset.hands)).wilds)
    if "cards_dealt" not in typed:
        rules = _deal_by_first_wild(preset, rules)
    # A value for a card that the deck lacks is dropped, or equal games would not pool.
    values = tuple(
        typed.get(name, usual) if rules.deck.copies(rank) else usual
        for name, rank, usual in zip(VALUE_BOXES, RANKS, preset.values, strict=True)
    )
    follows_wild = rules.wild_value if preset.joker_value == preset.wild_value else None
    joker = typed.get("joker_value", follows_wild) if rules.deck.copies(JOKER) else None
    return replace(rules, values=values, joker_value=joker or preset.joker_value)


def _deal_by_first_wild(preset: HouseRules, rules: HouseRules) -> HouseRules:
    """Return the rules with a growing deal that gives each wild as many cards as the preset would."""
    above = RANKS.index(rules.wilds[0]) - RANKS.index(preset.wilds[0])
    moved = replace(rules, cards_dealt=preset.cards_dealt + above)
    return moved if above > 0 and moved.deal_follows_wild else rules

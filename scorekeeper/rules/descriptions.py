"""House rules put into words."""

import re
from collections.abc import Sequence
from itertools import groupby, pairwise

from .cards import RANKS
from .decks import DECKS
from .fields import ChoiceRule
from .house_rules import PRESETS, HouseRules
from .rule_changes import BOXES, VALUE_BOXES, changes_from_preset, preset_of
from .shortcuts import OTHER, buttons_and_boxes

_MOST_NAMED = 2
# How a title words a change. A rule that is on or off goes by its word in the table of fields.
_PHRASES = {
    "hands": "{} hands",
    "wilds": "own wilds",
    "direction": "wilds {}",
    "wild_value": "wilds {}",
    "joker_value": "jokers {}",
    "cards_dealt": "{} cards",
    "decks": "{} decks",
    "deck_kind": "{}",
    "going_out": "going out {}",
    "multipliers": "own multipliers",
    "extra": "last hand double",
    "ends_at": "ends at {}",
}
_SWITCHES = [box.word for name, box in BOXES.items() if isinstance(box, ChoiceRule) and name not in _PHRASES]
_ANY_PHRASE = "|".join(
    [
        *(phrase.format(r"(-?\d+|usual|auto|down|up and down)") for phrase in _PHRASES.values()),
        *(f"(no )?{word}" for word in _SWITCHES),
        *DECKS,
        "own values|1 hand|1 deck",
    ]
)
# Whatever `automatic_name` can return, and the number that it gets where that name is taken.
_AUTOMATIC_NAME = re.compile(rf"({'|'.join(PRESETS)})(, ({_ANY_PHRASE}))+( and more)?( \(\d+\))?")


def rules_title(rules: HouseRules) -> str:
    """Return the rules' name, or else one such as "Benny, 2 decks" or "Kings, 9 hands, own values"."""
    if rules.saved_as and not is_unnamed(rules):
        return rules.saved_as
    return rules.same_preset or automatic_name(rules)


def is_unnamed(rules: HouseRules) -> bool:
    """Return whether the rules were saved under a name that Kings made up, because nobody gave one."""
    return bool(_AUTOMATIC_NAME.fullmatch(rules.saved_as))


def automatic_name(rules: HouseRules) -> str:
    """Return the name of the rules' preset, followed by the first things that differ from it."""
    preset = preset_of(rules)
    changes, buttons = changes_from_preset(preset, rules), buttons_and_boxes(preset, rules)
    if "wilds" in changes and buttons["direction"] != OTHER:
        changes = {"direction": buttons["direction"]} | {
            name: buttons[name] for name in BOXES if name in buttons
        }
    if buttons["extra"] == "last":
        changes = {"extra" if name == "multipliers" else name: text for name, text in changes.items()}
    phrases = list(dict.fromkeys(_describe_change(name, text) for name, text in changes.items()))
    more = " and more" if len(phrases) > _MOST_NAMED else ""
    return ", ".join([preset.name, *phrases[:_MOST_NAMED]]) + more


def _describe_change(name: str, text: str) -> str:
    """Return a phrase for one changed box, such as "9 hands" or "no extra card"."""
    if name in _PHRASES:
        return _PHRASES[name].format(text).removesuffix("s" if text == "1" else "")
    if name in VALUE_BOXES:
        return "own values"
    return BOXES[name].word if text == "yes" else f"no {BOXES[name].word}"


def rules_outline(rules: HouseRules) -> str:
    """Return a line that tells rule sets apart, such as "13 hands of 7 cards. Wild: A up to K, worth 20."."""
    first, last = min(rules.deals), max(rules.deals)
    cards = first if first == last else f"{first} to {last}"
    worth = f", worth {rules.wild_value}" if rules.wild_value else ""
    jokers = f"Jokers {rules.joker_value}." if rules.joker_value != rules.wild_value else ""
    sentences = (
        f"{rules.hands} hand{'s' * (rules.hands != 1)} of {cards} cards.",
        f"Wild: {describe_wilds(rules)}{worth}.",
        jokers if rules.deck.jokers else "No jokers.",
        "Own card values." if rules.values != preset_of(rules).values else "",
        f"Going out takes {-rules.going_out} off." if rules.going_out else "",
        *(
            f"Hand {hand} counts double." if times == 2 else f"Hand {hand} counts {times} times."
            for hand, times in rules.multipliers
        ),
        f"A total of {rules.ends_at} ends the game." if rules.ends_at else "",
        "The ace may be high." if rules.ace_high else "",
    )
    return " ".join(filter(None, sentences))


def describe_wilds(rules: HouseRules) -> str:
    """Return the order of wilds, such as "A up to K, then A". Ranks out of order are listed."""
    stretches: list[str] = []
    left = rules.wilds
    while left:
        length, word = max((_stretch_length(left, 1), "up"), (_stretch_length(left, -1), "down"))
        length = length if length >= 3 else 1
        stretches.append(f"{left[0]} {word} to {left[length - 1]}" if length > 1 else left[0])
        left = left[length:]
    return (", then " if len(stretches) == 2 else ", ").join(stretches)


def _stretch_length(wilds: Sequence[str], step: int) -> int:
    """Return how many of the first wilds go up (`step` 1) or down (-1) by one rank at a time."""
    first = RANKS.index(wilds[0])
    return next((at for at, wild in enumerate(wilds) if RANKS.index(wild) != first + at * step), len(wilds))


def value_bands(rules: HouseRules, wild: str = "") -> list[tuple[str, str]]:
    """Return ranks that score alike, leaving out `wild`: ("2 to 10", "face value"), ("J, Q, K", "10")."""
    ranks = rules.deck.ranks
    worth = dict(zip(RANKS, map(str, rules.values), strict=True))
    for pair in pairwise(ranks):
        if all(worth[rank] in (rank, "face value") for rank in pair):
            worth |= dict.fromkeys(pair, "face value")
    bands = [(_name_ranks(list(band), wild), points) for points, band in groupby(ranks, worth.__getitem__)]
    return [(band, points) for band, points in bands if band]


def _name_ranks(ranks: list[str], wild: str) -> str:
    """Return a row of ranks without the wild, such as "2 to 6, 8, 9, 10"."""
    at = ranks.index(wild) if wild in ranks else len(ranks)
    sides = (ranks[:at], ranks[at + 1 :])
    return ", ".join(
        f"{side[0]} to {side[-1]}" if len(side) > 3 else ", ".join(side) for side in sides if side
    )

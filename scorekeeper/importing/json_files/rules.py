"""The house rules of a game in a JSON export: as it states them, or the preset that fits its hands."""

from dataclasses import replace
from functools import lru_cache

from scorekeeper.importing.reading import Reading, quoted
from scorekeeper.models.group import MAX_RULES_NAME
from scorekeeper.rules.descriptions import rules_title
from scorekeeper.rules.house_rules import PRESETS, HouseRules
from scorekeeper.rules.names import clean_text
from scorekeeper.rules.refusals import Refused

from .values import Object, field


def read_rules(game: Object, hands: dict[int, Object], reading: Reading) -> HouseRules:
    if game.get("rules") is not None:
        options = [stated_rules(game)]
    else:
        options = [reading.choices.rules] if reading.choices.rules else list(PRESETS.values())
        reading.found.setdefault("rules", set())
        if game.get("winners") and hands:  # the game is over, so it has no more hands than these
            options.sort(key=lambda rules: rules.hands != len(hands))
    for rules in options:
        if not _misfit(rules, hands):
            reading.found.get("rules", set()).add(rules_title(rules))
            return rules
    raise Refused(_misfit(options[0], hands))


def _misfit(rules: HouseRules, hands: dict[int, Object]) -> str:
    for number, hand in hands.items():
        if number > rules.hands:
            return f"There is no hand {number}: the game has {rules.hands}."
        wild = rules.wilds[number - 1]
        if hand.get("wild") is not None and str(hand["wild"]).upper() != wild:
            return f"Hand {number}’s wild is {quoted(str(hand['wild']))}, but its rules say {wild}."
    return ""


def stated_rules(owner: Object) -> HouseRules:
    """Read the rules of a game or of a saved set, with their names. Raises Refused."""
    preset = field(owner, "preset", str, "")
    name = clean_text(field(owner, "rules_name", str, ""), "The name of a rule set", MAX_RULES_NAME)
    try:
        rules = HouseRules.from_dict(field(owner, "rules", dict))
    except ValueError as error:
        raise Refused(str(error)) from None
    return _playable(rules, preset if preset in PRESETS else "", name)


@lru_cache(maxsize=64)
def _playable(rules: HouseRules, preset: str, name: str) -> HouseRules:
    """The names are arguments because rules that differ only in them are equal, and would share an entry."""
    if problems := rules.problems():
        raise Refused(" ".join(problems.values()))
    return replace(rules, preset=preset, saved_as=name)

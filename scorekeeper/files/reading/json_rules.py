"""The house rules of a game in a JSON export: as it states them, or the preset that fits its hands."""

from functools import lru_cache

from scorekeeper.rules.house_rules import PRESETS, HouseRules
from scorekeeper.rules.refusals import Refused

from .findings import Reading, quoted
from .json_values import Object, field


def read_rules(game: Object, hands: dict[int, Object], reading: Reading) -> HouseRules:
    if game.get("rules") is not None:
        options = [_stated_rules(field(game, "rules", dict))]
    else:
        options = [reading.choices.rules] if reading.choices.rules else list(PRESETS.values())
        reading.found.setdefault("rules", set())
        if game.get("winners"):  # the game is over, so it has no more hands than these
            options.sort(key=lambda rules: rules.hands != len(hands))
    for rules in options:
        if not _misfit(rules, hands):
            reading.found.get("rules", set()).add(rules.name)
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


def _stated_rules(stated: Object) -> HouseRules:
    try:
        return _playable(HouseRules.from_dict(stated))
    except ValueError as error:
        raise Refused(str(error)) from None


@lru_cache(maxsize=64)
def _playable(rules: HouseRules) -> HouseRules:
    if problems := rules.problems():
        raise Refused(" ".join(problems.values()))
    return rules

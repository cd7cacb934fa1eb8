"""The house rules of a game in a JSON export: as it states them, or the preset that fits its hands."""

from functools import lru_cache

from scorekeeper.rules.cards import RANKS
from scorekeeper.rules.house_rules import MAX_HANDS, PRESETS, RULES_VERSION, HouseRules
from scorekeeper.rules.refusals import Refused

from .findings import Reading, quoted
from .json_values import Object, field, items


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
    if field(stated, "version", int) != RULES_VERSION:
        raise Refused("Its house rules come from a newer release of Kings.")
    values = tuple(field(field(stated, "values", dict), rank, int) for rank in RANKS)
    numbers = [field(stated, key, int) for key in ("wild_value", "joker_value", "cards_dealt", "decks")]
    return _playable(HouseRules(tuple(items(stated, "wilds", str)[: MAX_HANDS + 1]), values, *numbers))


@lru_cache(maxsize=64)
def _playable(rules: HouseRules) -> HouseRules:
    if problems := rules.problems():
        raise Refused(" ".join(problems.values()))
    return rules

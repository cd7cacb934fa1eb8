"""A rule set as data for the phone, which knows no rules. static/js/core/types.ts has its shape."""

from functools import lru_cache
from typing import Any

from django.utils.translation import get_language

from scorekeeper.rules.cards import JOKER, RANKS, SUITS, Card, plural
from scorekeeper.rules.descriptions import is_unnamed, rules_outline, rules_title
from scorekeeper.rules.game_rules import rematch_name, with_two_decks
from scorekeeper.rules.house_rules import MAX_PLAYERS, OPTIONS_OF_KINGS, STANDARD, HouseRules
from scorekeeper.rules.refusals import Refused
from scorekeeper.rules.score_parsing import max_points
from scorekeeper.rules.seating import check_table_size
from scorekeeper.rules.tables import max_table_size


def schedule(rules: HouseRules) -> dict[str, Any]:
    """Return a rule set as JSON data: its names, its deck, and each hand's wild, deal and card values."""
    return {
        "name": rules.name,
        "title": rules_title(rules),
        "preset": rules.preset,
        "saved_as": rules.saved_as,
        "again": rematch_name(rules),
        **_schedule_without_names(rules, get_language()),
    }


def offered_rules(rules: HouseRules) -> dict[str, Any]:
    """Return a schedule with what New game says of it, and what a second deck would change."""
    offer = _offer(rules) | {
        "unnamed": is_unnamed(rules),
        "option_of": STANDARD.name if rules.name in OPTIONS_OF_KINGS else "",
    }
    if doubled := with_two_decks(rules, max_table_size(rules) + 1):
        offer["two_decks"] = {name: value for name, value in _offer(doubled).items() if value != offer[name]}
    return offer


def _offer(rules: HouseRules) -> dict[str, Any]:
    """Return a schedule with its line, the seats at one table, and why other tables cannot play it."""
    offer = {"line": rules_outline(rules), "room": max_table_size(rules), "problems": _table_problems(rules)}
    return schedule(rules) | offer


def _table_problems(rules: HouseRules) -> list[str]:
    """Return why 0, 1, 2, ... players cannot start a game, or "" where they can. The last is for any more."""
    problems = []
    for players in range(MAX_PLAYERS + 2):
        try:
            check_table_size(rules, players)
            problems.append("")
        except Refused as refusal:
            problems.append(str(refusal))
    return problems


@lru_cache(maxsize=64)
def _schedule_without_names(rules: HouseRules, language: str) -> dict[str, Any]:
    """Return the part of a schedule that can be cached, by language. Equal rules may have different names."""
    hands = range(1, rules.hands + 1)
    any_card = {rank: Card(rank) for rank in (*RANKS, JOKER)} | {suit: Card("K", suit) for suit in SUITS}
    return {
        "key": rules.key,
        "stored": rules.to_dict(),
        "max_points": max_points(rules),
        "most_players": rules.most_players,
        "lacks": {name: lacks for name, card in any_card.items() if (lacks := rules.deck.lacks(card))},
        "last_turn": rules.last_turn,
        "going_out": rules.going_out,
        "multipliers": dict(rules.multipliers),
        "ends_at": rules.ends_at,
        "dealer_takes_extra": rules.dealer_takes_extra,
        "decks": [rules.decks_for(players) for players in range(MAX_PLAYERS + 1)],
        "cards": [
            {"rank": rank, "plural": plural(rank), "copies": rules.deck.copies(rank)}
            for rank in rules.card_values(1)
        ],
        "hands": [
            {
                "wild": rules.wild(hand),
                "dealt": rules.dealt(hand),
                "values": [*rules.card_values(hand).values()],
            }
            for hand in hands
        ],
    }

"""The rules and the game as data, so the page can go on without the server. See static/js/game/state.js."""

from functools import lru_cache
from typing import Any

from scorekeeper.rules.cards import JOKER, RANKS, parse_cards, plural
from scorekeeper.rules.deck_checks import reach
from scorekeeper.rules.entry import max_points
from scorekeeper.rules.house_rules import HouseRules
from scorekeeper.rules.labels import labels
from scorekeeper.rules.seating import FIRST_JOINER_NUMBER
from scorekeeper.rules.sheet import Sheet

from .board import LABEL_WIDTH, wild_in_words


@lru_cache(maxsize=64)
def pad_rules(rules: HouseRules) -> dict[str, Any]:
    """The part that never changes during a game."""
    return {
        "cardsDealt": rules.cards_dealt,
        "maxPoints": max_points(rules),
        "cards": [
            {"rank": rank, "plural": plural(rank), "copies": rules.copies(rank)} for rank in (*RANKS, JOKER)
        ],
        "hands": [_hand_rules(rules, hand) for hand in range(1, rules.hands + 1)],
    }


def _hand_rules(rules: HouseRules, hand: int) -> dict[str, Any]:
    wild, possible = rules.wild(hand), reach(rules, hand)
    return {
        "wild": wild,
        "headline": wild_in_words(wild),
        "worth": wild_worth(rules, hand),
        "values": rules.card_values(hand),
        "ceilings": possible.ceilings,
        "holes": sorted(possible.holes),
    }


def wild_worth(rules: HouseRules, hand: int) -> str:
    wilds = plural(rules.wild(hand)).capitalize()
    if rules.wild_value == rules.joker_value:
        return f"{wilds} and jokers count {rules.wild_value}"
    return f"{wilds} count {rules.wild_value}, jokers {rules.joker_value}"


def live_state(sheet: Sheet, *, hidden: bool) -> dict[str, Any]:
    if hidden:
        return {"seats": [], "dealers": [], "scores": {}}
    label = labels(sheet, LABEL_WIDTH)
    return {
        "seats": [
            {
                "number": seat.number,
                "name": seat.name,
                "label": label[seat.number],
                "firstHand": seat.first_hand,
                "lastHand": seat.last_hand,
                "start": sheet.start(seat),
                "joined": seat.number >= FIRST_JOINER_NUMBER,
            }
            for seat in sheet.seats
        ],
        "dealers": [sheet.dealer(hand).number for hand in sheet.hands],
        "scores": {
            f"{hand}:{seat}": {
                "points": score.points,
                "cards": [card.rank for card in parse_cards(score.cards)],
            }
            for (hand, seat), score in sheet.scores.items()
        },
    }

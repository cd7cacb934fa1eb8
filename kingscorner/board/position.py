"""The cards as the person sees them, and where each may go."""

from collections.abc import Callable
from typing import Any

from kingscorner.match import PERSON
from kingscorner.rules import PILES, SIDES, Card, Game, Table
from kingscorner.rules.cards import Cards, card_names
from kingscorner.rules.moves import takes_card, takes_pile


def describe_position(table: Table) -> dict[str, Any]:
    """Return the piles, the person's hand, and only the sizes of the stock and the other hands."""
    return {
        "counts": [len(hand) for hand in table.hands],
        "hand": card_names(table.hands[PERSON]),
        "piles": {name: card_names(pile) for name, pile in table.piles.items()},
        "stock": len(table.stock),
    }


def legal_destinations(game: Game) -> dict[str, Any]:
    """Return where each card in sight may go, both from the hand and at the bottom of a pile.

    A list of moves would go stale with the first one, and the page must offer the second before the server
    has answered. These stay true for the whole turn, and the page only looks them up.
    """
    in_sight = sorted(sum(game.view.piles.values(), game.view.hand))  # playing and undoing never change these
    return {
        "cards": {str(card): _destinations(takes_card, card, in_sight) for card in in_sight},
        "piles": {str(card): _destinations(takes_pile, card, in_sight) for card in in_sight},
        "movable": SIDES,
    }


def _destinations(takes: Callable[[str, Cards, Card], bool], card: Card, in_sight: list[Card]) -> list[str]:
    """Return the cards that `card` may go on, then the piles that it may start when they are empty."""
    on_cards = [str(top) for top in in_sight if card.fits(top)]
    return on_cards + [name for name in PILES if takes(name, (), card)]

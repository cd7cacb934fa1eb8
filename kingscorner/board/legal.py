"""The legal moves, in a form that stays true for the whole turn.

A plain list would go stale with the first move, and the board must offer the second before the server has
answered. So each card in sight is listed with its landings: the top cards it may go on, and the piles it may
start when they are empty. The board only looks them up.
"""

from collections.abc import Callable
from typing import Any

from kingscorner.rules import PILES, SIDES, Card, Game
from kingscorner.rules.cards import Cards
from kingscorner.rules.moves import takes_card, takes_pile


def legal_landings(game: Game) -> dict[str, Any]:
    in_sight = sorted(sum(game.view.piles.values(), game.view.hand))  # playing and undoing never change these
    return {
        "cards": {str(card): _landings(takes_card, card, in_sight) for card in in_sight},
        "piles": {str(card): _landings(takes_pile, card, in_sight) for card in in_sight},
        "movable": SIDES,
    }


def _landings(takes: Callable[[str, Cards, Card], bool], card: Card, in_sight: list[Card]) -> list[str]:
    on_cards = [str(top) for top in in_sight if card.fits(top)]
    return on_cards + [name for name in PILES if takes(name, (), card)]

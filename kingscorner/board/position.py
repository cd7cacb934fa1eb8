"""The cards on a table, as the person sees them."""

from typing import Any

from kingscorner.match import PERSON
from kingscorner.rules import Table
from kingscorner.rules.cards import card_names


def position(table: Table) -> dict[str, Any]:
    return {
        "counts": [len(hand) for hand in table.hands],
        "hand": card_names(table.hands[PERSON]),
        "piles": {name: card_names(pile) for name, pile in table.piles.items()},
        "stock": len(table.stock),
    }

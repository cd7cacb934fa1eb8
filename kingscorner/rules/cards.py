"""The 52 cards, their notation, and what they cost when left in a hand."""

from collections.abc import Iterable
from typing import NamedTuple

RANKS = ("A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K")
SUITS = "SCHD"
KING = 13
KING_PENALTY = 10


class Card(NamedTuple):
    rank: int
    suit: str

    def __str__(self) -> str:
        return RANKS[self.rank - 1] + self.suit

    @staticmethod
    def parse(text: str) -> "Card":
        """Return the card written like "10H". Raise ValueError for anything else."""
        if text not in _BY_NAME:
            raise ValueError(f"{text!r} is not a card: write a rank and a suit, such as 10H or KS.")
        return _BY_NAME[text]

    @property
    def red(self) -> bool:
        return self.suit in "HD"

    def fits(self, top: "Card") -> bool:
        """Return whether this card may go on `top`: one rank lower, and of the other colour."""
        return self.rank == top.rank - 1 and self.red != top.red


Cards = tuple[Card, ...]

DECK: Cards = tuple(Card(rank, suit) for rank in range(1, KING + 1) for suit in SUITS)
_BY_NAME = {str(card): card for card in DECK}


def parse_cards(names: Iterable[str]) -> Cards:
    return tuple(map(Card.parse, names))


def card_names(cards: Iterable[Card]) -> list[str]:
    """Return each card's name, such as "10H", as `parse_cards` reads it."""
    return [str(card) for card in cards]


def penalty(cards: Iterable[Card]) -> int:
    """Return the points for holding these cards when a hand ends: 10 for a king, 1 for any other."""
    return sum(KING_PENALTY if card.rank == KING else 1 for card in cards)

"""Playing cards and how people write them."""

import re
from collections.abc import Iterable
from dataclasses import dataclass

RANKS = ("A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K")
JOKER = "joker"
SUITS = {"C": "♣", "D": "♦", "H": "♥", "S": "♠"}
JOKERS_PER_DECK = 2
DECK_SIZE = len(RANKS) * len(SUITS) + JOKERS_PER_DECK

_WORDS = {"A": "ace", "J": "jack", "Q": "queen", "K": "king", JOKER: JOKER}
_RANK_SPELLINGS = (
    {rank.lower(): rank for rank in RANKS}
    | {word: rank for rank, word in _WORDS.items()}
    | {"jk": JOKER, "*": JOKER, "★": JOKER}
)
_SUIT_SPELLINGS = {spelling: suit for suit, sign in SUITS.items() for spelling in (suit.lower(), sign)}


@dataclass(frozen=True)
class Card:
    """Scoring needs only the rank, so the suit may be unknown."""

    rank: str
    suit: str | None = None

    def __str__(self) -> str:
        return self.rank + (self.suit or "")

    def is_wild(self, wild: str) -> bool:
        return self.rank in (wild, JOKER)


def parse_cards(text: str) -> tuple[Card, ...]:
    """Read cards such as "Q 7 joker" or "5H, 10♠". Raises ValueError naming the first that is no card."""
    # Phones add U+FE0F after a suit sign to draw it as an emoji.
    return tuple(_parse_card(word) for word in re.findall(r"[^\s,+\ufe0f]+", text))


def _parse_card(word: str) -> Card:
    spelling = word.lower()
    if spelling in _RANK_SPELLINGS:
        return Card(_RANK_SPELLINGS[spelling])
    rank, suit = _RANK_SPELLINGS.get(spelling[:-1]), _SUIT_SPELLINGS.get(spelling[-1])
    if rank and suit and rank != JOKER:
        return Card(rank, suit)
    raise ValueError(f"“{word[:20]}” is not a card.")


def write_cards(cards: Iterable[Card]) -> str:
    return " ".join(map(str, cards))


def plural(rank: str) -> str:
    """ "aces", "7s", "jokers"."""
    return _WORDS.get(rank, rank) + "s"

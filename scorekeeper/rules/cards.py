"""Playing cards and how people write them."""

import re
from collections.abc import Iterable
from dataclasses import dataclass

RANKS = ("A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K")
JOKER = "joker"
SUITS = {"C": "♣", "D": "♦", "H": "♥", "S": "♠", "*": "★"}
SUIT_NAMES = {"C": "clubs", "D": "diamonds", "H": "hearts", "S": "spades", "*": "stars"}

_WORDS = {"A": "ace", "J": "jack", "Q": "queen", "K": "king", JOKER: JOKER}
_NUMBERS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_RANK_WORDS = {word: rank for rank, word in _WORDS.items()} | dict(zip(_NUMBERS[1:], RANKS[1:], strict=False))
_RANK_SPELLINGS = (
    {rank.lower(): rank for rank in RANKS} | _RANK_WORDS | dict.fromkeys(("jk", "*", "★"), JOKER)
)
_PLURALS = {word + ("es" if word == "six" else "s"): rank for word, rank in _RANK_WORDS.items()}
_COUNTS = {spelling: count for count, word in enumerate(_NUMBERS, start=1) for spelling in (word, str(count))}
_SUIT_SPELLINGS = {spelling: suit for suit, sign in SUITS.items() for spelling in (suit.lower(), sign)}
_SUIT_WORDS = {name: suit for suit, name in SUIT_NAMES.items()}


@dataclass(frozen=True)
class Card:
    """A playing card. Scoring needs only the rank, so the suit may be unknown."""

    rank: str
    suit: str | None = None

    def __str__(self) -> str:
        return self.rank + (self.suit or "")

    def is_wild(self, wild: str) -> bool:
        """Return whether the card is a joker or has the rank `wild`."""
        return self.rank in (wild, JOKER)


def parse_cards(text: str) -> tuple[Card, ...]:
    """Read cards such as "Q 7 joker", "5H, 10♠" or "2 kings and 9 of clubs".

    Raises ValueError naming the first word that is no card.
    """
    # Phones add U+FE0F after a suit sign to draw it as an emoji.
    words = [word for word in re.findall(r"[^\s,+\ufe0f]+", text) if word.lower() != "and"]
    cards: list[Card] = []
    while words:
        first, second, third = [word.lower() for word in [*words[:3], "", ""][:3]]
        if first in _COUNTS and second in _PLURALS:
            cards += [Card(_PLURALS[second])] * _COUNTS[first]
            del words[:2]
        elif second == "of" and third in _SUIT_WORDS and _RANK_SPELLINGS.get(first) in RANKS:
            cards.append(Card(_RANK_SPELLINGS[first], _SUIT_WORDS[third]))
            del words[:3]
        else:
            cards.append(_parse_card(words.pop(0)))
    return tuple(cards)


def _parse_card(word: str) -> Card:
    """Return the card that one word spells, such as "10H" or "queen". Raise ValueError if it is none."""
    spelling = word.lower()
    if spelling in _RANK_SPELLINGS:
        return Card(_RANK_SPELLINGS[spelling])
    if spelling in _PLURALS:
        raise ValueError(f"Say how many {spelling}, as in “2 {spelling}”.")
    rank, suit = _RANK_SPELLINGS.get(spelling[:-1]), _SUIT_SPELLINGS.get(spelling[-1])
    if rank and suit and rank != JOKER:
        return Card(rank, suit)
    raise ValueError(f"“{word[:20]}” is not a card.")


def write_cards(cards: Iterable[Card]) -> str:
    """Return the cards as text that `parse_cards` reads back, such as "Q 7H joker"."""
    return " ".join(map(str, cards))


def plural(rank: str) -> str:
    """Return a rank's plural: "aces", "7s", "jokers"."""
    return _WORDS.get(rank, rank) + "s"

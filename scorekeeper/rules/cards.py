"""Playing cards and how people write them."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import groupby, pairwise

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
# With an apostrophe, "7's" can only be a plural. "7s" is also the 7 of spades.
_PLURALS |= {f"{rank.lower()}{mark}s": rank for rank in RANKS for mark in "'’"} | {"jks": JOKER}
_PLURALS_OR_SPADES = {f"{rank.lower()}s": rank for rank in RANKS}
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
    """Read cards such as "Q 7 joker", "5H, 10♠", "two 7s" or "2 kings and 9 of clubs".

    Raises ValueError naming the first word that is no card.
    """
    return tuple(card for phrase in _phrases(text) for card in _parse_phrase(phrase))


def _phrases(text: str) -> list[list[str]]:
    """Return the text's words, in the groups that commas, plus signs and "and" make."""
    # Phones add U+FE0F after a suit sign to draw it as an emoji.
    words = re.findall(r"[,+]|[^\s,+\ufe0f]+", text)
    groups = groupby(words, lambda word: word.lower() in (",", "+", "and"))
    return [list(phrase) for is_gap, phrase in groups if not is_gap]


def _parse_phrase(words: list[str]) -> Iterator[Card]:
    """Yield the cards of one phrase."""
    while words:
        first, second, third = [word.lower() for word in [*words[:3], "", ""][:3]]
        if several := _several(first, second):
            yield from several
            del words[:2]
        elif second == "of" and third in _SUIT_WORDS and _RANK_SPELLINGS.get(first) in RANKS:
            yield Card(_RANK_SPELLINGS[first], _SUIT_WORDS[third])
            del words[:3]
        else:
            yield _parse_card(words.pop(0))


def _several(count: str, cards: str) -> list[Card]:
    """Return the cards of two words such as "2 kings", "two 7s" or "one 7", or none for other words."""
    # "3 7S" is how a 3 and the 7 of spades are stored, so only a count in letters makes "7s" a plural.
    rank = _PLURALS.get(cards) or (count in _NUMBERS and _PLURALS_OR_SPADES.get(cards))
    rank = rank or (count == "one" and _RANK_SPELLINGS.get(cards))
    return [Card(rank)] * _COUNTS.get(count, 0) if rank else []


def reading_doubt(text: str) -> str:
    """Return how the first words that could mean two things, such as "3 7s", are read, or "" if none can."""
    for first, second in (pair for phrase in _phrases(text) for pair in pairwise(phrase)):
        is_tapped = (first, second) == ("A", JOKER)  # as `write_cards` spells an ace and a joker
        if not is_tapped and (other := _other_meaning(first.lower(), second.lower())):
            one, two = (
                card.rank + SUITS.get(card.suit or "", "") for card in parse_cards(f"{first},{second}")
            )
            return (
                f"“{first} {second}” was read as two cards, {one} and {two}. "
                f"If you meant “{write_cards(other)}”, type that. If not, put a comma between them."
            )
    return ""


def _other_meaning(first: str, second: str) -> list[Card]:
    """Return what two words that are read as two cards might also mean: "3 7s", "two 7" or "a king"."""
    if first == "a" and second in _RANK_WORDS:
        return [Card(_RANK_WORDS[second])]
    if first not in _COUNTS or first not in _RANK_SPELLINGS:
        return []
    if first in _NUMBERS:
        rank = None if second in _NUMBERS else _RANK_SPELLINGS.get(second)
    else:
        rank = _PLURALS_OR_SPADES.get(second)
    return [Card(rank)] * _COUNTS[first] if rank else []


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

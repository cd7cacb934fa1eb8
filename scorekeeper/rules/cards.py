"""Playing cards and how people write them."""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import lru_cache
from itertools import groupby, pairwise
from typing import NamedTuple

from .language import gettext as _
from .language import gettext_noop

RANKS = ("A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K")
JOKER = "joker"
SUITS = {"C": "♣", "D": "♦", "H": "♥", "S": "♠", "*": "★"}
SUIT_NAMES = {
    "C": gettext_noop("clubs"),
    "D": gettext_noop("diamonds"),
    "H": gettext_noop("hearts"),
    "S": gettext_noop("spades"),
    "*": gettext_noop("stars"),
}

_WORDS = {
    "A": gettext_noop("ace"),
    "J": gettext_noop("jack"),
    "Q": gettext_noop("queen"),
    "K": gettext_noop("king"),
    JOKER: gettext_noop("joker"),
}
_PLURAL_NAMES = {
    "A": gettext_noop("aces"),
    "2": gettext_noop("2s"),
    "3": gettext_noop("3s"),
    "4": gettext_noop("4s"),
    "5": gettext_noop("5s"),
    "6": gettext_noop("6s"),
    "7": gettext_noop("7s"),
    "8": gettext_noop("8s"),
    "9": gettext_noop("9s"),
    "10": gettext_noop("10s"),
    "J": gettext_noop("jacks"),
    "Q": gettext_noop("queens"),
    "K": gettext_noop("kings"),
    JOKER: gettext_noop("jokers"),
}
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
SUITED_LETTERS = frozenset(rank.lower() + suit for rank in RANKS for suit in _SUIT_SPELLINGS)
_SHORT_FORMS = SUITED_LETTERS | {rank.lower() for rank in RANKS} | {JOKER, "jk"}  # as in a list of cards
_NUMBERS_AND_JOKER = {*RANKS[1:10], JOKER}
_ONE, _PAIR = "one", "a pair of"
_COUNTING_WORDS = {"an": _ONE, _PAIR: _PAIR, "pair of": _PAIR}
_LONGEST_NAME = 3  # words

Glossary = Mapping[str, str]  # from `glossary_key` of a name to the English word or the card that it means
ENGLISH_ONLY: Glossary = {}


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


class _Word(NamedTuple):
    typed: str
    meaning: str  # in lower-case English


def parse_cards(text: str, glossary: Glossary = ENGLISH_ONLY) -> tuple[Card, ...]:
    """Read cards such as "Q 7 joker", "5H, 10♠", "two 7s", "a king" or "2 kings and 9 of clubs".

    A `glossary` adds the words of another language. Raises ValueError naming the first word that is no card.
    """
    return tuple(card for phrase in _phrases(text, glossary) for card in _parse_phrase(phrase))


def _phrases(text: str, glossary: Glossary) -> list[list[_Word]]:
    """Return the text's words, in the groups that commas, plus signs and "and" make."""
    groups = groupby(_words(text, glossary), lambda word: word.meaning in (",", "+", "and"))
    return [_with_articles(list(phrase)) for is_gap, phrase in groups if not is_gap]


def _with_articles(words: list[_Word]) -> list[_Word]:
    """Return a phrase in which "a" means "one" wherever it is not an ace.

    It does before a name, as in "a king". Before a number or "joker" it must be a small letter, since "A 7"
    is how tapped cards are written, and the phrase must not be a list such as "a 2 3".
    """
    meanings = [*(word.meaning for word in words), "", ""]
    found = list(words)
    for at, word in enumerate(words):
        card, following = meanings[at + 1 : at + 3]
        if word.meaning != "a" or _several(card, following):
            continue
        is_article = (
            (word.typed == "a" and not _is_list(words)) if card in _NUMBERS_AND_JOKER else card in _RANK_WORDS
        )
        if is_article:
            found[at] = word._replace(meaning=_ONE)
    return found


def _is_list(words: list[_Word]) -> bool:
    """Return whether a phrase has a card in short that no word counts, as the 3 is in "a 2 3"."""
    meanings = ["", *(word.meaning for word in words), ""]
    for before, word, after in zip(meanings, meanings[1:], meanings[2:], strict=False):
        is_counted = before in (_PAIR, *_NUMBERS) or (before == "a" and word in _NUMBERS_AND_JOKER)
        is_count = after in _PLURALS or (word == "a" and after in {*_NUMBERS_AND_JOKER, *_RANK_WORDS})
        if word in _SHORT_FORMS and not (is_counted or is_count):
            return True
    return False


def _words(text: str, glossary: Glossary) -> Iterator[_Word]:
    """Yield the text's words. A name in the glossary, such as "reina de picas", counts as one."""
    # Phones add U+FE0F after a suit sign to draw it as an emoji.
    left = re.findall(r"[,+]|[^\s,+\ufe0f]+", text)
    known = {**_COUNTING_WORDS, **glossary}
    has_letters = any(word.lower() in SUITED_LETTERS and word.lower() not in known for word in left)
    while left:
        size = _LONGEST_NAME
        while size > 1 and glossary_key(" ".join(left[:size])) not in known:
            size -= 1
        typed = " ".join(left[:size])
        # The Spanish "as" is the ace of spades only in capitals, or among cards such as "2s 3s".
        is_letters = typed.lower() in SUITED_LETTERS and (has_letters or typed == typed.upper())
        yield _Word(typed, typed.lower() if is_letters else known.get(glossary_key(typed), typed.lower()))
        del left[:size]


@lru_cache(maxsize=4096)  # an export spells the same few cards hundreds of thousands of times
def glossary_key(name: str) -> str:
    """Return a name without its capitals, accents and hyphens, which people type or leave out."""
    return re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFD", name.lower())).replace("-", " ")


def _parse_phrase(words: list[_Word]) -> Iterator[Card]:
    """Yield the cards of one phrase."""
    while words:
        first, second = [*(word.meaning for word in words[:2]), ""][:2]
        if several := _several(first, second):
            yield from several
            del words[:2]
            continue
        if first == _ONE and second:
            del words[0]
        yield _take_card(words)


def _take_card(words: list[_Word]) -> Card:
    """Remove the words of the first card, such as "9H" or "9 of hearts", and return it."""
    first, second, third = [*(word.meaning for word in words[:3]), "", ""][:3]
    if second == "of" and third in _SUIT_WORDS and _RANK_SPELLINGS.get(first) in RANKS:
        del words[:3]
        return Card(_RANK_SPELLINGS[first], _SUIT_WORDS[third])
    return _parse_card(words.pop(0))


def _several(count: str, cards: str) -> list[Card]:
    """Return the cards of two words such as "2 kings", "two 7s" or "a pair of 7s", or none for others."""
    # "3 7S" is how a 3 and the 7 of spades are stored, so only a count in letters makes "7s" a plural.
    rank = _PLURALS.get(cards) or (count in (_PAIR, *_NUMBERS) and _PLURALS_OR_SPADES.get(cards))
    if count == _PAIR:
        rank = rank or _RANK_SPELLINGS.get(cards)  # the German for "jokers" is "Joker"
        return [Card(rank)] * 2 if rank else []
    return [Card(rank)] * _COUNTS.get(count, 0) if rank else []


def reading_doubt(text: str, glossary: Glossary = ENGLISH_ONLY) -> str:
    """Return how the first words that could mean two things, such as "3 7s", are read, or "" if none can."""
    for first, second in (pair for phrase in _phrases(text, glossary) for pair in pairwise(phrase)):
        if other := _other_meaning(first.meaning, second.meaning) or _several_jokers(first, second):
            one, two = (
                card.rank + SUITS.get(card.suit or "", "") for card in map(_parse_card, (first, second))
            )
            return _(
                "“%(typed)s” was read as two cards, %(one)s and %(two)s. "
                "If you meant “%(other)s”, type that. If not, put a comma between them."
            ) % {
                "typed": f"{first.typed} {second.typed}",
                "one": one,
                "two": two,
                "other": write_cards(other),
            }
    return ""


def _other_meaning(first: str, second: str) -> list[Card]:
    """Return what two words that are read as two cards might also mean: "3 7s" or "two 7"."""
    if first not in _COUNTS or first not in _RANK_SPELLINGS:
        return []
    if first in _NUMBERS:
        rank = None if second in _NUMBERS else _RANK_SPELLINGS.get(second)
    else:
        rank = _PLURALS_OR_SPADES.get(second)
    return [Card(rank)] * _COUNTS[first] if rank else []


def _several_jokers(count: _Word, card: _Word) -> list[Card]:
    """Return the jokers that "2 Joker" might mean, in a language whose word for one is also its plural."""
    is_plural_too = (
        card.meaning == JOKER and card.typed != JOKER and card.typed.lower() == plural(JOKER).lower()
    )
    return [Card(JOKER)] * int(count.meaning) if is_plural_too and count.meaning in ("2", "3") else []


def _parse_card(word: _Word) -> Card:
    """Return the card that one word spells, such as "10H" or "queen". Raise ValueError if it is none."""
    spelling = word.meaning
    if spelling in _RANK_SPELLINGS:
        return Card(_RANK_SPELLINGS[spelling])
    if spelling in _PLURALS:
        raise ValueError(_("Say how many %(cards)s, as in “2 %(cards)s”.") % {"cards": word.typed})
    rank, suit = _RANK_SPELLINGS.get(spelling[:-1]), _SUIT_SPELLINGS.get(spelling[-1])
    if rank and suit and rank != JOKER:
        return Card(rank, suit)
    raise ValueError(_("“%(word)s” is not a card.") % {"word": word.typed[:20]})


def write_cards(cards: Iterable[Card]) -> str:
    """Return the cards as text that `parse_cards` reads back, such as "Q 7H joker"."""
    return " ".join(map(str, cards))


def plural(rank: str) -> str:
    """Return a rank's plural in the reader's language: "aces", "7s", "jokers"."""
    return _(_PLURAL_NAMES[rank])


def rank_name(rank: str) -> str:
    """Return a rank in the reader's language: "ace", "7" or "joker"."""
    return _(_WORDS[rank]) if rank in _WORDS else rank


def suit_name(suit: str) -> str:
    return _(SUIT_NAMES[suit])


def suited_name(rank: str, suit: str) -> str:
    """Return the name of a card from a rank that is already in words, and a suit."""
    return _("%(rank)s of %(suit)s") % {"rank": rank, "suit": suit_name(suit)}


def card_name(card: Card) -> str:
    """Return a name such as "queen of hearts", "7" or "joker", in the reader's language."""
    return suited_name(rank_name(card.rank), card.suit) if card.suit else rank_name(card.rank)

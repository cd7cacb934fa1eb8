"""How people say which hand a row is: "7", "Round 7", "J", "Jacks", "Hand 11 (J)"."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise

from scorekeeper.rules.cards import RANKS
from scorekeeper.rules.house_rules import MAX_HANDS

from .cells import CACHE_SIZE, cell_value, normalize

_TO_TEN = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_COUNTING = (*_TO_TEN, "eleven", "twelve", "thirteen")
_ROMAN = ("i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix", "x", "xi", "xii", "xiii")
_NUMBERS = {word: number for words in (_COUNTING, _ROMAN) for number, word in enumerate(words, start=1)}
_FACES = {"a": "A", "j": "J", "q": "Q", "k": "K", "ace": "A", "jack": "J", "queen": "Q", "king": "K"}
_FACES |= {
    "as": "A",
    "jota": "J",
    "reina": "Q",
    "rey": "K",
    "ass": "A",
    "bube": "J",
    "dame": "Q",
    "könig": "K",
}
_SINGULARS = _FACES | {"deuce": "2"} | {word: RANKS[at] for at, word in enumerate(_COUNTING)}
_SINGULARS |= {str(number): rank for number, rank in enumerate(RANKS, start=1)}
_WILDS = _FACES | {"t": "10", "sixes": "6", "deuce": "2"}
_WILDS |= {word + ending: rank for word, rank in _SINGULARS.items() for ending in ("s", "'s", "’s")}

_NUMBERED = re.compile(
    r"(?!(?:player|p|team|seat|game|match|session|spieler|spiel|partida) ?\d)"
    r"(?:[^\W\d_]{1,10}\.? ?)?#? ?([0-9]{1,2})(?:st|nd|rd|th|\.?[ao])?\.?"
    r"(?: (?:hand|round|mano|ronda|runde|of [0-9]+))?(?:[ :,/(–—-]+(?P<wild>[^()]+)\)?|[:)])?"
)
_WILD = re.compile(r"(?:wilds?:? )?(\S+?)[♠♥♦♣]?(?: (?:are |is )?wild)?")


@dataclass(frozen=True)
class HandLabel:
    """What a label says of its hand: its number, its wild or both."""

    number: int | None = None
    wild: str | None = None

    @property
    def place(self) -> int:
        """The hand's number, or else its wild's rank from 1 to 13, or else 0."""
        return self.number or (RANKS.index(self.wild) + 1 if self.wild else 0)

    @property
    def rank(self) -> str | None:
        """The label read as a wild: a bare 7 is the rank, and 1 and 11 to 13 are A, J, Q and K."""
        return self.wild or (RANKS[self.number - 1] if self.number and self.number <= len(RANKS) else None)


def hand_label(text: str) -> HandLabel | None:
    """Return the hand that the text names, or None."""
    return _parse_label(normalize(text).replace("_", " "))


@lru_cache(maxsize=CACHE_SIZE)
def _parse_label(text: str) -> HandLabel | None:
    number = _NUMBERS.get(text.removeprefix("hand ").removeprefix("round ")) or cell_value(text)
    if isinstance(number, int):
        return HandLabel(number) if 1 <= number <= MAX_HANDS else None
    if wild := _parse_wild(text):
        return HandLabel(wild=wild)
    found = _NUMBERED.fullmatch(text)
    if not found or not 1 <= int(found[1]) <= MAX_HANDS:
        return None
    if not found["wild"]:
        return HandLabel(int(found[1]))
    wild = _parse_wild(found["wild"]) or _SINGULARS.get(found["wild"])
    return HandLabel(int(found[1]), wild) if wild else None


def _parse_wild(text: str) -> str | None:
    """Return the rank in "J", "Jacks" or "wild: 7", or None. A bare number is no wild."""
    found = _WILD.fullmatch(text)
    return found and (_WILDS.get(found[1]) or (_SINGULARS.get(found[1]) if found[1] != text else None))


def are_court_cards(texts: Sequence[str]) -> bool:
    """Return whether these are only words such as "Reina" and "Rey", which are also people's names."""
    return all(len(text) > 1 and _FACES.get(normalize(text), "A") != "A" for text in texts)


def counts_hands(texts: Sequence[str]) -> bool:
    """Return whether most of these are labels that step by one, as no names or scores would."""
    places = [label.place if label else 0 for label in map(hand_label, texts)]
    steps = [b - a for a, b in pairwise(places) if a and b]
    return 2 * max(steps.count(1), steps.count(-1)) >= max(len(texts), 2)

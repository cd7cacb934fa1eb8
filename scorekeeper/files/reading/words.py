"""The words that people put over columns and beside rows."""

import re
from collections.abc import Mapping
from enum import Enum, auto
from functools import lru_cache

from .cells import fold


class Word(Enum):
    HAND = auto()
    WILD = auto()
    PLAYER = auto()
    DEALER = auto()
    SCORE = auto()
    TOTAL = auto()
    GAME = auto()
    DATE = auto()
    NOTE = auto()
    OTHER = auto()  # known, and of no use: places, averages, who won
    START = auto()
    JOINED = auto()
    LEFT = auto()
    LEVEL = auto()
    MISSED = auto()
    TITLE = auto()
    RULES = auto()
    RULES_NAME = auto()
    PRESET = auto()
    STATUS = auto()
    ID = auto()


# Rows about seats that hold words, not numbers.
SEAT_NOTES = (Word.LEVEL, Word.MISSED)

_RUNNING = r"(running|cumulative|cum|run)( (totals?|scores?|points))?"
_SHARED = {
    Word.TOTAL: r"((grand|final|game|hand|round|row|sub) ?)?totals?( (scores?|points|pts|so far))?"
    rf"|{_RUNNING}|tot|sum|σ|∑|=|final( scores?)?|so far|summe|gesamt|totaal|totale|suma|итого|合計|合计",
    Word.DATE: r"date( played)?|played( on)?|day|when|datum|fecha",
    Word.NOTE: r"notes?|comments?|remarks?|memo",
    Word.DEALER: r"dealer|dealt( by)?|deals|who dealt|dlr|geber",
    Word.TITLE: r"title|event|occasion",
}
_OUTCOMES = (
    r"winners?|won( by)?|wins|(who )?(went )?out|outs|hands (won|out)|place|position|pos|rank(ing)?"
    r"|average|avg|mean|diff(erence)?|gap|behind|leader|result|seat"
)
_HEADINGS = _SHARED | {
    Word.HAND: r"(hands?|rounds?|rnd|rd|deal)( ?(#|no|nr|num|number))?|#|no|nr|number|runde|manche|ronda"
    r"|(hand|round|player|name)s? ?[/\\] ?(hand|round|wild|player|name)s?",
    Word.WILD: r"wilds?( ?(cards?|rank|is))?|card|jokers?|trumps?",
    Word.PLAYER: r"players?( names?)?|names?|who",
    Word.SCORE: r"((this|per|each) hand|(hand )?(scores?|points|pts))|\+",
    Word.GAME: r"(game|match)( ?(#|no|nr|number|id))?",
    Word.OTHER: rf"{_OUTCOMES}|cards( dealt)?|time(stamp)?|location|where|id|index|check|stuck|year",
}
# "Max" beside a row is the highest score, but over a column he is a player.
_CAPTIONS = _SHARED | {
    Word.START: r"start(ing)?( (points|score|total))?|handicap|carried( over)?",
    Word.JOINED: r"joined( at hand)?",
    Word.LEFT: r"left after( hand)?",
    Word.LEVEL: r"starts level",
    Word.MISSED: r"missed hands",
    Word.RULES: r"(house )?rules|variant",
    Word.RULES_NAME: r"rules name",
    Word.PRESET: r"based on",
    Word.STATUS: r"status",
    Word.ID: r"game id",
    Word.OTHER: rf"{_OUTCOMES}|min(imum)?|max(imum)?|median|(best|worst|highest|lowest)( hand)?",
}
_NAME_AND_COLUMN = re.compile(
    rf"(.+?)(?:['’]s)?[ _(-]+(?:(?P<total>totals?|tot|{_RUNNING})|scores?|points|pts)\)?", re.IGNORECASE
)


def heading_word(text: str) -> Word | None:
    return _word(fold(text), heading=True)


def caption_word(text: str) -> Word | None:
    return _word(fold(text), heading=False)


@lru_cache(maxsize=32_768)
def _word(text: str, *, heading: bool) -> Word | None:
    bare = " ".join(text.replace("_", " ").strip(" :.?!*()[]").split())
    vocabulary: Mapping[Word, str] = _HEADINGS if heading else _CAPTIONS
    return next((word for word, pattern in vocabulary.items() if re.fullmatch(pattern, bare)), None)


def name_in(heading: str) -> tuple[str, bool]:
    """The name in "Sam" or "Sam’s score", and whether the column calls itself a total."""
    name = heading.strip(":").removeprefix("**").removesuffix("**").strip() or heading
    found = _NAME_AND_COLUMN.fullmatch(name) if len(name) < 100 else None
    return (found[1], bool(found["total"])) if found else (name, False)

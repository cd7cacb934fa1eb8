"""The roles that a cell can have, and the words that announce them over a column or beside a row."""

import re
from enum import IntEnum
from functools import lru_cache

from .cells import fold


class Role(IntEnum):
    PLAYER, SCORE, TOTAL, HAND, WILD, DEALER, GAME, DATE, NOTE = range(1, 10)
    PASSED = 10  # known, and of no use: places, averages, who won
    START, JOINED, LEFT, LEVEL, MISSED = range(11, 16)  # rows about seats
    TITLE, RULES, RULES_NAME, PRESET, STATUS, DELETED, COUNTED, ID = range(16, 24)  # facts about a game


LABELS = (Role.HAND, Role.WILD)
SEAT_NUMBERS = (Role.START, Role.JOINED, Role.LEFT)
SEAT_NOTES = (Role.LEVEL, Role.MISSED)

_RUNNING = r"(running|cumulative|cum|run)( (totals?|scores?|points))?"
_SHARED = {
    Role.TOTAL: r"((grand|final|game|hand|round|row|sub) ?)?totals?( (scores?|points|pts|so far))?"
    rf"|{_RUNNING}|tot|sum|σ|∑|=|final( scores?)?|so far|summe|gesamt|totaal|totale|suma|итого|合計|合计",
    Role.DATE: r"(game |play )?date( played)?|played( on)?|started|day|when|datum|fecha",
    Role.GAME: r"(game|match)( ?(#|no|nr|number))?( ?\d+)?",
    Role.NOTE: r"notes?|comments?|remarks?|memo",
    Role.DEALER: r"dealer|dealt( by)?|deals|who dealt|dlr|geber",
    Role.TITLE: r"title|event|occasion",
}
_OUTCOMES = (
    r"winners?|won( by)?|wins|(who )?(went )?out|outs|hands (won|out)|place|position|pos|rank(ing)?"
    r"|average|avg|mean|diff(erence)?|gap|behind|leader|result|seat"
)
_HEADINGS = _SHARED | {
    Role.HAND: r"(hands?|rounds?|rnd|rd|deal)( ?(#|no|nr|num|number|id))?|#|no|nr|number|runde|manche|ronda"
    r"|(hand|round|player|name)s? ?[/\\] ?(hand|round|wild|player|name)s?",
    Role.WILD: r"wilds?( ?(cards?|rank|is))?|card|jokers?|trumps?",
    Role.PLAYER: r"players?( ?(names?|id))?|names?|who",
    Role.SCORE: r"((this|per|each) hand|(hand )?(scores?|points|pts))|\+",
    Role.GAME: rf"{_SHARED[Role.GAME]}|(game|match) ?id",
    Role.PASSED: rf"{_OUTCOMES}|cards( dealt)?|time(stamp)?|location|where|id|index|check|stuck|year"
    r"|ended|finished|length|duration|minutes",
}
# "Max" beside a row is the highest score, but over a column he is a player.
_CAPTIONS = _SHARED | {
    Role.START: r"start(ing)?( (points|score|total))?|handicap|carried( over)?",
    Role.JOINED: r"joined( at hand)?",
    Role.LEFT: r"left after( hand)?",
    Role.LEVEL: r"starts level",
    Role.MISSED: r"missed hands",
    Role.RULES: r"(house )?rules|variant",
    Role.RULES_NAME: r"rules name",
    Role.PRESET: r"based on",
    Role.STATUS: r"status",
    Role.DELETED: r"deleted",
    Role.COUNTED: r"in statistics",
    Role.ID: r"game id",
    Role.PASSED: rf"{_OUTCOMES}|min(imum)?|max(imum)?|median|(best|worst|highest|lowest)( hand)?",
}
_NAME_AND_COLUMN = re.compile(
    rf"(.+?)(?:['’]s)?[ _(-]+(?:(?P<total>totals?|tot|{_RUNNING})|scores?|points|pts)\)?", re.IGNORECASE
)


def heading_role(text: str) -> Role | None:
    return _role(fold(text), True)


def caption_role(text: str) -> Role | None:
    return _role(fold(text), False)


@lru_cache(maxsize=32_768)
def _role(text: str, is_heading: bool) -> Role | None:
    bare = " ".join(text.replace("_", " ").strip(" :.?!*()[]").split())
    words = _HEADINGS if is_heading else _CAPTIONS
    return next((role for role, pattern in words.items() if re.fullmatch(pattern, bare)), None)


def name_in(heading: str) -> tuple[str, bool]:
    """The name in "Sam" or "Sam’s score", and whether the column calls itself a total."""
    name = heading.strip(":").removeprefix("**").removesuffix("**").strip() or heading
    found = _NAME_AND_COLUMN.fullmatch(name) if len(name) < 100 else None
    return (found[1], bool(found["total"])) if found else (name, False)

"""The roles that a cell can have, and the words that announce them over a column or beside a row."""

import re
from enum import IntEnum
from functools import lru_cache

from .cells import normalize


class CellRole(IntEnum):
    """What a cell holds. A grid keeps one for each cell."""

    PLAYER, SCORE, TOTAL, HAND, WILD, DEALER, GAME, DATE, NOTE = range(1, 10)
    PASSED = 10  # known, and of no use: places, averages, who won
    START, JOINED, LEFT, LEVEL, MISSED = range(11, 16)  # rows about seats
    TITLE, RULES, RULES_NAME, PRESET, STATUS, DELETED, COUNTED, ID = range(16, 24)  # facts about a game


LABELS = (CellRole.HAND, CellRole.WILD)
SEAT_NUMBERS = (CellRole.START, CellRole.JOINED, CellRole.LEFT)
SEAT_NOTES = (CellRole.LEVEL, CellRole.MISSED)

_RUNNING = r"(running|cumulative|cum|run)( (totals?|scores?|points))?"
_SHARED = {
    CellRole.TOTAL: r"((grand|final|game|hand|round|row|sub) ?)?totals?( (scores?|points|pts|so far))?"
    rf"|{_RUNNING}|tot|sum|σ|∑|=|final( scores?)?|so far|summe|gesamt|totaal|totale|suma|итого|合計|合计",
    CellRole.DATE: r"(game |play )?date( played)?|played( on)?|started|day|when|datum|fecha",
    CellRole.GAME: r"(game|match)( ?(#|no|nr|number))?( ?\d+)?",
    CellRole.NOTE: r"notes?|comments?|remarks?|memo",
    CellRole.DEALER: r"dealer|dealt( by)?|deals|who dealt|dlr|geber",
    CellRole.TITLE: r"title|event|occasion",
}
_OUTCOMES = (
    r"winners?|won( by)?|wins|(who )?(went )?out|outs|hands (won|out)|place|position|pos|rank(ing)?"
    r"|average|avg|mean|diff(erence)?|gap|behind|leader|result|seat"
)
_HEADINGS = _SHARED | {
    CellRole.HAND: r"(hands?|rounds?|rnd|rd|deal)( ?(#|no|nr|num|number|id))?|#|no|nr|number"
    r"|runde|manche|ronda|(hand|round|player|name)s? ?[/\\] ?(hand|round|wild|player|name)s?",
    CellRole.WILD: r"wilds?( ?(cards?|rank|is))?|card|jokers?|trumps?",
    CellRole.PLAYER: r"players?( ?(names?|id))?|names?|who",
    CellRole.SCORE: r"((this|per|each) hand|(hand )?(scores?|points|pts))|\+",
    CellRole.GAME: rf"{_SHARED[CellRole.GAME]}|(game|match) ?id",
    CellRole.PASSED: rf"{_OUTCOMES}|cards( dealt)?|time(stamp)?|location|where|id|index|check|stuck|year"
    r"|ended|finished|length|duration|minutes",
}
# "Max" beside a row is the highest score, but over a column he is a player.
_CAPTIONS = _SHARED | {
    CellRole.START: r"start(ing)?( (points|score|total))?|handicap|carried( over)?",
    CellRole.JOINED: r"joined( at hand)?",
    CellRole.LEFT: r"left after( hand)?",
    CellRole.LEVEL: r"starts level",
    CellRole.MISSED: r"missed hands",
    CellRole.RULES: r"(house )?rules|variant",
    CellRole.RULES_NAME: r"rules name",
    CellRole.PRESET: r"based on",
    CellRole.STATUS: r"status",
    CellRole.DELETED: r"deleted",
    CellRole.COUNTED: r"in statistics",
    CellRole.ID: r"game id",
    CellRole.PASSED: rf"{_OUTCOMES}|min(imum)?|max(imum)?|median|(best|worst|highest|lowest)( hand)?",
}
_NAME_AND_COLUMN = re.compile(
    rf"(.+?)(?:['’]s)?[ _(-]+(?:(?P<total>totals?|tot|{_RUNNING})|scores?|points|pts)\)?", re.IGNORECASE
)


def heading_role(text: str) -> CellRole | None:
    """Return the role that this text gives the column under it, or None."""
    return _role(normalize(text), True)


def caption_role(text: str) -> CellRole | None:
    """Return the role that this text gives the row beside it, or None."""
    return _role(normalize(text), False)


@lru_cache(maxsize=32_768)
def _role(text: str, is_heading: bool) -> CellRole | None:
    bare = " ".join(text.replace("_", " ").strip(" :.?!*()[]").split())
    words = _HEADINGS if is_heading else _CAPTIONS
    return next((role for role, pattern in words.items() if re.fullmatch(pattern, bare)), None)


def name_in(heading: str) -> tuple[str, bool]:
    """Return the name in "Sam" or "Sam’s score", and whether the column calls itself a total."""
    name = heading.strip(":").removeprefix("**").removesuffix("**").strip() or heading
    found = _NAME_AND_COLUMN.fullmatch(name) if len(name) < 100 else None
    return (found[1], bool(found["total"])) if found else (name, False)

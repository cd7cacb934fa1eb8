"""Merging a correction into a past game, when another phone may have corrected it first."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from datetime import date
from typing import TypeVar

from .dates import describe_day
from .descriptions import rules_title
from .house_rules import HouseRules
from .language import gettext
from .names import name_key
from .new_games import past_sheet
from .refusals import Refused, describe_conflict
from .sheet import Sheet

Value = TypeVar("Value")


@dataclass(frozen=True)
class Shown:
    """What a form began with."""

    day: date
    rules_key: str
    totals: Mapping[int, tuple[str, int]]  # each name and total, by seat number


class PastConflict(Refused):
    """Raised when another phone changed the same things first. `keep` and `use` name the two answers."""

    question = "clash"

    def __init__(self, clashes: list[tuple[str, str, str]]) -> None:
        theirs, yours = (", ".join(f"{clash[0]} {clash[side]}" for clash in clashes) for side in (1, 2))
        super().__init__(describe_conflict(theirs, yours))
        is_alone = len(clashes) == 1
        self.keep = (
            gettext("Keep %(value)s") % {"value": clashes[0][1]} if is_alone else gettext("Keep theirs")
        )
        self.use = gettext("Use %(value)s") % {"value": clashes[0][2]} if is_alone else gettext("Use mine")


def shown_by(sheet: Sheet, day: date) -> Shown:
    """Return what a form for this past game begins with."""
    return Shown(day, sheet.rules.key, {seat.number: (seat.name, sheet.total(seat)) for seat in sheet.seats})


def merge_correction(
    stored: tuple[Sheet, date], submitted: tuple[Sheet, date], shown: Shown, use_mine: bool | None
) -> tuple[Sheet, date]:
    """Return a past game's sheet and day with whatever a form changed.

    If another phone changed the same thing, `use_mine` settles it. While that is None, raise PastConflict.
    """
    (old, old_day), (new, new_day), clashes = stored, submitted, []

    def merged(what: str, was: object, theirs: Value, mine: Value, key: Callable[[Value], object]) -> Value:
        if key(mine) in (was, key(theirs)):
            return theirs
        if key(theirs) != was:
            clashes.append((what, _in_words(theirs), _in_words(mine)))
        return mine if key(theirs) == was or use_mine else theirs

    # A player may have been renamed since the form was opened.
    present = {seat.number: seat.name for seat in old.seats}
    renamed = {name_key(name): present.get(number, name) for number, (name, _) in shown.totals.items()}
    began = {name_key(renamed[name_key(name)]): total for name, total in shown.totals.values()}
    theirs = {name_key(seat.name): (seat.name, old.total(seat)) for seat in old.seats}
    named = ((renamed.get(name_key(seat.name), seat.name), new.total(seat)) for seat in new.seats)
    mine = {name_key(name): (name, total) for name, total in named}
    totals = []
    for key, (name, _) in (mine | theirs).items():
        stored_total, typed = (each[key][1] if key in each else None for each in (theirs, mine))
        if (total := merged(name, began.get(key), stored_total, typed, lambda total: total)) is not None:
            totals.append((name, total))
    rules = merged(gettext("the rules"), shown.rules_key, old.rules, new.rules, lambda rules: rules.key)
    day = merged(gettext("the date"), shown.day, old_day, new_day, lambda day: day)
    if clashes and use_mine is None:
        raise PastConflict(clashes)
    return past_sheet(rules, totals), day


def _in_words(value: object) -> str:
    if isinstance(value, HouseRules):
        return rules_title(value)
    if isinstance(value, date):
        return describe_day(value)
    return gettext("no total") if value is None else str(value)

"""Games that begin away from the server: past games with only their totals, and games started by a phone."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from datetime import date
from uuid import UUID

from .house_rules import MAX_PLAYERS, MIN_PLAYERS, HouseRules
from .names import clean_name, name_key
from .refusals import Refused
from .seating import MAX_STARTING_POINTS
from .sheet import Sheet, SheetSeat

MAX_TOTAL = MAX_STARTING_POINTS


def past_sheet(rules: HouseRules, totals: Sequence[tuple[str, int]]) -> Sheet:
    """Return a finished sheet with these names and totals, and no hands. Raise Refused for bad ones."""
    if not MIN_PLAYERS <= len(totals) <= MAX_PLAYERS:
        raise Refused(f"A game needs the totals of {MIN_PLAYERS} to {MAX_PLAYERS} players.")
    seats: dict[str, SheetSeat] = {}
    for number, (name, total) in enumerate(totals, start=1):
        seat = SheetSeat(number, clean_name(name), starting_points=total)
        if seats.setdefault(name_key(name), seat) is not seat:
            raise Refused(f"{seat.name} is there twice.")
        if not 0 <= total <= MAX_TOTAL:
            raise Refused(f"{seat.name}’s total must be 0 to {MAX_TOTAL:,}.")
    return Sheet(rules, tuple(seats.values()), {1: 1}, totals_only=True)


@dataclass(frozen=True)
class PhoneGame:
    """A game that a phone has started by itself, perhaps days ago."""

    uid: UUID
    names: Sequence[str]
    dealer: int  # an index into `names`
    rules: HouseRules
    day: date
    zone: str = ""
    rematch_of: UUID | None = None
    known_rematches: Collection[UUID] = ()  # others of the same game, which this one is meant to stand beside

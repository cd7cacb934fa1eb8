"""Games that begin away from the server: past games with only their totals, and games started by a phone."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from datetime import timedelta
from typing import NamedTuple
from uuid import UUID

from .house_rules import MAX_PLAYERS, MIN_PLAYERS, HouseRules
from .language import gettext as _
from .names import clean_name, name_key
from .refusals import Refused
from .seating import MAX_STARTING_POINTS
from .sheet import Sheet, SheetSeat

MAX_TOTAL = MAX_STARTING_POINTS


def past_sheet(rules: HouseRules, totals: Sequence[tuple[str, int]]) -> Sheet:
    """Return a finished sheet with these names and totals, and no hands. Raise Refused for bad ones."""
    if not MIN_PLAYERS <= len(totals) <= MAX_PLAYERS:
        raise Refused(
            _("A game needs the totals of %(fewest)s to %(most)s players.")
            % {"fewest": MIN_PLAYERS, "most": MAX_PLAYERS}
        )
    seats: dict[str, SheetSeat] = {}
    for number, (name, total) in enumerate(totals, start=1):
        seat = SheetSeat(number, clean_name(name), starting_points=total)
        if seats.setdefault(name_key(name), seat) is not seat:
            raise Refused(_("%(name)s is there twice.") % {"name": seat.name})
        if abs(total) > MAX_TOTAL:
            raise Refused(
                _("%(name)s’s total must be -%(most)s to %(most)s.") % {"name": seat.name, "most": MAX_TOTAL}
            )
    return Sheet(rules, tuple(seats.values()), {1: 1}, totals_only=True)


class PhonePlayer(NamedTuple):
    """A player as a phone knew them. One whose name was typed there has no id."""

    name: str
    id: int | None = None


@dataclass(frozen=True)
class PhoneGame:
    """A game that a phone has started by itself, perhaps days ago, and what the phone knew at the time."""

    uid: UUID
    players: Sequence[PhonePlayer]
    dealer: int  # an index into `players`
    rules: HouseRules
    age: timedelta  # how long ago it was started
    zone: str = ""
    rematch_of: UUID | None = None
    known: Collection[UUID] = ()  # games that this one is meant to stand beside
    newest: int | None = None  # the highest game number that the phone had seen
    scored: bool = False  # whether the phone has any scores for it

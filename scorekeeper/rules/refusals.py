"""The ways a request can be turned down. Each message is written for the player who reads it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

from .language import gettext as _

if TYPE_CHECKING:
    from .adjustments import Adjustments


class Refused(Exception):
    """Raised when a request breaks a rule. Nothing was changed."""

    question = ""  # names what the table can be asked, if an answer may settle it

    def __init__(self, message: str, seats: Mapping[int, str] | None = None) -> None:
        super().__init__(message)
        self.seats = dict(seats or {})  # by seat number: a message to show beside its box


class Questioned(Refused):
    """Raised for scores that are unlikely, and are saved only once the table confirms them."""

    question = "doubt"


class CutShort(Refused):
    """Raised for a hand beyond the game's last."""

    question = "cut"


class FinishedEarly(Refused):
    """Raised for a hand after the one with which the table finished the game."""

    question = "finished"


class Recounted(Refused):
    """Raised when cards count differently than they did on the phone, because the rules have changed."""

    question = "recount"


@dataclass(frozen=True)
class Clash:
    """One seat's score as another phone stored it, and as this one submitted it."""

    seat: int
    name: str
    stored: int | None
    submitted: int


@dataclass(frozen=True)
class AdjustmentClash:
    """One seat's bonuses and penalties as another phone stored them, and as this one submitted them."""

    seat: int
    name: str
    stored: "Adjustments"
    submitted: "Adjustments"


class Conflict(Refused):
    """Raised when another phone changed the same scores first."""

    question = "clash"

    def __init__(self, clashes: Sequence[Clash], adjustment_clashes: Sequence[AdjustmentClash] = ()) -> None:
        both: list[Clash | AdjustmentClash] = [*clashes, *adjustment_clashes]
        theirs = ", ".join(_describe_score(clash.name, clash.stored) for clash in both)
        yours = ", ".join(_describe_score(clash.name, clash.submitted) for clash in both)
        super().__init__(describe_conflict(theirs, yours))
        self.clashes, self.adjustment_clashes = clashes, adjustment_clashes


def describe_conflict(theirs: str, yours: str) -> str:
    """Return the sentences that set another phone's values beside this one's."""
    return _("Another phone gave %(theirs)s. You entered %(yours)s.") % {"theirs": theirs, "yours": yours}


def _describe_score(name: str, points: "int | Adjustments | None") -> str:
    """Return "Sam 37", "Sam out", "Sam no score" or "Sam +25 Misdeal"."""
    if points is None:
        return _("%(name)s no score") % {"name": name}
    if isinstance(points, int):
        return f"{name} {points}" if points else _("%(name)s out") % {"name": name}
    if not points:
        return _("%(name)s no bonus or penalty") % {"name": name}
    listed = str(points[0])
    for each in points[1:]:
        listed = _("%(others)s and %(last)s") % {"others": listed, "last": each}
    return f"{name} {listed}"

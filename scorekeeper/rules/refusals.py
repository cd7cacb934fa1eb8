"""The ways a request can be turned down. Each message is written for the player who reads it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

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
        super().__init__(f"Another phone gave {theirs}. You entered {yours}.")
        self.clashes, self.adjustment_clashes = clashes, adjustment_clashes


def _describe_score(name: str, points: "int | Adjustments | None") -> str:
    """Return "Sam 37", "Sam out", "Sam no score" or "Sam +25 Misdeal"."""
    if isinstance(points, tuple):
        return f"{name} {' and '.join(map(str, points)) or 'no bonus or penalty'}"
    return f"{name} {'no score' if points is None else points or 'out'}"

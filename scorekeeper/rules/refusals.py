"""The ways a request can be turned down. Each message is written for the player who reads it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass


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


class Conflict(Refused):
    """Raised when another phone changed the same scores first."""

    question = "clash"

    def __init__(self, clashes: Sequence[Clash]) -> None:
        theirs = ", ".join(_describe_score(clash.name, clash.stored) for clash in clashes)
        yours = ", ".join(_describe_score(clash.name, clash.submitted) for clash in clashes)
        super().__init__(f"Another phone gave {theirs}. You entered {yours}.")
        self.clashes = clashes


def _describe_score(name: str, points: int | None) -> str:
    """Return "Sam 37", "Sam out" or "Sam no score"."""
    return f"{name} {'no score' if points is None else points or 'out'}"

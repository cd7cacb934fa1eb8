"""The ways a request can be turned down. Each message is written for the player who reads it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass


class Refused(Exception):
    """The request breaks a rule, and nothing was changed."""

    def __init__(self, message: str, seats: Mapping[int, str] | None = None) -> None:
        super().__init__(message)
        self.seats = dict(seats or {})  # a word for beside each seat's field


class Questioned(Refused):
    """Unlikely, but it stands if the table confirms it."""


@dataclass(frozen=True)
class Clash:
    seat: int
    name: str
    stored: int | None
    submitted: int


class Conflict(Refused):
    """Someone else changed the same scores first."""

    def __init__(self, clashes: Sequence[Clash]) -> None:
        theirs = ", ".join(_describe_score(clash.name, clash.stored) for clash in clashes)
        yours = ", ".join(_describe_score(clash.name, clash.submitted) for clash in clashes)
        super().__init__(f"Another phone gave {theirs}. You entered {yours}.")
        self.clashes = clashes


def _describe_score(name: str, points: int | None) -> str:
    return f"{name} {'no score' if points is None else points or 'out'}"

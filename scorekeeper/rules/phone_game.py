"""A game as a phone starts it."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from datetime import date
from uuid import UUID

from .house_rules import HouseRules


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

"""Games, players and rule sets apart from any group or database: what a file holds."""

from dataclasses import dataclass
from datetime import date
from uuid import UUID

from scorekeeper.rules.house_rules import HouseRules
from scorekeeper.rules.sheet import Sheet


@dataclass(frozen=True)
class GameRecord:
    """One game as a file holds it."""

    uid: UUID
    sheet: Sheet
    played_on: date | None = None  # None when a file does not say
    title: str = ""
    note: str = ""
    stopped: bool = False
    from_paper: bool = False  # from a home-made sheet, so the group may have it under another id
    former_uid: UUID | None = None  # what the first release made of the same sheet, where that differs
    deleted: bool = False
    left_out: bool = False  # of the statistics


@dataclass(frozen=True)
class PlayerRecord:
    """One player of the roster as a file holds them."""

    name: str
    short_name: str = ""
    hidden: bool = False
    colour: int = 0  # 0 and "" leave the choice to the group
    mark: str = ""
    unranked: bool = False


@dataclass(frozen=True)
class RuleSets:
    """A group's saved rule sets, and the name of the preset or set that its next game starts with."""

    saved: tuple[HouseRules, ...] = ()
    usual: str = ""

"""A game apart from any group or database."""

from dataclasses import dataclass
from datetime import date
from uuid import UUID

from scorekeeper.rules.sheet import Sheet


@dataclass(frozen=True)
class GameRecord:
    uid: UUID
    sheet: Sheet
    played_on: date | None = None  # None when a file does not say
    title: str = ""
    note: str = ""
    stopped: bool = False
    from_paper: bool = False  # off a home-made sheet, so the group may have it under another id


@dataclass(frozen=True)
class PlayerRecord:
    name: str
    short_name: str = ""
    hidden: bool = False
    colour: int = 0  # 0 and "" leave the choice to the group
    mark: str = ""

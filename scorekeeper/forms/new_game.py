"""The table being laid on the New game page."""

import re
from dataclasses import dataclass, field
from typing import Self
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

from django.http import QueryDict

from scorekeeper.rules.names import clean_name, name_key
from scorekeeper.rules.refusals import Refused
from scorekeeper.rules.tables import MAX_PEOPLE


@dataclass
class Lineup:
    names: list[str] = field(default_factory=list)
    dealer: str | None = None  # a name; "" to draw one; None for whoever sits first

    @classmethod
    def read(cls, posted: QueryDict) -> Self:
        return cls(posted.getlist("player"), posted.get("dealer"))

    def add(self, name: str) -> None:
        name = clean_name(name)
        if (at := self._index(name)) is not None:
            raise Refused(f"{self.names[at]} is already at the table.")
        if len(self.names) >= MAX_PEOPLE:
            raise Refused(f"Kings can seat {MAX_PEOPLE} people at once at most.")
        self.names.append(name)

    def has(self, name: str) -> bool:
        return self._index(name) is not None

    def among(self, names: list[str]) -> list[str]:
        """Return those of the players who are also in `names`."""
        keys = set(map(name_key, names))
        return [name for name in self.names if name_key(name) in keys]

    def remove(self, name: str) -> None:
        self.names = [seated for seated in self.names if name_key(seated) != name_key(name)]

    def move_up(self, name: str) -> None:
        """From the first seat, that is round to the last."""
        if (at := self._index(name)) is not None:
            moving = self.names.pop(at)
            self.names.insert(at - 1 if at else len(self.names), moving)

    @property
    def dealer_index(self) -> int | None:
        return None if self.dealer == "" else self._index(self.dealer or "") or 0

    def _index(self, name: str) -> int | None:
        return next((at for at, seated in enumerate(self.names) if name_key(seated) == name_key(name)), None)


def phone_zone(posted: QueryDict) -> str:
    """The time zone that the browser reported, or "" if this server does not know it."""
    zone = posted.get("zone", "")
    try:
        return ZoneInfo(zone).key if re.fullmatch(r"[\w/+-]{1,64}", zone, re.ASCII) else ""
    except (ZoneInfoNotFoundError, ValueError, OSError):
        return ""

"""The tables being laid on the Tables page."""

import random
from collections.abc import Callable
from dataclasses import dataclass

from django.http import QueryDict

from scorekeeper.rules.names import name_key
from scorekeeper.rules.tables import nearest_table_count, possible_table_counts, seat_in_order

RANDOM, STANDING = "random", "standing"
_COUNTS_OFFERED = 4


@dataclass
class SeatingPlan:
    names: list[str]  # table by table
    seats: int  # at one table, at most
    count: int = 0
    order: str = ""  # how they were last seated, or "" once seats have been swapped
    held: str = ""  # the first of two to swap

    def arrange(self, posted: QueryDict, ranks: Callable[[], dict[str, int]]) -> None:
        """Do what the pressed button asks, or raise Refused. `ranks` gives a rank by each name's key."""
        wanted = posted.get("tables") or posted.get("count", "")
        self.count = nearest_table_count(len(self.names), self.seats, _number(wanted))
        self.order = posted.get("order", "")
        if by := posted.get("by", "" if "count" in posted else RANDOM):
            self.order = by
            random.shuffle(self.names)
        if by == STANDING:
            marks = ranks()
            self.names.sort(key=lambda name: marks.get(name_key(name), len(marks)))
        held, tapped = posted.get("held", ""), posted.get("swap", "")
        if held in self.names and tapped in self.names:
            one, other = self.names.index(held), self.names.index(tapped)
            self.names[one], self.names[other] = tapped, held
            self.order = self.order if one == other else ""
        else:
            self.held = tapped

    @property
    def tables(self) -> list[list[str]]:
        return seat_in_order(self.names, self.count)

    @property
    def counts(self) -> list[int]:
        """Return the possible numbers of tables that are nearest to the chosen one."""
        possible = possible_table_counts(len(self.names), self.seats)
        return sorted(sorted(possible, key=lambda count: abs(count - self.count))[:_COUNTS_OFFERED])


def _number(text: str) -> int | None:
    return int(text) if text.isascii() and text.isdigit() and len(text) < 4 else None

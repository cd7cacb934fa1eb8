"""Several tables: who sits where on the Tables page, and drawing the next round."""

import random
from collections.abc import Callable
from dataclasses import dataclass

from django import forms

from scorekeeper.rules.names import name_key
from scorekeeper.rules.tables import nearest_table_count, possible_table_counts, seat_in_order

from .common import RawTextField
from .hidden_fields import HiddenNumberField, cleaned_data_or_400

RANDOM, STANDING = "random", "standing"
_COUNTS_OFFERED = 4


@dataclass(frozen=True)
class SeatingPlan:
    """What the Tables page shows."""

    tables: list[list[str]]
    table_counts: list[int]  # the numbers of tables to offer
    order: str  # RANDOM or STANDING, or "" once seats have been swapped
    held: str  # the first of two names to swap


class SeatingPlanForm(forms.Form):
    """The Tables page's last plan, and the button that changes it."""

    count = HiddenNumberField(required=False)  # not sent by New game
    order = RawTextField()
    rules = RawTextField()  # a name
    held = RawTextField()
    # The buttons.
    tables = HiddenNumberField(required=False)
    by = RawTextField()
    swap = RawTextField()

    def arrange(
        self, names: list[str], table_size: int, get_ranks: Callable[[], dict[str, int]]
    ) -> SeatingPlan:
        """Seat these people as the pressed button asks, or raise Refused if they cannot be split.

        `names` go table by table. `get_ranks` gives each name's key a rank, and is called only if needed.
        """
        data, names = cleaned_data_or_400(self), list(names)
        count = nearest_table_count(len(names), table_size, data["tables"] or data["count"])
        new_order = data["by"] or ("" if data["count"] else RANDOM)
        if new_order:
            random.shuffle(names)
        if new_order == STANDING:
            ranks = get_ranks()
            names.sort(key=lambda name: ranks.get(name_key(name), len(ranks)))
        order, held, tapped = new_order or data["order"], data["held"], data["swap"]
        if held in names and tapped in names:
            one, other = names.index(held), names.index(tapped)
            names[one], names[other] = tapped, held
            order, tapped = order if one == other else "", ""
        nearest = sorted(possible_table_counts(len(names), table_size), key=lambda each: abs(each - count))
        return SeatingPlan(seat_in_order(names, count), sorted(nearest[:_COUNTS_OFFERED]), order, held=tapped)


class NextRoundForm(forms.Form):
    after = HiddenNumberField()  # the round that has ended
    by = RawTextField()  # "result" puts winners with winners; anything else mixes the players

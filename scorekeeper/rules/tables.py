"""Splitting people into even tables, and drawing the next round."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import combinations
from math import ceil
from random import Random
from typing import TypeVar

from .house_rules import MIN_PLAYERS, HouseRules
from .language import gettext as _
from .refusals import Refused

Person = TypeVar("Person")

MAX_PEOPLE = 120
_PREFERRED_TABLE_SIZE = 5  # the most that a table is given, unless fewer tables are asked for
_SWAPS_PER_PERSON = 400


def max_table_size(rules: HouseRules) -> int:
    """Return the most players that one table seats under these rules."""
    sizes = range(MIN_PLAYERS, rules.most_players + 1)
    return max((size for size in sizes if not rules.problems(size)), default=MIN_PLAYERS)


def possible_table_counts(people: int, seats: int) -> range:
    """Return each number of tables, from two up, at which everyone has a seat and an opponent."""
    if people > MAX_PEOPLE:
        raise Refused(_("Kings can seat %(most)s people at once at most.") % {"most": MAX_PEOPLE})
    counts = range(max(2, ceil(people / seats)), people // MIN_PLAYERS + 1)
    if not counts:
        raise Refused(
            _("%(people)s cannot be split into tables of %(fewest)s to %(most)s players.")
            % {"people": people, "fewest": MIN_PLAYERS, "most": seats}
        )
    return counts


def nearest_table_count(people: int, seats: int, wanted: int | None = None) -> int:
    """Return the possible number of tables nearest to `wanted`, or else to tables of four or five."""
    aim = wanted or ceil(people / _PREFERRED_TABLE_SIZE)
    return min(possible_table_counts(people, seats), key=lambda count: abs(count - aim))


def seat_in_order(people: Sequence[Person], count: int) -> list[list[Person]]:
    """Split people into `count` tables in order. Sizes differ by one at most, and the larger come first."""
    size, larger = divmod(len(people), count)
    starts = [table * size + min(table, larger) for table in range(count + 1)]
    return [list(people[starts[table] : starts[table + 1]]) for table in range(count)]


def seat_mixed(
    people: Sequence[Person], count: int, earlier: Iterable[Iterable[Person]], rng: Random
) -> list[list[Person]]:
    """Split people into `count` tables, so that few sit with someone from an `earlier` table.

    From a random seating it tries swaps, and keeps each that does not add to the repeated meetings.
    """
    met: dict[Person, Counter[Person]] = {person: Counter() for person in people}
    for table in earlier:
        for one, other in combinations([person for person in table if person in met], 2):
            met[one][other] += 1
            met[other][one] += 1

    def repeats(person: Person, table: list[Person], without: Person) -> int:
        # Squared, so that a third meeting is avoided before two second ones.
        return sum(met[person][other] ** 2 for other in table if other != without)

    tables = seat_in_order(rng.sample(people, len(people)), count)
    for _swap in range(_SWAPS_PER_PERSON * len(people)):
        here, there = rng.sample(tables, 2)
        seat, other_seat = rng.randrange(len(here)), rng.randrange(len(there))
        one, other = here[seat], there[other_seat]
        staying = repeats(one, here, one) + repeats(other, there, other)
        if repeats(one, there, other) + repeats(other, here, one) <= staying:
            here[seat], there[other_seat] = other, one
    return tables

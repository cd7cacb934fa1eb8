"""The group's records: the best value of a stored column, among whole games under one set of rules."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from datetime import date
from itertools import groupby
from operator import attrgetter
from typing import TYPE_CHECKING

from django.db import connection
from django.db.models import F, Max, Min, Q, QuerySet
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, npgettext

from scorekeeper.models import Game, Seat
from scorekeeper.rules.cards import plural
from scorekeeper.rules.chips import Chip
from scorekeeper.rules.house_rules import MAX_PLAYERS, HouseRules

from .scope import WHOLE_GAME, Scope

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise

PLACES_SHOWN = 3
_LOWEST_INTEGER = -(2**31) + 1


@dataclass(frozen=True)
class RecordType:
    """One of the records that a group keeps, and the column of Seat that it is read from."""

    title: "StrOrPromise"
    announcement: "StrOrPromise"  # for the game that breaks it
    column: str
    lowest_wins: bool
    unit: Callable[[int], str]  # the words that follow a value

    @property
    def minimum(self) -> int:
        """The smallest value that can be a record. A total may be below zero."""
        return _LOWEST_INTEGER if self.lowest_wins else 1

    def beats(self, value: int, other: int) -> bool:
        """Return whether `value` is strictly better than `other` for this record."""
        return value < other if self.lowest_wins else value > other


RECORD_TYPES = (
    RecordType(
        gettext_lazy("Lowest game"),
        gettext_lazy("New record: lowest game."),
        "total",
        True,
        lambda value: npgettext("after a number", "point", "points", value),
    ),
    RecordType(
        gettext_lazy("Worst hand"),
        gettext_lazy("New record: worst hand."),
        "worst_points",
        False,
        lambda value: npgettext("after a number", "point", "points", value),
    ),
    RecordType(
        gettext_lazy("Biggest comeback"),
        gettext_lazy("New record: biggest comeback."),
        "comeback",
        False,
        lambda value: npgettext("after a number", "point behind", "points behind", value),
    ),
    RecordType(
        gettext_lazy("Closest finish"),
        gettext_lazy("New record: closest finish."),
        "margin",
        True,
        lambda value: npgettext("after a number", "point ahead", "points ahead", value),
    ),
    RecordType(
        gettext_lazy("Most hands won"),
        gettext_lazy("New record: most hands won."),
        "outs",
        False,
        lambda value: npgettext("after a number", "hand", "hands", value),
    ),
)


@dataclass(frozen=True)
class RecordEntry:
    """A value that one or more players reached in one game."""

    record_type: RecordType
    value: int
    names: list[str]
    chips: list[Chip]
    game_id: int
    played_on: date
    detail: str

    @property
    def unit(self) -> str:
        """The words that follow the value, singular or plural to suit it."""
        return self.record_type.unit(self.value)

    @property
    def is_tie(self) -> bool:
        """Whether this is a closest finish that was a tie."""
        return self.record_type.column == "margin" and self.value == 0


@dataclass(frozen=True)
class BrokenRecord:
    """A new record, and the value that it beat."""

    entry: RecordEntry
    old_value: int


def record_rankings(group_id: int, rules: HouseRules) -> dict[RecordType, list[RecordEntry]]:
    """Return the holder and the runners-up of each record. Whoever got there first keeps a tie."""
    best = set(_best_seats(_eligible_seats(group_id, rules.key)))
    ids = {pk for _at, pk in best}
    seats = Seat.objects.filter(pk__in=ids).select_related("game", "player")
    oldest_first = list(seats.order_by("game__played_on", "game", "position"))
    found = {}
    for at, record_type in enumerate(RECORD_TYPES):
        listed = [seat for seat in oldest_first if (at, seat.pk) in best]
        listed.sort(key=attrgetter(record_type.column), reverse=not record_type.lowest_wins)
        found[record_type] = _entries(record_type, rules, listed)[:PLACES_SHOWN]
    return found


def records_broken_by(game: Game) -> list[BrokenRecord]:
    """Return the records that this game took from an earlier one and still holds, in two queries."""
    if not game.finished or game.deleted_at or game.left_out:
        return []
    earlier = Q(game__played_on__lt=game.played_on) | Q(game__played_on=game.played_on, game__lt=game.pk)
    bests = {}
    for at, record_type in enumerate(RECORD_TYPES):
        best = Min if record_type.lowest_wins else Max
        bests[f"old_{at}"] = best(record_type.column, filter=earlier & _qualifies(record_type))
        bests[f"best_{at}"] = best(record_type.column)
    values = _eligible_seats(game.group_id, game.rules_key).aggregate(**bests)
    seats = list(game.seats.filter(WHOLE_GAME).select_related("player").order_by("position"))
    broken = []
    for at, record_type in enumerate(RECORD_TYPES):
        old, value = values[f"old_{at}"], values[f"best_{at}"]
        holders = [seat for seat in seats if getattr(seat, record_type.column) == value]
        if holders and old is not None and record_type.beats(value, old):
            broken.append(BrokenRecord(_entries(record_type, game.house_rules, holders)[0], old))
    return broken


def _eligible_seats(group_id: int, rules_key: str) -> QuerySet[Seat]:
    """Return the seats that can hold a record: those of whole, counted games under these rules."""
    return Scope(group_id, rules_key=rules_key).seats().filter(WHOLE_GAME)


def _qualifies(record_type: RecordType) -> Q:
    """Return a filter for the seats whose value reaches the record's minimum."""
    return Q(**{f"{record_type.column}__gte": record_type.minimum})


def _best_seats(eligible: QuerySet[Seat]) -> list[tuple[int, int]]:
    """Return pairs of an index into RECORD_TYPES and a seat's id, enough to fill each record's places.

    Plain SQL, because the ORM has no WITH, and would join games to seats once for each record.
    """
    columns = ("id", "game_id", "position", *(record_type.column for record_type in RECORD_TYPES))
    named = {f"c_{column}": F(column) for column in columns} | {"c_day": F("game__played_on")}
    source, parameters = eligible.values(**named).query.sql_with_params()
    lists = (
        f"SELECT * FROM (SELECT {at}, c_id FROM eligible "
        f"WHERE c_{record_type.column} >= {record_type.minimum} "
        f"ORDER BY c_{record_type.column} {'ASC' if record_type.lowest_wins else 'DESC'}, "
        "c_day, c_game_id, c_position "
        f"LIMIT {PLACES_SHOWN * MAX_PLAYERS}) AS best_{at}"
        for at, record_type in enumerate(RECORD_TYPES)
    )
    with connection.cursor() as cursor:
        cursor.execute(f"WITH eligible AS ({source}) {' UNION ALL '.join(lists)}", parameters)
        return list(cursor.fetchall())


def _entries(record_type: RecordType, rules: HouseRules, seats: Iterable[Seat]) -> list[RecordEntry]:
    """Return an entry for each run of seats that reached the same value in the same game."""
    entries = []
    for (value, game), same in groupby(seats, key=attrgetter(record_type.column, "game")):
        holders = list(same)
        first, *others = {seat.worst_hand for seat in holders}
        is_one_hand = record_type.column == "worst_points" and not others
        detail = _("%(wilds)s wild") % {"wilds": plural(rules.wild(first))} if is_one_hand and first else ""
        names, chips = [seat.player.name for seat in holders], [seat.player.chip for seat in holders]
        entries.append(RecordEntry(record_type, value, names, chips, game.pk, game.played_on, detail))
    return entries

"""The group's records: the best value of a stored column, among whole games under one set of rules."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date
from itertools import groupby
from operator import attrgetter

from django.db import connection
from django.db.models import F, Max, Min, Q, QuerySet

from scorekeeper.models import Game, Seat
from scorekeeper.rules.cards import plural
from scorekeeper.rules.chips import Chip
from scorekeeper.rules.house_rules import MAX_PLAYERS, HouseRules

from .scope import WHOLE_GAME, Scope

PLACES_SHOWN = 3


@dataclass(frozen=True)
class Kind:
    title: str
    column: str
    lowest_wins: bool
    unit: str  # follows the number; {s} is the plural ending

    @property
    def least(self) -> int:
        """Return the smallest value that can be a record."""
        return 0 if self.lowest_wins else 1

    def beats(self, value: int, other: int) -> bool:
        return value < other if self.lowest_wins else value > other


KINDS = (
    Kind("Lowest game", "total", True, "point{s}"),
    Kind("Worst hand", "worst_points", False, "point{s}"),
    Kind("Biggest comeback", "comeback", False, "point{s} behind"),
    Kind("Closest finish", "margin", True, "point{s} ahead"),
    Kind("Most hands won", "outs", False, "hand{s}"),
)


@dataclass(frozen=True)
class Mark:
    """A value that one or more players reached in one game."""

    kind: Kind
    value: int
    names: list[str]
    chips: list[Chip]
    game_id: int
    played_on: date
    detail: str

    @property
    def unit(self) -> str:
        return self.kind.unit.format(s="" if self.value == 1 else "s")

    @property
    def is_tie(self) -> bool:
        return self.kind.column == "margin" and self.value == 0


@dataclass(frozen=True)
class Fallen:
    mark: Mark
    old_value: int


def record_rankings(group_id: int, rules: HouseRules) -> dict[Kind, list[Mark]]:
    """Return the holder and the runners-up of each record. Whoever got there first keeps a tie."""
    best = set(_best_seats(_contenders(group_id, rules.key)))
    ids = {pk for _, pk in best}
    seats = Seat.objects.filter(pk__in=ids).select_related("game", "player")
    oldest_first = list(seats.order_by("game__played_on", "game", "position"))
    found = {}
    for at, kind in enumerate(KINDS):
        listed = [seat for seat in oldest_first if (at, seat.pk) in best]
        listed.sort(key=attrgetter(kind.column), reverse=not kind.lowest_wins)
        found[kind] = _marks(kind, rules, listed)[:PLACES_SHOWN]
    return found


def records_broken_by(game: Game) -> list[Fallen]:
    """The records that this game took from an earlier one, and still holds. Two queries."""
    if not game.finished or game.deleted_at or game.left_out:
        return []
    earlier = Q(game__played_on__lt=game.played_on) | Q(game__played_on=game.played_on, game__lt=game.pk)
    bests = {}
    for kind in KINDS:
        best = Min if kind.lowest_wins else Max
        bests[f"old_{kind.column}"] = best(kind.column, filter=earlier & _qualifies(kind))
        bests[f"best_{kind.column}"] = best(kind.column)
    values = _contenders(game.group_id, game.rules_key).aggregate(**bests)
    seats = list(game.seats.filter(WHOLE_GAME).select_related("player").order_by("position"))
    fallen = []
    for kind in KINDS:
        old, value = values[f"old_{kind.column}"], values[f"best_{kind.column}"]
        holders = [seat for seat in seats if getattr(seat, kind.column) == value]
        if holders and old is not None and kind.beats(value, old):
            fallen.append(Fallen(_marks(kind, game.house_rules, holders)[0], old))
    return fallen


def _contenders(group_id: int, rules_key: str) -> QuerySet[Seat]:
    return Scope(group_id, rules_key=rules_key).seats().filter(WHOLE_GAME)


def _qualifies(kind: Kind) -> Q:
    return Q(**{f"{kind.column}__gte": kind.least})


def _best_seats(contenders: QuerySet[Seat]) -> list[tuple[int, int]]:
    """Return the index of a kind and the id of a seat, for enough of the best to fill each record's places.

    Plain SQL, because the ORM has no WITH, and would join games to seats once for each kind.
    """
    columns = ("id", "game_id", "position", *(kind.column for kind in KINDS))
    named = {f"c_{column}": F(column) for column in columns} | {"c_day": F("game__played_on")}
    source, parameters = contenders.values(**named).query.sql_with_params()
    lists = (
        f"SELECT * FROM (SELECT {at}, c_id FROM contender "
        f"WHERE c_{kind.column} >= {kind.least} "
        f"ORDER BY c_{kind.column} {'ASC' if kind.lowest_wins else 'DESC'}, c_day, c_game_id, c_position "
        f"LIMIT {PLACES_SHOWN * MAX_PLAYERS}) AS best_{at}"
        for at, kind in enumerate(KINDS)
    )
    with connection.cursor() as cursor:
        cursor.execute(f"WITH contender AS ({source}) {' UNION ALL '.join(lists)}", parameters)
        return list(cursor.fetchall())


def _marks(kind: Kind, rules: HouseRules, seats: Iterable[Seat]) -> list[Mark]:
    marks = []
    for (value, game), same in groupby(seats, key=attrgetter(kind.column, "game")):
        holders = list(same)
        first, *others = {seat.worst_hand for seat in holders}
        is_one_hand = kind.column == "worst_points" and not others
        detail = f"{plural(rules.wild(first))} wild" if is_one_hand and first else ""
        names, chips = [seat.player.name for seat in holders], [seat.player.chip for seat in holders]
        marks.append(Mark(kind, value, names, chips, game.pk, game.played_on, detail))
    return marks

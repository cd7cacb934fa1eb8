"""The group's records: the best value of a stored column, among whole games under one set of rules."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date
from itertools import groupby

from django.db.models import F, Max, Min, Q, QuerySet

from scorekeeper.models import Game, Seat
from scorekeeper.rules.cards import plural
from scorekeeper.rules.chips import Chip
from scorekeeper.rules.house_rules import MAX_PLAYERS, HouseRules

from .counted import WHOLE_GAME, Scope

PLACES_SHOWN = 3


@dataclass(frozen=True)
class Kind:
    title: str
    column: str
    lowest_wins: bool
    unit: str  # follows the number; {s} is the plural ending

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


def best_marks(group_id: int, rules: HouseRules) -> dict[Kind, list[Mark]]:
    """The holder and the runners-up of each record, one query each. Whoever got there first keeps a tie."""
    seats = _contenders(group_id, rules.key).annotate(name=F("player__name"), day=F("game__played_on"))
    found = {}
    for kind in KINDS:
        order = kind.column if kind.lowest_wins else f"-{kind.column}"
        best = seats.filter(_qualifies(kind)).order_by(order, "game__played_on", "game", "position")
        rows = best.values_list(
            kind.column, "game", "day", "name", "player__colour", "player__mark", "worst_hand"
        )
        found[kind] = _marks(kind, rules, rows[: PLACES_SHOWN * MAX_PLAYERS])[:PLACES_SHOWN]
    return found


def fallen_records(game: Game) -> list[Fallen]:
    """The records that this game took from an earlier one, and still holds. Two queries."""
    if not game.finished or game.deleted_at:
        return []
    earlier = Q(game__played_on__lt=game.played_on) | Q(game__played_on=game.played_on, game__lt=game.pk)
    bests = {}
    for kind in KINDS:
        best = Min if kind.lowest_wins else Max
        bests[f"old_{kind.column}"] = best(kind.column, filter=earlier)
        bests[f"best_{kind.column}"] = best(kind.column)
    values = _contenders(game.group_id, game.rules_key).aggregate(**bests)
    seats = list(game.seats.filter(WHOLE_GAME).select_related("player").order_by("position"))
    fallen = []
    for kind in KINDS:
        old, value = values[f"old_{kind.column}"], values[f"best_{kind.column}"]
        holders = [seat for seat in seats if getattr(seat, kind.column) == value]
        if holders and old is not None and kind.beats(value, old):
            rows = [
                (value, game.pk, game.played_on, seat.player.name, *seat.player.chip, seat.worst_hand)
                for seat in holders
            ]
            fallen.append(Fallen(_marks(kind, game.house_rules, rows)[0], old))
    return fallen


def _contenders(group_id: int, rules_key: str) -> QuerySet[Seat]:
    return Scope(group_id, rules_key=rules_key).seats().filter(WHOLE_GAME)


def _qualifies(kind: Kind) -> Q:
    return Q(**{f"{kind.column}__gte": 0 if kind.lowest_wins else 1})


def _marks(
    kind: Kind, rules: HouseRules, rows: Iterable[tuple[int, int, date, str, int, str, int | None]]
) -> list[Mark]:
    marks = []
    for (value, game_id, day), same in groupby(rows, key=lambda row: row[:3]):
        *_, names, colours, signs, hands = zip(*same, strict=True)
        one_hand = kind.column == "worst_points" and len(set(hands)) == 1
        detail = f"{plural(rules.wild(hands[0]))} wild" if one_hand else ""
        chips = list(map(Chip, colours, signs))
        marks.append(Mark(kind, value, list(names), chips, game_id, day, detail))
    return marks

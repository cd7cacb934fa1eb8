"""Everyone's results, side by side."""

from collections.abc import Callable
from dataclasses import dataclass
from math import inf

from django.db.models import Avg, Count, Q, Sum

from scorekeeper.models import Player
from scorekeeper.rules.chips import Chip

from .rating import Rated, games_needed
from .scope import WHOLE_GAME, Scope


@dataclass(frozen=True)
class Tally:
    player_id: int
    name: str
    chip: Chip
    games: int
    wins: int
    outs: int
    average: float | None  # None without a whole game under the rules compared
    rated: Rated

    @property
    def win_rate(self) -> float:
        return 100 * self.wins / self.games


# Lowest comes first.
ORDERS: dict[str, Callable[[Tally], tuple[float, ...]]] = {
    "wins": lambda tally: (-tally.wins, -tally.win_rate),
    "rating": lambda tally: (-tally.rated.rating,),
    "rate": lambda tally: (-tally.win_rate, -tally.wins),
    "average": lambda tally: (inf if tally.average is None else tally.average,),
    "outs": lambda tally: (-tally.outs,),
    "games": lambda tally: (-tally.games,),
}


def tallies(scope: Scope, rules_key: str) -> list[Tally]:
    """By name. The average is of games under `rules_key`; all else is of the whole scope. Two queries."""
    rows = (
        scope.seats()
        .values_list("player")
        .annotate(
            games=Count("pk"),
            wins=Count("pk", filter=Q(won=True)),
            hands_out=Sum("outs"),
            average=Avg("total", filter=WHOLE_GAME & Q(game__rules_key=rules_key)),
            rated=Count("share_beaten"),
            shares=Sum("share_beaten", default=0),
        )
    )
    figures = {
        player_id: (games, wins, outs, average, Rated(rated, shares))
        for player_id, games, wins, outs, average, rated, shares in rows
    }
    return [Tally(pk, name, chip, *figures[pk]) for pk, name, chip in roster(scope.group_id) if pk in figures]


def roster(group_id: int) -> list[tuple[int, str, Chip]]:
    """Hidden players too: their games still happened."""
    players = Player.objects.filter(group=group_id).order_by("name_key")
    return [(player.pk, player.name, player.chip) for player in players]


def games_for_a_place(tallies: list[Tally]) -> int:
    return games_needed({tally.player_id: tally.rated for tally in tallies})


def ranked(tallies: list[Tally], order: str) -> list[tuple[int | None, Tally]]:
    """Return them best first, with places. Equals share one: 1, 1, 3.

    Those with no average, or too few games for a rating, come last and have no place by that measure.
    """
    measure, needed = ORDERS[order], games_for_a_place(tallies) if order == "rating" else 0
    best_first = sorted(tallies, key=measure)
    places: dict[tuple[float, ...], int | None] = {(inf,): None}
    placed = enumerate((tally for tally in best_first if tally.rated.games >= needed), start=1)
    rows = [(places.setdefault(measure(tally), place), tally) for place, tally in placed]
    return rows + [(None, tally) for tally in best_first if tally.rated.games < needed]

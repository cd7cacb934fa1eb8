"""Everyone's results, side by side."""

from collections.abc import Callable
from dataclasses import dataclass
from math import inf

from django.db.models import Avg, Count, Q, Sum

from scorekeeper.models import Player
from scorekeeper.rules.chips import Chip

from .rating import Rating, games_needed
from .scope import WHOLE_GAME, Scope


@dataclass(frozen=True)
class PlayerTally:
    """One player's figures over a scope's games."""

    player_id: int
    name: str
    chip: Chip
    games: int
    wins: int
    outs: int | None  # None without a game whose hands are known
    average: float | None  # None without a whole game under the rules compared
    rating: Rating

    @property
    def win_rate(self) -> float:
        """The percentage of games won, from 0 to 100."""
        return 100 * self.wins / self.games


# The sort key for each way of ranking. Lowest comes first.
ORDERS: dict[str, Callable[[PlayerTally], tuple[float, ...]]] = {
    "wins": lambda tally: (-tally.wins, -tally.win_rate),
    "rating": lambda tally: (-tally.rating.value,),
    "rate": lambda tally: (-tally.win_rate, -tally.wins),
    "average": lambda tally: (inf if tally.average is None else tally.average,),
    "outs": lambda tally: (inf if tally.outs is None else -tally.outs,),
    "games": lambda tally: (-tally.games,),
}


def player_tallies(scope: Scope, rules_key: str) -> list[PlayerTally]:
    """Return a tally for each player in the scope, by name, in two queries.

    Those who are kept off the leaderboard have one only in a scope of their own.
    The average is of games under `rules_key`. All else is of the whole scope.
    """
    rows = (
        scope.seats()
        .values_list("player")
        .annotate(
            games=Count("pk"),
            wins=Count("pk", filter=Q(won=True)),
            hands_out=Sum("outs", filter=Q(game__totals_only=False)),
            average=Avg("total", filter=WHOLE_GAME & Q(game__rules_key=rules_key)),
            rated_games=Count("share_beaten"),
            shares=Sum("share_beaten", default=0),
        )
    )
    figures = {
        player_id: (games, wins, outs, average, Rating(rated_games, shares))
        for player_id, games, wins, outs, average, rated_games, shares in rows
    }
    return [
        PlayerTally(pk, name, chip, *figures[pk])
        for pk, name, chip in roster_with_chips(scope.group_id, unranked_too=bool(scope.player_id))
        if pk in figures
    ]


def roster_with_chips(group_id: int, *, unranked_too: bool = True) -> list[tuple[int, str, Chip]]:
    """Return each player's id, name and chip, by name. Hidden players too: their games still happened."""
    players = Player.objects.filter(group=group_id).order_by("name_key")
    return [
        (player.pk, player.name, player.chip) for player in players if unranked_too or not player.unranked
    ]


def games_for_a_place(tallies: list[PlayerTally]) -> int:
    """Return how many rated games these players need for a place by rating."""
    return games_needed({tally.player_id: tally.rating for tally in tallies})


def rank_players(tallies: list[PlayerTally], order: str) -> list[tuple[int | None, PlayerTally]]:
    """Return the tallies with their places, best first by a key of ORDERS. Equals share a place: 1, 1, 3.

    Those with no figure, or too few games for a rating, come last and have no place by that measure.
    """
    measure, needed = ORDERS[order], games_for_a_place(tallies) if order == "rating" else 0
    best_first = sorted(tallies, key=measure)
    places: dict[tuple[float, ...], int | None] = {(inf,): None}
    placed = enumerate((tally for tally in best_first if tally.rating.games >= needed), start=1)
    rows = [(places.setdefault(measure(tally), place), tally) for place, tally in placed]
    return rows + [(None, tally) for tally in best_first if tally.rating.games < needed]

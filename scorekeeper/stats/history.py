"""Choosing games for a list, and what each row shows."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date
from typing import NamedTuple

from django.db.models import F, QuerySet

from scorekeeper.models import Game, Group, Seat
from scorekeeper.rules.descriptions import rules_title

FINISHED, UNFINISHED, UNCOUNTED, DELETED = "finished", "unfinished", "uncounted", "deleted"


class Result(NamedTuple):
    name: str
    colour: int
    mark: str
    total: int
    won: bool
    first_hand: int
    last_hand: int | None
    breaks: list[dict[str, int]] | None

    @property
    def missed(self) -> int:
        """Return how many hands the player missed between leaving and coming back."""
        return sum(away["last_hand"] - away["first_hand"] + 1 for away in self.breaks or ())


@dataclass(frozen=True)
class Row:
    game: Game
    results: list[Result]  # best first, and those who left last

    @property
    def rules_title(self) -> str:
        return rules_title(self.game.house_rules)

    @property
    def winners(self) -> list[str]:
        return [result.name for result in self.results if result.won]


def matching_games(
    group: Group,
    player: int | None = None,
    since: date | None = None,
    until: date | None = None,
    show: str = "",
) -> QuerySet[Game]:
    """Newest first. Deleted games are left out, unless they are what `show` asks for."""
    games = group.games.filter(deleted_at__isnull=show != DELETED).order_by("-played_on", "-id")
    conditions = {
        "seats__player": player,
        "played_on__gte": since,
        "played_on__lte": until,
        "finished": {FINISHED: True, UNFINISHED: False}.get(show),
        "left_out": show == UNCOUNTED or None,
    }
    return games.filter(**{name: value for name, value in conditions.items() if value is not None})


def summarise_games(games: Iterable[Game]) -> list[Row]:
    """One query, besides any that reads `games`."""
    games = list(games)
    seats = Seat.objects.filter(game__in=games).order_by(F("place").asc(nulls_last=True), "position")
    results = defaultdict(list)
    of_player = ("player__name", "player__colour", "player__mark")
    for game_id, *fields in seats.values_list("game", *of_player, *Result._fields[len(of_player) :]):
        results[game_id].append(Result(*fields))
    return [Row(game, results[game.pk]) for game in games]

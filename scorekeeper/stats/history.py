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


class SeatResult(NamedTuple):
    """One player's stored result in one game."""

    name: str
    colour: int
    mark: str
    total: int
    won: bool
    place: int | None
    first_hand: int
    last_hand: int | None
    breaks: list[dict[str, int]] | None

    @property
    def missed(self) -> int:
        """How many hands the player missed between leaving and coming back."""
        return sum(away["last_hand"] - away["first_hand"] + 1 for away in self.breaks or ())


@dataclass(frozen=True)
class GameSummary:
    """A game with its players' results, as a list shows it."""

    game: Game
    results: list[SeatResult]  # best first, and those who left last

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
    """Return the group's games that pass History's filters, newest first. Deleted ones only if asked for."""
    games = group.games.filter(deleted_at__isnull=show != DELETED).order_by("-played_on", "-id")
    conditions = {
        "seats__player": player,
        "played_on__gte": since,
        "played_on__lte": until,
        "finished": {FINISHED: True, UNFINISHED: False}.get(show),
        "left_out": show == UNCOUNTED or None,
    }
    return games.filter(**{name: value for name, value in conditions.items() if value is not None})


def summarise_games(games: Iterable[Game]) -> list[GameSummary]:
    """Return each game with its players' results, which take one query."""
    games = list(games)
    seats = Seat.objects.filter(game__in=games).order_by(F("place").asc(nulls_last=True), "position")
    results = defaultdict(list)
    of_player = ("player__name", "player__colour", "player__mark")
    for game_id, *fields in seats.values_list("game", *of_player, *SeatResult._fields[len(of_player) :]):
        results[game_id].append(SeatResult(*fields))
    return [GameSummary(game, results[game.pk]) for game in games]

"""Reading a group's present night: its games, and which of them are in play."""

from dataclasses import dataclass
from datetime import timedelta
from functools import cached_property

from django.db.models import Q, QuerySet
from django.utils import timezone

from scorekeeper.models import Game, Group, Seat
from scorekeeper.queries import sheets_of, undeleted_games
from scorekeeper.rules.night import (
    NIGHT_GAP,
    NightGame,
    NightStanding,
    latest_round,
    night_standings,
    tables_in_play,
)

MOST_GAMES_IN_A_NIGHT = 300


@dataclass(frozen=True)
class Night:
    games: dict[int, Game]  # by id
    sittings: list[NightGame]  # the oldest first

    @cached_property
    def tables(self) -> list[NightGame]:
        return tables_in_play(self.sittings)

    @property
    def has_several_tables(self) -> bool:
        return len(self.tables) > 1

    @property
    def round_number(self) -> int:
        """Return the latest round. Tables that were started one by one make the first."""
        return latest_round(self.sittings) or int(self.has_several_tables)

    @property
    def round_is_over(self) -> bool:
        return self.has_several_tables and not any(table.running for table in self.tables)

    @property
    def next_table(self) -> tuple[int, int]:
        """Return the round and number of a table started now, which joins any round under way."""
        if not (self.round_number and any(table.running for table in self.tables)):
            return self.round_number + 1, 1
        taken = (
            game.table_number or 0 for game in self.games.values() if game.round_number == self.round_number
        )
        return self.round_number, max(taken, default=0) + 1

    @cached_property
    def standings(self) -> list[NightStanding]:
        return night_standings(game.sheet for game in self.sittings)


def tonight(group: Group) -> Night:
    """Go back from now until a long gap, so that midnight does not end a night. Three queries."""
    edge, games = timezone.now(), []
    recent = Q(played_on__gte=group.today() - timedelta(days=1))
    resumed = Q(finished=False, stopped=False, changed_at__gte=edge - NIGHT_GAP)
    candidates = undeleted_games(group).filter(recent | resumed)[:MOST_GAMES_IN_A_NIGHT]
    for game in sorted(candidates, key=lambda game: game.created_at, reverse=True):
        if game.created_at >= edge - NIGHT_GAP:
            edge = game.created_at
            games.append(game)
        elif game.is_running and game.changed_at >= edge - NIGHT_GAP:
            games.append(game)
    games.sort(key=lambda game: game.pk)
    sittings = [
        NightGame(game.pk, sheet, game.is_running, game.created_at, game.changed_at, game.round_number)
        for game, sheet in zip(games, sheets_of(games), strict=True)
    ]
    return Night({game.pk: game for game in games}, sittings)


def running_games(group: Group) -> QuerySet[Game]:
    return undeleted_games(group).filter(finished=False, stopped=False)


def busy_player_names(group: Group) -> list[str]:
    """Return the names of those who sit in a running game that has been started or scored lately."""
    games = running_games(group).filter(changed_at__gte=timezone.now() - NIGHT_GAP)
    seats = Seat.objects.filter(game__in=games, last_hand=None)
    return sorted(set(seats.values_list("player__name", flat=True)))

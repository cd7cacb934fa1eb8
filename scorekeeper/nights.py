"""Reading a group's present night: its games, and which of them are in play."""

from collections import defaultdict
from dataclasses import dataclass
from datetime import timedelta
from functools import cached_property
from uuid import UUID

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

MAX_GAMES_IN_A_NIGHT = 300


@dataclass(frozen=True)
class Night:
    """The games of one evening, and how its tables and rounds stand."""

    games_by_id: dict[int, Game]
    games: list[NightGame]  # the oldest first

    @cached_property
    def tables(self) -> list[NightGame]:
        """Each table's latest game, running or not."""
        return tables_in_play(self.games)

    @property
    def has_several_tables(self) -> bool:
        return len(self.tables) > 1

    @cached_property
    def running_table_ids(self) -> list[int]:
        """The ids of the games being played, in table order. Empty unless there are several tables."""
        return [table.id for table in self.tables if table.running and self.has_several_tables]

    @property
    def round_number(self) -> int:
        """The latest round, or 0 with only one table. Tables that were started one by one make round 1."""
        return latest_round(self.games) or int(self.has_several_tables)

    @property
    def round_is_over(self) -> bool:
        """Whether there are several tables and none is still playing."""
        return self.has_several_tables and not any(table.running for table in self.tables)

    @property
    def next_table(self) -> tuple[int, int]:
        """The round and table number of a table started now, which joins any round under way."""
        if not (self.round_number and any(table.running for table in self.tables)):
            return self.round_number + 1, 1
        taken = (
            game.table_number or 0
            for game in self.games_by_id.values()
            if game.round_number == self.round_number
        )
        return self.round_number, max(taken, default=0) + 1

    @cached_property
    def standings(self) -> list[NightStanding]:
        return night_standings(game.sheet for game in self.games if not self.games_by_id[game.id].left_out)


def tonight(group: Group) -> Night:
    """Return the group's present night, in three queries.

    It goes back from now until a long gap between games, so that midnight does not end a night.
    """
    night_start, games = timezone.now(), []
    recent = Q(played_on__gte=group.today() - timedelta(days=1))
    resumed = Q(finished=False, stopped=False, changed_at__gte=night_start - NIGHT_GAP)
    candidates = undeleted_games(group).filter(recent | resumed)[:MAX_GAMES_IN_A_NIGHT]
    for game in sorted(candidates, key=lambda game: game.created_at, reverse=True):
        if game.created_at >= night_start - NIGHT_GAP:
            night_start = game.created_at
            games.append(game)
        elif game.is_running and game.changed_at >= night_start - NIGHT_GAP:
            games.append(game)
    games.sort(key=lambda game: game.pk)
    night_games = [
        NightGame(game.pk, sheet, game.is_running, game.created_at, game.changed_at, game.round_number)
        for game, sheet in zip(games, sheets_of(games), strict=True)
    ]
    return Night({game.pk: game for game in games}, night_games)


def running_games(group: Group) -> QuerySet[Game]:
    """Return the group's games that are not finished, stopped or deleted, newest first."""
    return undeleted_games(group).filter(finished=False, stopped=False)


def busy_player_names(group: Group) -> list[str]:
    """Return the names of those who sit in a running game that has been started or scored lately."""
    games = running_games(group).filter(changed_at__gte=timezone.now() - NIGHT_GAP)
    seats = Seat.objects.filter(game__in=games, last_hand=None)
    return sorted(set(seats.values_list("player__name", flat=True)))


@dataclass(frozen=True)
class LaterGame:
    """A running game that began after another, which is over."""

    uid: UUID
    players: set[int]
    same_table: bool  # it is where the earlier game's table went on, and not just one of its players


def games_in_play_after(game: Game) -> list[LaterGame]:
    """Return the running games that this game's table or players went on to, the likeliest first."""
    table = set(game.seats.filter(last_hand=None).values_list("player", flat=True))
    is_recent = Q(rematch_of=game) | Q(changed_at__gte=timezone.now() - NIGHT_GAP)
    later = running_games(game.group).filter(is_recent, pk__gt=game.pk, seats__last_hand=None)
    seated = defaultdict(set)
    rows = later.values_list("uid", "rematch_of", "round_number", "seats__player")
    for uid, rematch_of, round_number, player in rows:
        seated[uid, rematch_of, round_number].add(player)
    found = []
    for (uid, rematch_of, round_number), players in seated.items():
        is_rematch, shared = rematch_of == game.pk, len(players & table)
        # A new round mixes the tables, so there any of the same players will do.
        same_table = is_rematch or 2 * shared > len(table) or bool(game.round_number and round_number)
        if is_rematch or shared:
            found.append(((is_rematch, shared), LaterGame(uid, players, same_table)))
    return [later for _, later in sorted(found, key=lambda pair: pair[0], reverse=True)]


def table_in_play_after(game: Game) -> Game | None:
    """Return the running game in which this one's table went on, if this one is over and there is one."""
    later = [] if game.is_running else [each.uid for each in games_in_play_after(game) if each.same_table]
    return game.group.games.filter(uid=later[0]).first() if later else None

"""Adding games that were played elsewhere.

One long transaction would stop every other table's saves. So the games are stored a batch at a time in a
staging group, which no link reaches, and then handed over together.
"""

from collections.abc import Generator, Iterator, Sequence
from contextlib import suppress
from uuid import UUID

from django.db import DatabaseError, transaction
from django.db.models import Case, F, Value, When
from django.utils import timezone

from scorekeeper.models import Game, Group, Player
from scorekeeper.rules.dates import SeasonSpan
from scorekeeper.rules.house_rules import HouseRules
from scorekeeper.rules.names import name_key
from scorekeeper.rules.sheet import Sheet

from .batches import short_transaction
from .erasing import purge_group
from .groups import lock_group
from .roster import give_chips
from .saved_rules import add_rules
from .seasons import add_seasons
from .storing import PreparedGame, store_batch

_GAMES_AT_ONCE = 100
_SCORES_AT_ONCE = 8_000

Games = Sequence[tuple[Game, Sheet]]


def add_games(
    group: Group,
    games: Games,
    players: Sequence[Player],
    *,
    rule_sets: Sequence[HouseRules] = (),
    usual_rules: str = "",
    seasons: Sequence[SeasonSpan] = (),
) -> Generator[int, None, None]:
    """Store unsaved games whose seats have only names, and yield the count so far. The last count is final.

    Nothing is kept unless the generator runs to its end.
    `players` has an unsaved row for each name; those that the roster has already are left as they are.
    """
    known = set(group.games.values_list("uid", flat=True))
    deleted = [game.uid for game, _ in games if game.deleted_at]
    fresh = [(game, sheet) for game, sheet in games if game.uid not in known]
    staging, staged = Group.objects.create(name="An unfinished import"), 0
    try:
        player_ids = _stage_players(group, staging, players)
        for batch in _batches(fresh):
            _stage_games(staging, batch, player_ids)
            staged += len(batch)
            yield staged
        with transaction.atomic():
            group = lock_group(group)
            _rename_rules(staging, add_rules(group, rule_sets, usual_rules))
            add_seasons(group, seasons)
            added = _hand_over(staging, group, players, deleted)
    finally:
        with suppress(DatabaseError):  # `purge_leftovers` will
            list(purge_group(staging))
    if added != staged:
        yield added


def _stage_players(group: Group, staging: Group, players: Sequence[Player]) -> dict[str, int]:
    """Add the newcomers to the staging group, and return every player's id by name key.

    Those on the roster are not staged, so that handing over need not touch a seat.
    """
    ids = dict(group.players.values_list("name_key", "pk"))
    newcomers = [player for player in players if player.name_key not in ids]
    Player.objects.bulk_create(
        Player(group=staging, name=player.name, name_key=player.name_key, mark=str(number))
        for number, player in enumerate(newcomers)
    )
    return ids | dict(staging.players.values_list("name_key", "pk"))


def _batches(games: Games) -> Iterator[Games]:
    """Yield the games in runs that are small enough for one short transaction."""
    batch, scores = [], 0
    for game, sheet in games:
        batch.append((game, sheet))
        scores += len(sheet.scores)
        if len(batch) == _GAMES_AT_ONCE or scores >= _SCORES_AT_ONCE:
            yield batch
            batch, scores = [], 0
    if batch:
        yield batch


def _stage_games(staging: Group, batch: Games, player_ids: dict[str, int]) -> None:
    """Store a batch of games in the staging group."""
    prepared = []
    for game, sheet in batch:
        game.group, game.deleted_at = staging, timezone.now()  # so that no player's statistics count it yet
        prepared.append(one := PreparedGame(game, sheet))
        for seat in sheet.seats:
            one.seats[seat.number]["player_id"] = player_ids[name_key(seat.name)]
    with short_transaction():
        store_batch(prepared)


def _rename_rules(staging: Group, names: dict[str, str]) -> None:
    """Give staged games the names under which their rule sets were saved."""
    if cases := [When(rules_name=old, then=Value(new)) for old, new in names.items() if old != new]:
        staging.games.update(rules_name=Case(*cases, default=F("rules_name")))


def _hand_over(staging: Group, group: Group, players: Sequence[Player], deleted: list[UUID]) -> int:
    """Move the staged games into the group, and return how many.

    Those that the group has by now are left behind, since an import may have been sent twice.
    """
    fresh = staging.games.exclude(uid__in=group.games.values("uid"))
    added = fresh.filter(uid__in=deleted).update(group=group) + fresh.update(group=group, deleted_at=None)
    if added:
        staging.links.exclude(game__in=staging.games.all()).update(group=group)
        _hand_over_players(staging, group, players)
    return added


def _hand_over_players(staging: Group, group: Group, players: Sequence[Player]) -> None:
    """Move the staged players into the group, each with a chip of their own."""
    roster = {player.name_key: player for player in group.players.all()}
    for twin in staging.players.filter(name_key__in=roster):  # enrolled by someone while the import ran
        twin.seats.update(player=roster[twin.name_key])
        twin.delete()
    ids = dict(staging.players.values_list("name_key", "pk"))
    newcomers = [player for player in players if player.name_key in ids]
    give_chips(newcomers, [player.chip for player in roster.values()])
    for player in newcomers:
        player.pk, player.group = ids[player.name_key], group
        player.save(force_update=True)

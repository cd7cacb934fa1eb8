"""Adding games that were played elsewhere."""

from collections.abc import Generator, Sequence
from dataclasses import replace
from uuid import uuid4

from django.db import transaction

from scorekeeper.models import Game, Group, Player
from scorekeeper.rules.names import name_key
from scorekeeper.rules.sheet import Sheet

from .groups import lock_group
from .storing import store_new_games

_BATCH = 200


def add_games(
    group: Group, games: Sequence[tuple[Game, Sheet]], players: Sequence[Player], *, deleted_too: bool = False
) -> Generator[int, None, None]:
    """Store unsaved games whose seats have only names, and yield the count so far.

    One transaction spans the yields, so nothing is kept unless the generator runs to its end.
    `players` has an unsaved row for each name; those that the roster has already are left as they are.
    """
    with transaction.atomic():
        group = lock_group(group)
        if deleted_too:
            _free_uids_of_deleted(group, games)
        # Asked again under the lock: the same import may have been sent twice.
        known = set(group.games.values_list("uid", flat=True))
        fresh = [(game, sheet) for game, sheet in games if game.uid not in known]
        player_ids = _enrol(group, players)
        for start in range(0, len(fresh), _BATCH):
            batch = fresh[start : start + _BATCH]
            store_new_games([(game, _seated(sheet, player_ids)) for game, sheet in batch])
            yield start + len(batch)


def _free_uids_of_deleted(group: Group, games: Sequence[tuple[Game, Sheet]]) -> None:
    wanted = {game.uid for game, _ in games}
    for pk, uid in list(group.games.exclude(deleted_at=None).values_list("pk", "uid")):
        if uid in wanted:
            Game.objects.filter(pk=pk).update(uid=uuid4())


def _enrol(group: Group, players: Sequence[Player]) -> dict[str, int]:
    """Returns ids by `name_key`. Old games do not bring a hidden player back onto the roster."""
    Player.objects.bulk_create(players, ignore_conflicts=True)
    return dict(group.players.values_list("name_key", "pk"))


def _seated(sheet: Sheet, player_ids: dict[str, int]) -> Sheet:
    seats = tuple(replace(seat, player_id=player_ids[name_key(seat.name)]) for seat in sheet.seats)
    return replace(sheet, seats=seats)

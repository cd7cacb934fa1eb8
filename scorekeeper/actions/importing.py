"""Adding games that were played elsewhere."""

from collections.abc import Generator, Sequence
from uuid import uuid4

from django.db import transaction

from scorekeeper.models import Game, Group, Player
from scorekeeper.rules.house_rules import HouseRules
from scorekeeper.rules.names import name_key
from scorekeeper.rules.sheet import Sheet

from .groups import lock_group
from .roster import add_players
from .saved_rules import add_rules
from .storing import NewGame, store_batch

_BATCH = 200


def add_games(
    group: Group,
    games: Sequence[tuple[Game, Sheet]],
    players: Sequence[Player],
    *,
    rule_sets: Sequence[HouseRules] = (),
    usual_rules: str = "",
    deleted_too: bool = False,
) -> Generator[int, None, None]:
    """Store unsaved games whose seats have only names, and yield the count so far.

    One transaction spans the yields, so nothing is kept unless the generator runs to its end.
    `players` has an unsaved row for each name; those that the roster has already are left as they are.
    """
    prepared = [NewGame(game, sheet) for game, sheet in games]
    with transaction.atomic():
        group = lock_group(group)
        names = add_rules(group, rule_sets, usual_rules)
        for one in prepared:
            one.game.rules_name = names.get(one.game.rules_name, one.game.rules_name)
        if deleted_too:
            _free_uids_of_deleted(group, prepared)
        # Asked again under the lock: the same import may have been sent twice.
        known = set(group.games.values_list("uid", flat=True))
        fresh = [one for one in prepared if one.game.uid not in known]
        player_ids = {key: player.pk for key, player in add_players(group, players if fresh else []).items()}
        for start in range(0, len(fresh), _BATCH):
            batch = fresh[start : start + _BATCH]
            for one in batch:
                for seat in one.sheet.seats:
                    one.seats[seat.number]["player_id"] = player_ids[name_key(seat.name)]
            store_batch(batch)
            yield start + len(batch)


def _free_uids_of_deleted(group: Group, prepared: Sequence[NewGame]) -> None:
    wanted = {one.game.uid for one in prepared}
    for pk, uid in list(group.games.exclude(deleted_at=None).values_list("pk", "uid")):
        if uid in wanted:
            Game.objects.filter(pk=pk).update(uid=uuid4())

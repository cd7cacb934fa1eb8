"""Adding games that were played elsewhere.

One long transaction would stop every other table's saves. So the games are stored a batch at a time in a
staging group, which no link reaches, and then handed over together with any updates.
"""

from collections.abc import Generator, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import timedelta
from uuid import UUID, uuid4

from django.db import DatabaseError, transaction
from django.db.models import Case, F, Value, When
from django.utils import timezone

from scorekeeper.models import Game, Group, Import, ImportedGame, Player
from scorekeeper.rules.dates import SeasonSpan
from scorekeeper.rules.house_rules import HouseRules
from scorekeeper.rules.names import name_key
from scorekeeper.rules.sheet import Sheet

from .batches import short_transaction
from .erasing import purge_group
from .groups import lock_group
from .roster import give_chips, remember_matches
from .saved_rules import add_rules
from .seasons import add_seasons, missing_seasons
from .storing import PreparedGame, store_batch
from .taking_back import taken_back_games
from .updating import GameUpdate, update_game

_GAMES_AT_ONCE = 100
_SCORES_AT_ONCE = 8_000

Games = Sequence[tuple[Game, Sheet]]


@dataclass
class Delivery:
    """All that one import brings to a group."""

    source: Import  # unsaved
    games: Games  # unsaved, with seats that have only names
    players: Sequence[Player]  # an unsaved row for each name; those on the roster are left as they are
    updates: Sequence[GameUpdate] = ()
    rule_sets: Sequence[HouseRules] = ()
    usual_rules: str = ""
    seasons: Sequence[SeasonSpan] = ()
    matches: Mapping[str, str] = field(default_factory=dict)  # see `remember_matches`


def store_import(group: Group, delivery: Delivery) -> Generator[int, None, None]:
    """Store an import, and yield the count of new games so far. The last count is final.

    Nothing is kept unless the generator runs to its end.
    """
    known = set(group.games.exclude(pk__in=taken_back_games(group)).values_list("uid", flat=True))
    deleted = [game.uid for game, _ in delivery.games if game.deleted_at]
    fresh = [(game, sheet) for game, sheet in delivery.games if game.uid not in known]
    staging, staged, added = Group.objects.create(name="An unfinished import"), 0, 0
    try:
        delivery.source.group = staging
        delivery.source.save()
        player_ids = _stage_players(group, staging, delivery.players)
        for batch in _batches(fresh):
            _stage_games(delivery.source, batch, player_ids)
            staged += len(batch)
            yield staged
        with transaction.atomic():
            group = lock_group(group)
            if (
                not group.imports.filter(request_key=delivery.source.request_key)
                .exclude(request_key="")
                .exists()
            ):
                added = _commit(staging, group, delivery, deleted)
    finally:
        with suppress(DatabaseError):  # `purge_leftovers` will
            list(purge_group(staging))
    if added != staged:
        yield added


def _commit(staging: Group, group: Group, delivery: Delivery, deleted: list[UUID]) -> int:
    """Hand the new games over, make the updates, and record it all. Returns how many games were added."""
    source, roster = delivery.source, list(group.players.values_list("pk", flat=True))
    source.made_at, had_rules = timezone.now(), list(group.saved_rules.values_list("pk", flat=True))
    seasons = missing_seasons(group, delivery.seasons)
    _rename_rules(staging, add_rules(group, delivery.rule_sets, delivery.usual_rules))
    add_seasons(group, seasons)
    source.games_added = added = _hand_over(staging, group, delivery.players, deleted)
    for update in delivery.updates:
        if before := update_game(update, f"{source.uid.hex}:update"):
            source.entries.create(game=update.game, before=before)
            source.games_added += bool(before["deleted_at"])
            source.games_updated += not before["deleted_at"]
    remember_matches(group, delivery.matches)
    newcomers = group.players.exclude(pk__in=roster).values_list("name_key", flat=True)
    source.extras = {
        "players": [*newcomers, *_show_again(group, delivery.players)],
        "matches": list(delivery.matches),
        "rule_sets": dict(group.saved_rules.exclude(pk__in=had_rules).values_list("name", "rules")),
        "usual_rules": group.rules_name if delivery.usual_rules else "",
        "seasons": [list(map(str, span)) for span in seasons],
    }
    if source.games_added or source.games_updated or source.extras["rule_sets"] or seasons:
        source.group = group
        source.save()
    return added


def _show_again(group: Group, players: Sequence[Player]) -> list[str]:
    """Unhide those of the players whom taking an import back had hidden, and return their name keys."""
    earlier = group.imports.exclude(taken_back_at=None).values_list("extras", flat=True)
    keys = {key for extras in earlier for key in extras["players"]}
    keys &= {player.name_key for player in players if not player.hidden}
    hidden = list(group.players.filter(name_key__in=keys, hidden=True).values_list("name_key", flat=True))
    group.players.filter(name_key__in=hidden).update(hidden=False)
    return hidden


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


def _stage_games(source: Import, batch: Games, player_ids: dict[str, int]) -> None:
    """Store a batch of games in the staging group."""
    prepared = []
    for game, sheet in batch:
        game.group, game.deleted_at = source.group, timezone.now()  # so that no statistics count it yet
        prepared.append(one := PreparedGame(game, sheet))
        # An unfinished game of last night may have come from a phone that is still scoring it.
        game.closed = game.finished or game.played_on < timezone.localdate() - timedelta(days=1)
        for seat in sheet.seats:
            one.seats[seat.number]["player_id"] = player_ids[name_key(seat.name)]
    with short_transaction():
        store_batch(prepared)
        ImportedGame.objects.bulk_create(ImportedGame(source=source, game=game) for game, _ in batch)


def _rename_rules(staging: Group, names: dict[str, str]) -> None:
    """Give staged games the names under which their rule sets were saved."""
    if cases := [When(rules_name=old, then=Value(new)) for old, new in names.items() if old != new]:
        staging.games.update(rules_name=Case(*cases, default=F("rules_name")))


def _hand_over(staging: Group, group: Group, players: Sequence[Player], deleted: list[UUID]) -> int:
    """Move the staged games into the group, and return how many.

    Those that the group has by now are left behind, since an import may have been sent twice.
    """
    # A game whose import was taken back gives up its id, and stays among the deleted games.
    replaced = list(
        taken_back_games(group).filter(uid__in=staging.games.values("uid")).values_list("pk", flat=True)
    )
    Game.objects.bulk_update(
        (Game(pk=pk, uid=uuid4()) for pk in replaced), ["uid", "request_key"], batch_size=200
    )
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

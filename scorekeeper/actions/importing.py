"""Adding games that were played elsewhere.

The rows are those of `storing.store_new_games`, and a test holds the two equal. An import has up to half a
million of them and makes every other save wait, so here results are worked out before the lock is taken,
and the numerous rows go in as plain SQL, which takes a fraction of the time.
"""

from collections.abc import Generator, Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Any
from uuid import uuid4

from django.db import connection, models, transaction

from scorekeeper.models import Game, Group, Hand, Link, Player, Score, Seat
from scorekeeper.rules.names import name_key
from scorekeeper.rules.sheet import Sheet

from .groups import lock_group
from .results import game_results, seat_results

_BATCH = 200
_SEAT_FIELDS = ("number", "first_hand", "last_hand", "starting_points")


@dataclass(frozen=True)
class _Prepared:
    game: Game
    link: Link
    sheet: Sheet
    results: dict[int, dict[str, Any]]  # by seat number


def add_games(
    group: Group, games: Sequence[tuple[Game, Sheet]], players: Sequence[Player], *, deleted_too: bool = False
) -> Generator[int, None, None]:
    """Store unsaved games whose seats have only names, and yield the count so far.

    One transaction spans the yields, so nothing is kept unless the generator runs to its end.
    `players` has an unsaved row for each name; those that the roster has already are left as they are.
    """
    prepared = [_prepare(game, sheet) for game, sheet in games]
    with transaction.atomic():
        group = lock_group(group)
        if deleted_too:
            _free_uids_of_deleted(group, prepared)
        # Asked again under the lock: the same import may have been sent twice.
        known = set(group.games.values_list("uid", flat=True))
        fresh = [one for one in prepared if one.game.uid not in known]
        Player.objects.bulk_create(players if fresh else [], ignore_conflicts=True)
        player_ids = dict(group.players.values_list("name_key", "pk"))
        for start in range(0, len(fresh), _BATCH):
            batch = fresh[start : start + _BATCH]
            _store(batch, player_ids)
            yield start + len(batch)


def _prepare(game: Game, sheet: Sheet) -> _Prepared:
    scratch = replace(sheet)  # what the results make it cache goes with it
    for name, value in game_results(scratch).items():
        setattr(game, name, value)
    game.rules, game.rules_key = sheet.rules.to_dict(), sheet.rules.key
    return _Prepared(game, Link(group_id=game.group_id, game=game), sheet, seat_results(scratch))


def _free_uids_of_deleted(group: Group, prepared: Sequence[_Prepared]) -> None:
    wanted = {one.game.uid for one in prepared}
    for pk, uid in list(group.games.exclude(deleted_at=None).values_list("pk", "uid")):
        if uid in wanted:
            Game.objects.filter(pk=pk).update(uid=uuid4())


def _store(batch: Sequence[_Prepared], player_ids: dict[str, int]) -> None:
    Game.objects.bulk_create(one.game for one in batch)
    Link.objects.bulk_create(one.link for one in batch)
    _store_seats(batch, player_ids)
    sheets = {one.game.pk: one.sheet for one in batch}
    seats = _ids(Seat, sheets)
    deals = ((game, *deal) for game, sheet in sheets.items() for deal in sheet.dealers.items())
    _insert(Hand, ("game_id", "number", "dealer_id"), ((g, hand, seats[g, seat]) for g, hand, seat in deals))
    hands = _ids(Hand, sheets)
    scores = (
        (hands[game, hand], seats[game, seat], score.points, score.cards)
        for game, sheet in sheets.items()
        for (hand, seat), score in sheet.scores.items()
    )
    _insert(Score, ("hand_id", "seat_id", "points", "cards"), scores)


def _store_seats(batch: Sequence[_Prepared], player_ids: dict[str, int]) -> None:
    rows = [
        {"game_id": one.game.pk, "player_id": player_ids[name_key(seat.name)], "position": position}
        | {name: getattr(seat, name) for name in _SEAT_FIELDS}
        | one.results[seat.number]
        for one in batch
        for position, seat in enumerate(one.sheet.seats)
    ]
    _insert(Seat, list(rows[0]), (tuple(row.values()) for row in rows))


def _ids(model: type[Seat] | type[Hand], games: Iterable[int]) -> dict[tuple[int, int], int]:
    """By game and number."""
    rows = model.objects.filter(game__in=list(games)).values_list("game", "number", "pk")
    return {(game, number): pk for game, number, pk in rows}


def _insert(model: type[models.Model], columns: Sequence[str], rows: Iterable[Sequence[Any]]) -> None:
    table, *names = map(connection.ops.quote_name, (model._meta.db_table, *columns))
    with connection.cursor() as cursor:
        cursor.executemany(
            f"INSERT INTO {table} ({', '.join(names)}) VALUES ({', '.join(['%s'] * len(names))})", list(rows)
        )

"""A group's stored games and players, as records."""

from collections.abc import Iterator
from dataclasses import replace

from scorekeeper.models import Game, Group
from scorekeeper.queries import sheet_of, sheets_of, undeleted_games
from scorekeeper.rules.dates import SeasonSpan
from scorekeeper.rules.sheet import Sheet

from .records import GameRecord, PlayerRecord, RuleSets

_BATCH = 250


def record_of(game: Game) -> GameRecord:
    """Return one game's record. It is never marked as deleted: whoever exports it by itself wants it."""
    return replace(_record(game, sheet_of(game)), deleted=False)


def records_of(group: Group, *, deleted_too: bool = False) -> Iterator[GameRecord]:
    """Yield a group's games, oldest first, so that an import keeps their order."""
    games = group.games.order_by("played_on", "pk") if deleted_too else undeleted_games(group).reverse()
    return records_by_id(list(games.values_list("pk", flat=True)))


def records_by_id(ids: list[int]) -> Iterator[GameRecord]:
    """Yield these games' records, loading a batch at a time."""
    for start in range(0, len(ids), _BATCH):
        games = list(Game.objects.filter(pk__in=ids[start : start + _BATCH]).order_by("played_on", "pk"))
        yield from map(_record, games, sheets_of(games))


def roster_of(group: Group) -> list[PlayerRecord]:
    rows = group.players.order_by("name_key").values_list(
        "name", "short_name", "hidden", "colour", "mark", "unranked"
    )
    return [PlayerRecord(*row) for row in rows]


def rule_sets_of(group: Group) -> RuleSets:
    return RuleSets(tuple(saved.house_rules for saved in group.saved_rules.order_by("pk")), group.rules_name)


def seasons_of(group: Group) -> list[SeasonSpan]:
    return [season.span for season in group.seasons.all()]


def _record(game: Game, sheet: Sheet) -> GameRecord:
    return GameRecord(
        game.uid,
        sheet,
        game.played_on,
        game.title,
        game.note,
        game.stopped,
        deleted=bool(game.deleted_at),
        left_out=game.left_out,
    )

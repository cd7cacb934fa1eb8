"""Adding a backup's groups to a database that has groups of its own. Rows get new ids; keys stay."""

from collections import defaultdict
from pathlib import Path
from typing import Any

from django.apps import apps
from django.db import transaction

from scorekeeper.models import Change, Game, Group, Link, Player

from .rows import Table, batches, parents_first, references
from .sqlite_files import attached

NewIds = dict[Table, dict[int, int]]


def adopt_groups(path: Path) -> tuple[list[str], list[str]]:
    """Add the groups in an up-to-date backup. Return the names of those added, and of those already here."""
    with attached(path) as file, transaction.atomic():
        here = _groups_already_here(file)
        # A group with no link is half erased, or holds an unfinished import.
        wanted = set(Link.objects.using(file).filter(game=None).values_list("group", flat=True)) - here
        new_ids: NewIds = defaultdict(dict)
        for table in parents_first(apps.get_app_config("scorekeeper").get_models()):
            for batch in batches(table, file):
                _insert(table, [row for row in batch if table is not Group or row.pk in wanted], new_ids)
        _link_rematches(file, new_ids[Game])
        names = dict(Group.objects.using(file).order_by("pk").values_list("pk", "name"))
    return [names[pk] for pk in new_ids[Group]], [names[pk] for pk in sorted(here)]


def _groups_already_here(file: str) -> set[int]:
    """Return the ids in the backup of the groups that share a key, live or replaced, with one here."""
    scoring_links = Link.objects.using(file).filter(game=None).values_list("key", "group")
    return {group for key, group in scoring_links if Link.objects.filter(key=key).exists()}


def _insert(table: Table, rows: list[Any], new_ids: NewIds) -> None:
    """Insert rows under new ids, and record those ids in `new_ids`."""
    columns = references(table)
    added = {row.pk: row for row in rows if _update_foreign_keys(row, columns, new_ids)}
    for row in added.values():
        row.pk = None
        if isinstance(row, Group):
            row.is_home, row.request_key = False, ""
        elif isinstance(row, Change):
            for seat in (*row.before.get("seats", []), *row.after.get("seats", [])):
                # A player since removed has no new id, and the old one may be a stranger's here.
                seat["player_id"] = new_ids[Player].get(seat["player_id"])
    table._base_manager.bulk_create(added.values())
    new_ids[table].update({old: row.pk for old, row in added.items()})


def _update_foreign_keys(row: Any, columns: dict[str, Table], new_ids: NewIds) -> bool:
    """Point a row's foreign keys at the new ids. Return False if it belongs to a group that is left out."""
    for column, table in columns.items():
        old = getattr(row, column)
        if old is None or column == "rematch_of_id":
            setattr(row, column, None)
        elif old in new_ids[table]:
            setattr(row, column, new_ids[table][old])
        else:
            return False
    return True


def _link_rematches(file: str, game_ids: dict[int, int]) -> None:
    """Link each added game to the one that it is a rematch of, now that all have ids."""
    for game, earlier in Game.objects.using(file).values_list("pk", "rematch_of"):
        if earlier and game in game_ids:
            Game.objects.filter(pk=game_ids[game]).update(rematch_of=game_ids[earlier])

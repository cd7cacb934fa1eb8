"""A scratch database with as many games as a benchmark needs."""

import atexit
import os
import secrets
import shutil
import tempfile
from datetime import timedelta
from random import Random
from typing import TYPE_CHECKING

import django
from django.core.management import call_command
from django.db import connection, transaction

if TYPE_CHECKING:
    from scorekeeper.models import Group

_BATCH = 250
_GAMES_A_DAY = 2


def use_scratch_database() -> None:
    """Set Django up on a temporary database. Call it once, before importing any model."""
    folder = tempfile.mkdtemp(prefix="kings-benchmark-")
    atexit.register(shutil.rmtree, folder, ignore_errors=True)
    os.environ.pop("DATABASE_URL", None)  # it may name somebody's real games
    os.environ.update(
        DJANGO_SETTINGS_MODULE="kingsapp.settings",
        KINGS_DATA_DIR=folder,
        KINGS_SECRET_KEY=secrets.token_urlsafe(50),
        KINGS_HOST="127.0.0.1",
    )
    django.setup()
    from kingsserver.serving.static_files import collect_static

    call_command("migrate", verbosity=0)
    collect_static()


def add_games(group: "Group", count: int, seed: int = 0) -> None:
    """Add finished games of three to six players under the standard rules, ending yesterday."""
    from scorekeeper import demo
    from scorekeeper.actions.storing import store_new_games

    rng, players, today = Random(seed), demo.add_sample_players(group), group.today()
    days = [today - timedelta(days=1 + ago // _GAMES_A_DAY) for ago in reversed(range(count))]
    for start in range(0, count, _BATCH):
        games = [demo.game_on(group, day) for day in days[start : start + _BATCH]]
        with transaction.atomic():
            store_new_games([(game, demo.play_sheet(rng, demo.draw_seats(rng, players))) for game in games])


def multiply_games(group: "Group", times: int) -> None:
    """Repeat the group's games on the same days, in SQL, which is far quicker than playing as many."""
    from scorekeeper.models import Game, Hand, Score, Seat

    owners = {Game: "group", Seat: "game__group", Hand: "game__group", Score: "hand__game__group"}
    last = {table: table._base_manager.latest("pk").pk for table in owners}
    with transaction.atomic(), connection.cursor() as cursor:
        for table, owner in owners.items():
            originals = table._base_manager.filter(**{owner: group}, pk__lte=last[table]).values("pk")
            ids, parameters = originals.query.sql_with_params()
            for copy in range(1, times):
                values = {"uid": "lower(hex(randomblob(16)))"} if table is Game else {}
                for field in table._meta.fields:
                    shift = last.get(table if field.primary_key else field.related_model)  # type: ignore[arg-type]
                    column = str(field.column)
                    values.setdefault(column, f"{column} + {copy * shift}" if shift else column)
                name = table._meta.db_table
                cursor.execute(
                    f"INSERT INTO {name} ({', '.join(values)}) "
                    f"SELECT {', '.join(values.values())} FROM {name} WHERE id IN ({ids})",
                    parameters,
                )

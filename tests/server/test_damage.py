"""A data folder that has been damaged, emptied or moved."""

import shutil
import sqlite3
import sys
from contextlib import closing
from pathlib import Path

import pytest

from kingsserver.database.versions import known_migrations, migrations_in

from .caller import sams_total, save, start_game
from .conftest import refusal
from .test_restoring import change, kept_file

KILLED_BEFORE_RECORDING = """
import os, signal, sys
from django.db.migrations.executor import MigrationExecutor
from kingsapp import cli
real = MigrationExecutor.record_migration
def record(executor, migration):
    if (migration.app_label, migration.name) == tuple(sys.argv[1:]):
        os.kill(os.getpid(), signal.SIGKILL)
    real(executor, migration)
MigrationExecutor.record_migration = record
cli.main(["links"])
"""


def zero_a_page(kings, name):
    """Overwrite the first page of a table or an index with zeros."""
    live = kings.data / "kings.sqlite3"
    with closing(sqlite3.connect(live)) as database:
        (page,) = database.execute("SELECT rootpage FROM sqlite_master WHERE name = ?", [name]).fetchone()
        (size,) = database.execute("PRAGMA page_size").fetchone()
    with live.open("r+b") as file:
        file.seek((page - 1) * size)
        file.write(bytes(size))


@pytest.fixture
def played(kings):
    """The path of a game with one hand, on a stopped server that has a file called `backup`."""
    game = start_game(kings.start())
    save(kings, game, 1, 20)
    kings.do("backup", "backup")
    kings.stop()
    return game


@pytest.mark.parametrize("name", ["scorekeeper_score", "limits_count", "games_of_player"])
def test_damage_is_reported_and_hands_saved_after_a_restore_are_kept(kings, played, name):
    zero_a_page(kings, name)
    assert kings.start().get("/healthz").status == 503
    assert "The database is damaged. Run `kings restore" in kings.output
    if name != "games_of_player":
        refused = save(kings, played, 2, 10)
        assert (refused.status, "damaged" in refused.text) == (503, True)
    assert kept_file(kings.do("restore", "backup")).stat().st_size
    assert kings.get("/healthz").status == 200
    assert [save(kings, played, hand, 10).status for hand in range(2, 7)] == [200] * 5
    kings.kill()
    assert sams_total(kings.start(), played) == 70


def test_a_server_whose_file_has_moved_acknowledges_nothing(kings, played):
    assert save(kings.start(), played, 2, 10).status == 200
    (kings.data / "kings.sqlite3").rename(kings.folder / "elsewhere")
    assert refusal(kings.run("restore", "backup")).startswith("Stop Kings first")
    for replaced in (False, True):
        if replaced:
            shutil.copy(kings.folder / "backup", kings.data / "kings.sqlite3")
        refused = save(kings, played, 3, 10)
        assert (refused.status, "must be restarted" in refused.text) == (503, True)
        assert kings.get("/healthz").status == 503


@pytest.mark.parametrize("lose", [Path.unlink, lambda path: path.write_bytes(b"")], ids=["gone", "empty"])
@pytest.mark.parametrize("beside", ["kings.sqlite3-wal", "backups/2026-01-01-daily.sqlite3"])
def test_a_lost_database_is_not_replaced_by_an_empty_one(kings, played, lose, beside):
    sign = kings.data / beside
    sign.parent.mkdir(exist_ok=True)
    shutil.copy(kings.folder / "backup", sign)
    lose(kings.data / "kings.sqlite3")
    for done in (kings.run(), kings.run("backup", "new"), kings.manage("migrate")):
        assert "is missing or empty" in refusal(done)
        assert sign.name in done.stderr
    assert sign.read_bytes() == (kings.folder / "backup").read_bytes()
    kings.do("restore", "backup")
    assert sams_total(kings.start(), played) == 20


@pytest.mark.parametrize("step", sorted(known_migrations()), ids=" ".join)
def test_a_kill_during_any_migration_does_no_harm(either_database, step):
    program, either_database.program = (
        either_database.program,
        [sys.executable, "-c", KILLED_BEFORE_RECORDING],
    )
    assert either_database.run(*step).returncode == -9
    either_database.program = program
    assert either_database.manage("migrate").returncode == 0  # which, unlike `kings`, fakes nothing


def test_tables_that_the_first_release_made_but_did_not_record_are_taken_up(new_install):
    new_install.manage("migrate", "scorekeeper", "0001")
    change(new_install.data / "kings.sqlite3", "DELETE FROM django_migrations")
    new_install.do("links")
    assert migrations_in(new_install.data / "kings.sqlite3") == known_migrations()


@pytest.mark.parametrize(
    ("pattern", "content"),
    [
        ("static/staticfiles.json", b""),
        ("static/staticfiles.json", b"\xff\xfe\0garbage"),
        ("static/**/*.svg", b""),
        ("secret-key", bytes(67)),
    ],
)
def test_a_garbled_secret_key_or_static_file_is_made_again(kings, pattern, content):
    damaged = list(kings.data.glob(pattern))
    for path in damaged:
        path.write_bytes(content)
    assert kings.start().get(kings.group_path).status == 200
    assert damaged
    assert content not in [path.read_bytes() for path in damaged]

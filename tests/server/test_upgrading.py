import shutil
import sys

import pytest

from kingsserver.database.versions import known_migrations, migrations_in

from .caller import sams_total, save, start_game
from .conftest import add_household, contents, refusal, wait_until
from .test_restoring import FROM_THE_FUTURE, change

# Runs `kings` as a later release would, with one more migration.
LATER_RELEASE = """
import sys
from kingsapp import cli, settings
settings.MIGRATION_MODULES = {"kingsserver": "later"}
raise SystemExit(cli.main())
"""
LATER_MIGRATION = """
from django.db import migrations
class Migration(migrations.Migration):
    operations = [migrations.RunSQL("ALTER TABLE scorekeeper_score RENAME TO later_score")]
"""
SERVED = "Another Kings is serving this database"


def make_older(kings):
    assert kings.manage("migrate", "limits", "zero").returncode == 0
    shutil.rmtree(kings.data / "backups")  # going back makes one too


def test_a_backup_comes_before_a_migration_and_restores_into_this_release(either_database, kings):
    add_household(either_database, "The Lake House")
    before = contents(either_database)
    assert not (either_database.data / "backups").exists()
    make_older(either_database)

    output = either_database.start().output
    (backup,) = (either_database.data / "backups").iterdir()
    assert str(backup) in output
    assert migrations_in(backup) == {step for step in known_migrations() if step[0] != "limits"}

    untouched = backup.read_bytes()
    kings.do("restore", backup)
    assert contents(kings) == before
    assert migrations_in(kings.data / "kings.sqlite3") == known_migrations()
    assert backup.read_bytes() == untouched


def test_without_a_backup_there_is_no_migration(kings):
    make_older(kings)
    (kings.data / "backups").write_text("a file, where the folder should be")
    assert "backups" in refusal(kings.run())
    assert migrations_in(kings.data / "kings.sqlite3") != known_migrations()


def test_a_newer_database_is_refused_untouched_until_a_backup_replaces_it(kings, first_start):
    live = kings.data / "kings.sqlite3"
    kings.do("backup", "backup")
    change(live, f"{FROM_THE_FUTURE}; PRAGMA journal_mode=DELETE")
    before = live.read_bytes()
    for done in (kings.run(), kings.run("demo"), kings.manage("migrate")):
        assert "newer release" in refusal(done)
    assert live.read_bytes() == before
    kings.do("restore", "backup")
    assert first_start.group_path in kings.do("links")


def upgrade(kings):
    """Make the install's commands those of a later release. A running server stays as it is."""
    (kings.folder / "later").mkdir()
    (kings.folder / "later" / "__init__.py").touch()
    (kings.folder / "later" / "0001_later.py").write_text(LATER_MIGRATION)
    kings.program = [sys.executable, "-c", LATER_RELEASE]


def test_nothing_is_migrated_until_the_running_server_has_stopped(either_database):
    kings = either_database
    game = start_game(kings.start())
    kings.do("backup", "backup")
    upgrade(kings)
    for done in (
        kings.run(KINGS_PORT="0"),
        kings.run("links"),
        kings.run("restore", "backup"),
        kings.manage("migrate", "limits", "zero"),
    ):
        assert SERVED in refusal(done)
    assert not (kings.data / "backups").exists()
    assert save(kings, game, 1, 20).status == 200
    assert sams_total(kings, game) == 20
    kings.stop()
    assert "The Lake House" in kings.do("links")


def test_a_killed_server_does_not_hold_up_an_upgrade(either_database):
    start_game(either_database.start())
    either_database.kill()
    upgrade(either_database)
    wait_until(lambda: either_database.run("links").returncode == 0)  # its workers take a moment to die


def test_a_server_on_another_machine_is_noticed_through_postgresql(hosted):
    start_game(hosted.start())
    upgrade(hosted)
    assert refusal(hosted.run("links", KINGS_DATA_DIR=str(hosted.folder / "elsewhere"))).startswith(SERVED)


@pytest.mark.parametrize("arguments", [["migrate"], ["migrate", "--plan"]])
def test_a_migrate_that_changes_nothing_may_run_beside_a_server(kings, arguments):
    assert kings.start().manage(*arguments).returncode == 0


def test_the_migrations_match_the_models(kings):
    assert kings.manage("makemigrations", "--check", "--dry-run").stdout == "No changes detected\n"

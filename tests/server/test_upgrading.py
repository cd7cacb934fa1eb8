import shutil

from kingsserver.database.versions import known_migrations, migrations_in

from .conftest import add_household, contents, refusal
from .test_restoring import FROM_THE_FUTURE, change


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


def test_the_migrations_match_the_models(kings):
    assert kings.manage("makemigrations", "--check", "--dry-run").stdout == "No changes detected\n"

"""Restoring while others write."""

import sqlite3
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from threading import Event

import pytest
from django.core.management import CommandError

from kingsserver.database import write_gate
from scorekeeper.models import Game
from scorekeeper.views import erasing
from tests import table
from tests.table import new_request_key

from .caller import post, sams_total, save, start_game
from .conftest import add_household, contents, refusal, wait_until
from .test_restoring import kept_file

# A program that takes none of Kings' locks, and lists each group that it has been told is saved.
KEEP_WRITING = """
import itertools, os, pathlib
from django.db import OperationalError, connection
from scorekeeper.actions.groups import create_group
for number in itertools.count():
    if pathlib.Path("stop").exists():
        break
    try:
        name = create_group(f"{os.getpid()}-{number}").group.name
    except OperationalError:
        connection.close()
    else:
        with open("saved", "a") as saved:
            print(name, file=saved)
"""
# Holds the save of a hand, or a command, after it has found its rows and until the file `go` exists.
HELD = """
import django, os, pathlib, time
os.environ["DJANGO_SETTINGS_MODULE"] = "kingsapp.settings"
django.setup()
from kingsapp import cli
from kingsserver.management.commands import prune
from scorekeeper.views.app import commands
def held(real):
    def wait_and_call(*arguments, **options):
        pathlib.Path("held").touch()
        while not pathlib.Path("go").exists():
            time.sleep(0.01)
        return real(*arguments, **options)
    return wait_and_call
commands.save_or_propose, prune.prune_groups = held(commands.save_or_propose), held(prune.prune_groups)
raise SystemExit(cli.main())
"""
IMPATIENT = """
from kingsapp import cli
from kingsserver.database import sqlite_files, write_gate
sqlite_files.BUSY_TIMEOUT_SECONDS = write_gate.WAIT_SECONDS = 0.1
raise SystemExit(cli.main())
"""


def column(path, query):
    with closing(sqlite3.connect(path)) as database:
        return {value for (value,) in database.execute(query)}


def with_program(kings, code):
    """Return the same install, run through that code."""
    return type(kings)(kings.folder, [sys.executable, "-c", code], **kings.settings)


def restore_and_gather(kings, query, progress):
    """Restore `backup` three times, each after more writes. Return the rows in the files that were kept."""
    found = set()
    for _ in range(3):
        wait_until(lambda before=progress(): progress() > before + 5)  # noqa: B008
        found |= column(kept_file(kings.do("restore", "backup")), query)
    return found


def test_every_write_of_another_program_is_in_a_kept_file_or_the_database(either_database):
    kings, query = either_database, "SELECT name FROM scorekeeper_group"
    add_household(kings, "The Lake House")
    kings.do("backup", "backup")
    (saved := kings.folder / "saved").touch()
    with ThreadPoolExecutor() as pool:
        writers = [pool.submit(kings.python, KEEP_WRITING) for _ in range(2)]
        try:
            found = restore_and_gather(kings, query, lambda: len(saved.read_text().split()))
        finally:
            (kings.folder / "stop").touch()
    assert [writer.result() for writer in writers] == ["", ""]
    kings.do("backup", "last")
    assert set(saved.read_text().split()) - found - column(kings.folder / "last", query) == set()


def test_every_hand_that_a_server_acknowledges_is_in_a_kept_file_or_the_database(either_database):
    kings, query = either_database.start(), "SELECT game_id || ' ' || request_key FROM scorekeeper_change"
    games = [start_game(kings) for _ in range(3)]
    kings.do("backup", "backup")
    statuses, stop = [], Event()

    def keep_saving(game):
        while not stop.wait(0.02):
            # The same hand under a new request key each time, which logs one change.
            statuses.append(save(kings, game, 1, 20, new_request_key()).status)

    with ThreadPoolExecutor() as pool:
        phones = [pool.submit(keep_saving, game) for game in games]
        try:
            found = restore_and_gather(kings, query, lambda: statuses.count(200))
        finally:
            stop.set()
    assert [phone.result() for phone in phones] == [None] * 3
    assert set(statuses) <= {200, 503}
    kings.do("backup", "last")
    stored = len(found | column(kings.folder / "last", query))
    # A save may be committed just before its connection is cut, and so be stored though it was refused.
    assert statuses.count(200) <= stored <= len(statuses)


def number_of(kings, game):
    return kings.get(game).headers["Location"].split("/")[-2]


@contextmanager
def save_under_way(install, other):
    """Yield a server, a save that it is holding, and a backup in which another game has the same number."""
    strangers = start_game(other.start())
    other.do("backup", backup := other.folder / "backup")
    install.settings["KINGS_WORKERS"] = "1"  # a worker would not run HELD
    with with_program(install, HELD).start() as server, ThreadPoolExecutor() as pool:
        game = start_game(server)
        assert number_of(server, game) == number_of(other, strangers)
        saving = pool.submit(save, server, game, 1, 20)
        try:
            wait_until((server.folder / "held").exists)
            yield server, saving, backup
        finally:
            (server.folder / "go").touch()
        saving.result()
        assert sams_total(server, strangers) == 0


def test_a_restore_waits_for_a_save_under_way_and_keeps_it(either_database, kings):
    with ThreadPoolExecutor() as pool, save_under_way(either_database, kings) as (server, saving, backup):
        restoring = pool.submit(either_database.do, "restore", backup)
        wait_until(lambda: post(server, "/nowhere/").status == 503)
        (server.folder / "go").touch()
        assert column(kept_file(restoring.result()), "SELECT points FROM scorekeeper_score") == {0, 20}
    assert saving.result().status == 200


def test_a_save_under_way_on_another_machine_is_refused(hosted, kings):
    with save_under_way(hosted, kings) as (_, saving, backup):
        assert hosted.run("restore", backup, KINGS_DATA_DIR=str(hosted.folder / "elsewhere")).returncode == 0
    assert saving.result().status == 503


def test_a_restore_outlasts_a_deadlock_with_another_machines_save(hosted):
    import psycopg

    add_household(hosted, "The Lake House")
    hosted.do("backup", "backup")
    waiting = "SELECT count(*) FROM pg_locks WHERE NOT granted AND mode = 'AccessExclusiveLock'"
    with ThreadPoolExecutor() as pool, closing(psycopg.connect(hosted.settings["DATABASE_URL"])) as other:
        other.execute("SET deadlock_timeout = '1min'")  # so that the restore is the one to give way
        other.execute("UPDATE scorekeeper_game SET note = 'Just in time'")
        restoring = pool.submit(hosted.do, "restore", "backup")
        wait_until(lambda: other.execute(waiting).fetchone() == (1,))
        other.execute("SELECT * FROM scorekeeper_link")
        other.commit()
    assert column(kept_file(restoring.result()), "SELECT note FROM scorekeeper_game") == {"Just in time"}


def test_a_restore_gives_way_to_a_long_command(kings):
    kings.do("backup", "backup")
    with ThreadPoolExecutor() as pool:
        pruning = pool.submit(with_program(kings, HELD).do, "prune")
        try:
            wait_until((kings.folder / "held").exists)
            assert "nothing was restored" in refusal(with_program(kings, IMPATIENT).run("restore", "backup"))
        finally:
            (kings.folder / "go").touch()
    assert "Empty groups removed" in pruning.result()
    assert not (kings.data / "backups").exists()


def test_a_restore_gives_way_to_a_program_that_keeps_the_write_lock(kings):
    kings.do("backup", "backup")
    with closing(sqlite3.connect(kings.data / "kings.sqlite3")) as other:
        other.execute("BEGIN IMMEDIATE")
        assert "nothing was restored" in refusal(with_program(kings, IMPATIENT).run("restore", "backup"))


def test_a_restore_that_cannot_keep_the_old_data_changes_nothing(either_database):
    add_household(either_database, "Early")
    either_database.do("backup", "backup")
    add_household(either_database, "Late")
    before = contents(either_database)
    no_room = "from kingsserver.database import temporary_files as t; t._fsync = lambda *_: open('/', 'w')\n"
    assert refusal(with_program(either_database, no_room + IMPATIENT).run("restore", "backup"))
    assert contents(either_database) == before


@pytest.fixture
def gate(db, settings, tmp_path, monkeypatch):
    settings.DATA_DIR = tmp_path
    monkeypatch.setattr(write_gate, "WAIT_SECONDS", 0)


def test_during_a_restore_pages_open_and_a_form_is_offered_again(gate, client, game):
    path, headers = table.url("hand", game, 1), {"host": "localhost", "origin": "http://localhost"}
    with write_gate.writers_kept_out():
        assert client.get(table.url("game", game)).status_code == 200
        page = client.post(path, {"score-2": "37"}, headers=headers)
    assert page.status_code == 503
    assert "the server is restoring a backup" in page.text
    assert 'name="score-2" value="37"' in page.text


def test_an_erasure_keeps_a_restore_out_until_its_last_step(gate, client, game, monkeypatch):
    monkeypatch.setattr(erasing, "FEW_GAMES", 0)
    page = client.post(table.url("erase", game.group), {"name": game.group.name})
    assert page.streaming
    with pytest.raises(CommandError), write_gate.writers_kept_out():
        pass
    page.getvalue()
    with write_gate.writers_kept_out():
        assert not Game.objects.exists()

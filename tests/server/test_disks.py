"""Disks that are full or read-only, and other systems' ways with files."""

import os
import sqlite3
import sys
from contextlib import closing
from pathlib import PureWindowsPath

import pytest
from django.db import connection

from kingsserver.database.sqlite_files import read_only, uri_of
from kingsserver.database.temporary_files import temporary_file

from .caller import sams_total, save, start_game
from .conftest import refusal

# Root may write anywhere until it gives up that right.
AS_A_USER = ["setpriv", "--bounding-set=-dac_override", "--inh-caps=-all"] if os.geteuid() == 0 else []
KILLED_WHILE_COPYING = """
import os, signal, sys
from kingsapp import cli
from kingsserver.database import sqlite_files
sqlite_files.snapshot = lambda *files: os.kill(os.getpid(), signal.SIGKILL)
cli.main()
"""


def run_through(kings, wrapper, *arguments):
    program, kings.program = kings.program, [*wrapper, *kings.program]
    try:
        return kings.run(*arguments)
    finally:
        kings.program = program


@pytest.mark.parametrize("room", [0, 1_000, 60_000])
def test_a_full_disk_at_the_first_start_is_named_and_does_no_harm(new_install, room):
    assert "free some space" in refusal(run_through(new_install, ["prlimit", f"--fsize={room}"])).lower()
    assert new_install.start().get(new_install.group_path).status == 200


@pytest.mark.parametrize("room", [0, 60_000])
def test_a_full_disk_is_not_blamed_on_a_good_backup(kings, first_start, room):
    kings.do("backup", "backup")
    for command in (["restore", "backup"], ["adopt", "backup"], ["backup", "another"]):
        sentence = refusal(run_through(kings, ["prlimit", f"--fsize={room}"], *command))
        assert "free some space" in sentence.lower()
    assert first_start.group_path in kings.do("links")
    assert not list(kings.folder.rglob(".kings-*"))


@pytest.mark.parametrize("ending", ["stopped", "killed", "killed, and no -shm"])
def test_a_read_only_data_folder_can_be_backed_up_whole(kings, new_install, ending):
    game = start_game(kings.start())
    save(kings, game, 1, 20)
    kings.stop() if ending == "stopped" else kings.kill()
    (kings.data / "secret-key").unlink()
    if "-shm" in ending:
        (kings.data / "kings.sqlite3-shm").unlink()
    for path in [*kings.data.glob("kings.*"), kings.data]:
        path.chmod(0o500)
    assert refusal(run_through(kings, AS_A_USER)).startswith(f"Kings cannot write to {kings.data}")
    done = run_through(kings, AS_A_USER, "backup", "rescued")
    kings.data.chmod(0o700)
    assert done.returncode == 0, done.stderr
    new_install.do("restore", kings.folder / "rescued")
    assert sams_total(new_install.start(), game) == 20


def test_what_killed_commands_leave_is_cleared_a_day_later_but_a_running_one_is_not(kings):
    kings.do("backup", "backup")
    program, kings.program = kings.program, [sys.executable, "-c", KILLED_WHILE_COPYING]
    assert [kings.run("backup", "second").returncode, kings.run("restore", "backup").returncode] == [-9, -9]
    assert len(list(kings.folder.rglob(".kings-*"))) == 2
    kings.program = program
    for left in kings.folder.rglob(".kings-*/partial"):
        os.utime(left, (0, 0))
    with temporary_file(kings.folder) as in_use:
        kings.do("backup", "second")
        kings.start().get("/healthz")
        assert list(kings.folder.rglob(".kings-*")) == [in_use.parent]


@pytest.mark.parametrize(
    ("path", "uri"),
    [
        (r"\\nas\family\kings 1.sqlite3", "file:////nas/family/kings%201.sqlite3"),
        (r"C:\Users\Zoë\#1?.sqlite3", "file:///C:/Users/Zo%C3%AB/%231%3F.sqlite3"),
    ],
)
def test_windows_paths_are_spelt_as_sqlite_asks(path, uri):
    assert uri_of(PureWindowsPath(path)) == uri


def test_sqlite_opens_a_path_that_begins_like_a_share(tmp_path):
    with closing(sqlite3.connect(tmp_path / "50% #1?")) as database:
        database.execute("CREATE TABLE found (it)")
    with closing(read_only(type(tmp_path)(f"/{tmp_path}/50% #1?"))) as database:
        assert database.execute("SELECT name FROM sqlite_master").fetchall() == [("found",)]


def test_saves_ask_for_the_full_flush_that_macos_needs(db):
    if connection.vendor != "sqlite":
        pytest.skip("Only SQLite has this setting.")
    with connection.cursor() as cursor:
        assert cursor.execute("PRAGMA fullfsync").fetchone() == (1,)
        assert cursor.execute("PRAGMA synchronous").fetchone() == (2,)


def test_commands_suit_python_3_15(kings):
    strict = """
import sqlite3
from kingsapp import cli
connect = sqlite3.connect
sqlite3.connect = sqlite3.dbapi2.connect = lambda database, **options: connect(database, **options)
raise SystemExit(cli.main())
"""
    kings.program = [sys.executable, "-c", strict]
    kings.do("backup", "backup")
    assert kings.do("restore", "backup").startswith("Restored")

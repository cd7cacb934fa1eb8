import re
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from .conftest import add_household, contents, refusal

FROM_THE_FUTURE = (
    "INSERT INTO django_migrations (app, name, applied) VALUES ('scorekeeper', '9999_later', '')"
)


def change(path, script):
    with closing(sqlite3.connect(path)) as database:
        database.executescript(script)


def kept_file(printed):
    return Path(re.search(r"kept as (.*)\.$", printed)[1])


def test_restoring_while_serving_keeps_what_it_replaces(either_database):
    add_household(either_database, "Early", is_home=True)
    early = contents(either_database)
    either_database.do("backup", "early")
    add_household(either_database, "Late")
    both = contents(either_database)
    late_path = f"/g/{both['Late']['links'][1]['key']}/"
    assert either_database.start().get(late_path).status == 200

    kept = kept_file(either_database.do("restore", "early"))
    assert contents(either_database) == early
    assert either_database.get(late_path).status == 404

    either_database.do("restore", kept)
    assert contents(either_database) == both
    add_household(either_database, "Later still")  # new rows get unused ids


def test_a_ruined_database_is_named_and_can_be_restored(kings, first_start):
    kings.do("backup", "backup")
    (kings.data / "kings.sqlite3").write_bytes(b"ruined" * 1000)
    assert refusal(kings.run()).startswith("The database cannot be used")
    assert kept_file(kings.do("restore", "backup")).read_bytes() == b"ruined" * 1000
    assert first_start.group_path in kings.do("links")


FAULTS = {
    "no file called": Path.unlink,
    "not a database": lambda path: path.write_text("Alex,Sam\n0,37\n" * 100),
    "no Kings tables": lambda path: path.write_bytes(b""),
    "malformed": lambda path: path.write_bytes(path.read_bytes()[:50_000]),
    "rows are missing": lambda path: change(path, "DELETE FROM scorekeeper_group"),
    "no such table": lambda path: change(path, "DROP TABLE scorekeeper_score"),
    "newer release": lambda path: change(path, FROM_THE_FUTURE),
}


@pytest.mark.parametrize("fault", FAULTS)
def test_a_bad_file_is_refused_and_nothing_changes(kings, fault):
    live = kings.data / "kings.sqlite3"
    before = live.read_bytes()
    FAULTS[fault](shutil.copy(live, kings.folder / "bad"))
    assert fault in refusal(kings.run("restore", "bad"))
    assert live.read_bytes() == before
    assert not (kings.data / "backups").exists()

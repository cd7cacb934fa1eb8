"""Opening a backup without trusting it or changing it."""

import os
import re
import sqlite3
import subprocess
import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from urllib.parse import quote

from django.apps import apps
from django.conf import settings
from django.core.management import CommandError

from kingsapp.config.data_folder import require_writable

from .failures import is_disk_failure
from .scratch import scratch_file
from .sqlite_files import read_only, snapshot
from .versions import known_migrations, migrations_in, refuse_newer


@contextmanager
def checked_copy(backup: Path) -> Iterator[Path]:
    """A scratch copy that is sound and has this release's tables."""
    if not backup.is_file():
        raise CommandError(f"There is no file called {backup}.")
    if not os.access(backup, os.R_OK):
        raise CommandError(f"Kings is not allowed to read {backup}.")
    require_writable(settings.DATA_DIR)
    with scratch_file(settings.DATA_DIR) as copy:
        try:
            _copy_and_check(backup, copy)
        except sqlite3.Error as failure:
            if is_disk_failure(failure):
                raise _no_room() from None
            raise CommandError(f"{backup} cannot be used as a Kings backup ({failure}).") from None
        yield copy


def _no_room() -> CommandError:
    return CommandError(
        f"The disk that holds {settings.DATA_DIR} is full or failing: free some space. Nothing was changed."
    )


def _copy_and_check(backup: Path, copy: Path) -> None:
    applied = migrations_in(backup)
    if not any(app == "scorekeeper" for app, _ in applied):
        raise sqlite3.DatabaseError("it holds no Kings tables")
    refuse_newer(applied, str(backup))
    check_soundness(backup)
    snapshot(backup, copy)
    if applied != known_migrations():
        _migrate(copy)
    with closing(read_only(copy)) as database:
        for table in apps.get_models():
            columns = ", ".join(f"[{field.column}]" for field in table._meta.fields)
            database.execute(f"SELECT {columns} FROM {table._meta.db_table} LIMIT 1")


def check_soundness(path: Path) -> None:
    with closing(read_only(path)) as database:
        if database.execute("PRAGMA integrity_check(1)").fetchone() != ("ok",):
            raise sqlite3.DatabaseError("it is damaged")
        if database.execute("PRAGMA foreign_key_check").fetchone():
            raise sqlite3.DatabaseError("some of its rows are missing")


def _migrate(copy: Path) -> None:
    """In a process whose default database it is, so that no migration can reach the live one."""
    done = subprocess.run(
        [sys.executable, "-P", "-m", "django", "migrate", "--pythonpath", settings.PACKAGE_DIR.parent],
        env={
            **os.environ,
            "KINGS_DATA_DIR": str(copy.parent),
            "DATABASE_URL": f"sqlite:///{quote(str(copy))}",
        },
        capture_output=True,
        text=True,
    )
    if done.returncode:
        cause = done.stderr.strip().rpartition("\n")[2]
        if re.search("disk is full|disk I/O error|No space left|free some space|File too large", cause):
            raise _no_room()
        raise sqlite3.DatabaseError(f"it could not be upgraded: {cause}")

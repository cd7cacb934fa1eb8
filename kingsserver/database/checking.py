"""Opening a backup without trusting it or changing it."""

import os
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

from kingsserver.config.data_folder import require_writable

from .failures import is_disk_failure
from .sqlite_files import read_only, snapshot
from .temporary_files import temporary_file
from .versions import known_migrations, migrations_in, refuse_newer


@contextmanager
def checked_copy(backup: Path) -> Iterator[Path]:
    """Yield a temporary copy of a backup, checked for damage and migrated to this release."""
    if not backup.is_file():
        raise CommandError(f"There is no file called {backup}.")
    if not os.access(backup, os.R_OK):
        raise CommandError(f"Kings is not allowed to read {backup}.")
    require_writable(settings.DATA_DIR)
    with temporary_file(settings.DATA_DIR) as copy:
        try:
            _copy_and_check(backup, copy)
        except sqlite3.Error as failure:
            if is_disk_failure(failure):
                raise _disk_full_error() from None
            raise CommandError(f"{backup} cannot be used as a Kings backup ({failure}).") from None
        yield copy


def _disk_full_error() -> CommandError:
    return CommandError(
        f"The disk that holds {settings.DATA_DIR} is full or failing: free some space. Nothing was changed."
    )


def _copy_and_check(backup: Path, copy: Path) -> None:
    """Copy the backup and migrate the copy. Raise sqlite3.Error if it is not a whole Kings database."""
    applied = migrations_in(backup)
    if not any(app == "scorekeeper" for app, _ in applied):
        raise sqlite3.DatabaseError("it holds no Kings tables")
    refuse_newer(applied, str(backup))
    check_integrity(backup)
    snapshot(backup, copy)
    if applied != known_migrations():
        _migrate(copy)
    with closing(read_only(copy)) as database:
        for table in apps.get_models():
            columns = ", ".join(f"[{field.column}]" for field in table._meta.fields)
            database.execute(f"SELECT {columns} FROM {table._meta.db_table} LIMIT 1")


def check_integrity(path: Path) -> None:
    """Raise sqlite3.DatabaseError if the file is damaged, or refers to rows that it lacks."""
    with closing(read_only(path)) as database:
        if database.execute("PRAGMA integrity_check(1)").fetchone() != ("ok",):
            raise sqlite3.DatabaseError("it is damaged")
        if database.execute("PRAGMA foreign_key_check").fetchone():
            raise sqlite3.DatabaseError("some of its rows are missing")


def _migrate(copy: Path) -> None:
    """Migrate the copy in another process, whose only database it is, so that the live one is safe."""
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
        raise CommandError(f"The backup’s copy could not be upgraded, so nothing was changed: {cause}")

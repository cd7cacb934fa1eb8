"""Making backups. Whichever database is in use, a backup is one SQLite file."""

from itertools import count
from pathlib import Path
from typing import Any

from django.conf import settings
from django.db import DEFAULT_DB_ALIAS, connection, connections, transaction
from django.db.migrations.loader import MigrationLoader
from django.db.migrations.recorder import MigrationRecorder
from django.utils import timezone

from .rows import copy_rows
from .sqlite_files import attached, live_file, snapshot
from .temporary_files import atomic_write
from .versions import applied_migrations, known_migrations


def back_up(path: Path) -> None:
    """Write a consistent copy of the database to `path`, even while it is in use."""
    with atomic_write(path) as partial:
        if live := live_file():
            snapshot(live, partial)
        else:
            _copy_postgresql(partial)


def _copy_postgresql(path: Path) -> None:
    """Copy every PostgreSQL table into a new SQLite file, from one snapshot."""
    # The tables as they are in the database, which before an upgrade is not as they are in the code.
    state = MigrationLoader(None).project_state(sorted(applied_migrations() & known_migrations()))
    tables: list[Any] = [MigrationRecorder.Migration, *state.apps.get_models()]
    is_restoring = connection.in_atomic_block  # which has locked every table, so needs no snapshot
    with attached(path) as file:
        with connections[file].schema_editor() as editor:
            for table in tables:
                editor.create_model(table)
        with transaction.atomic(), transaction.atomic(using=file), connection.cursor() as cursor:
            if not is_restoring:
                cursor.execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ READ ONLY")
            copy_rows(tables, DEFAULT_DB_ALIAS, file)


def backups_folder() -> Path:
    """Return the folder of automatic backups, making it if it is missing."""
    folder = Path(settings.DATA_DIR) / "backups"
    folder.mkdir(exist_ok=True)
    return folder


def unused_backup_path(reason: str) -> Path:
    """Return a path in the backups folder, named by today's date and `reason`, that no file has yet."""
    stem = f"{timezone.localdate()}-{reason}"
    paths = (backups_folder() / f"{stem}-{number}.sqlite3" for number in count(1))
    return next(path for path in paths if not (path.exists() or Path(f"{path}-wal").exists()))

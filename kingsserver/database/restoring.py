"""Putting a backup in the database's place."""

import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

from django.apps import apps
from django.core.management import CommandError, call_command
from django.core.management.color import no_style
from django.db import DEFAULT_DB_ALIAS, connection, transaction

from kingsserver.config.database import DURABLE

from .backups import back_up, unused_backup_path
from .checking import checked_copy
from .failures import is_damage
from .rows import copy_rows
from .served_file import is_being_served
from .sqlite_files import BUSY_TIMEOUT_SECONDS, attached, live_file, read_only, snapshot
from .temporary_files import atomic_write
from .upgrading import migration_lock
from .versions import applied_migrations, known_migrations


def restore(backup: Path) -> Path | None:
    """Replace the database with a backup. Return the path where the old one is kept, if there was one."""
    with checked_copy(backup) as copy, migration_lock():
        live = live_file()
        return _restore_sqlite(copy, live) if live else _restore_postgresql(copy)


def _restore_sqlite(copy: Path, live: Path) -> Path | None:
    """Replace the `live` file's data with the copy's. Return where the old data is kept, if there was any."""
    in_place = _can_be_opened(live)
    if not in_place and is_being_served():
        raise CommandError(
            "Stop Kings first: its database is missing or ruined, and it would not see a new one."
        )
    kept = unused_backup_path("before-restore")
    if in_place:
        _save_old_database(live, kept)
        _overwrite(live, copy)
    else:
        _copy_damaged_files(live, kept)
        _replace_file(live, copy)
    return next((path for path in (kept, Path(f"{kept}-wal")) if path.exists()), None)


def _overwrite(live: Path, copy: Path) -> None:
    """Copy into the live file through SQLite and its locks, so that a running server carries on."""
    with (
        closing(read_only(copy)) as source,
        closing(sqlite3.connect(live, timeout=BUSY_TIMEOUT_SECONDS)) as target,
    ):
        target.executescript(DURABLE)
        source.backup(target)


def _replace_file(live: Path, copy: Path) -> None:
    """Put a new file in the place of a live one that cannot be opened."""
    with atomic_write(live) as partial:
        snapshot(copy, partial)
        for ending in ("-wal", "-shm"):
            Path(f"{live}{ending}").unlink(missing_ok=True)


def _can_be_opened(live: Path) -> bool:
    """Return whether SQLite can read the file's list of tables, which is all that overwriting it needs."""
    if not (live.exists() and live.stat().st_size):
        return False
    try:
        with closing(read_only(live)) as database:
            database.execute("SELECT count(*) FROM sqlite_master")
    except sqlite3.DatabaseError as failure:
        if not is_damage(failure):
            raise
        return False
    return True


def _save_old_database(live: Path, kept: Path) -> None:
    """Back up the live file, or copy its bytes if it is too damaged for that."""
    try:
        back_up(kept)
    except sqlite3.DatabaseError as failure:
        if not is_damage(failure):
            raise
        _copy_damaged_files(live, kept)


def _copy_damaged_files(live: Path, kept: Path) -> None:
    """Copy a damaged file and its -wal, for recovery. They are not moved, as a server may have them open."""
    for ending in ("-wal", ""):
        if Path(f"{live}{ending}").exists():
            with atomic_write(Path(f"{kept}{ending}")) as partial:
                shutil.copyfile(f"{live}{ending}", partial)


def _restore_postgresql(copy: Path) -> Path | None:
    """Empty every table and fill it from the copy, in one transaction. Return the backup made first."""
    applied = applied_migrations()
    if applied - known_migrations():
        raise CommandError("The database is from a newer release of Kings: restore into an empty database.")
    kept = unused_backup_path("before-restore") if applied else None
    if kept:
        back_up(kept)
    call_command("migrate", interactive=False, verbosity=0)
    tables = apps.get_models()
    with attached(copy) as file, transaction.atomic():
        _execute(connection.ops.sql_flush(no_style(), [table._meta.db_table for table in tables]))
        copy_rows(tables, file, DEFAULT_DB_ALIAS)
        _execute(connection.ops.sequence_reset_sql(no_style(), tables))
    return kept


def _execute(statements: list[str]) -> None:
    with connection.cursor() as cursor:
        for statement in statements:
            cursor.execute(statement)

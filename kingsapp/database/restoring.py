"""Putting a backup in the database's place."""

import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

from django.apps import apps
from django.core.management import CommandError, call_command
from django.core.management.color import no_style
from django.db import DEFAULT_DB_ALIAS, connection, transaction

from .backups import back_up, unused_backup_path
from .checking import checked_copy
from .rows import copy_rows
from .sqlite_files import PATIENCE_SECONDS, attached, live_file, read_only
from .upgrading import sole_caretaker
from .versions import applied_migrations, known_migrations

_DAMAGED = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)


def restore(backup: Path) -> Path | None:
    """Returns where the replaced database is kept, if there was one."""
    with checked_copy(backup) as copy, sole_caretaker():
        live = live_file()
        return _restore_sqlite(copy, live) if live else _restore_postgresql(copy)


def _restore_sqlite(copy: Path, live: Path) -> Path | None:
    kept = _keep_sqlite(live) if live.exists() else None
    # Through SQLite and its locks: a server that has the file open would not notice a new file.
    with closing(read_only(copy)) as source, closing(sqlite3.connect(live, PATIENCE_SECONDS)) as target:
        source.backup(target)
    return kept


def _keep_sqlite(live: Path) -> Path:
    kept = unused_backup_path("before-restore")
    try:
        back_up(kept)
    except sqlite3.DatabaseError as failure:
        if failure.sqlite_errorcode & 0xFF not in _DAMAGED:
            raise
        for ending in ("", "-wal", "-shm"):  # what cannot be read is kept byte for byte
            if Path(f"{live}{ending}").exists():
                shutil.move(f"{live}{ending}", f"{kept}{ending}")
    return kept


def _restore_postgresql(copy: Path) -> Path | None:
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

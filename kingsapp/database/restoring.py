"""Putting a backup in the database's place."""

import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

from django.apps import apps
from django.core.management import CommandError, call_command
from django.core.management.color import no_style
from django.db import DEFAULT_DB_ALIAS, connection, transaction

from kingsapp.config.database import DURABLE

from .backups import back_up, unused_backup_path
from .checking import checked_copy
from .condition import is_being_served
from .failures import is_damage
from .rows import copy_rows
from .scratch import atomic_write
from .sqlite_files import PATIENCE_SECONDS, attached, live_file, read_only, snapshot
from .upgrading import migration_lock
from .versions import applied_migrations, known_migrations


def restore(backup: Path) -> Path | None:
    """Returns where the replaced database is kept, if there was one."""
    with checked_copy(backup) as copy, migration_lock():
        live = live_file()
        return _restore_sqlite(copy, live) if live else _restore_postgresql(copy)


def _restore_sqlite(copy: Path, live: Path) -> Path | None:
    in_place = _can_be_opened(live)
    if not in_place and is_being_served():
        raise CommandError(
            "Stop Kings first: its database is missing or ruined, and it would not see a new one."
        )
    kept = unused_backup_path("before-restore")
    if in_place:
        _keep(live, kept)
        _write_over(live, copy)
    else:
        _keep_bytes(live, kept)
        _replace(live, copy)
    return next((path for path in (kept, Path(f"{kept}-wal")) if path.exists()), None)


def _write_over(live: Path, copy: Path) -> None:
    """Through SQLite and its locks, so that a running server carries on with the restored games."""
    with (
        closing(read_only(copy)) as source,
        closing(sqlite3.connect(live, timeout=PATIENCE_SECONDS)) as target,
    ):
        target.executescript(DURABLE)
        source.backup(target)


def _replace(live: Path, copy: Path) -> None:
    with atomic_write(live) as partial:
        snapshot(copy, partial)
        for ending in ("-wal", "-shm"):
            Path(f"{live}{ending}").unlink(missing_ok=True)


def _can_be_opened(live: Path) -> bool:
    """Damage to the list of tables stops that. Damage anywhere else is simply written over."""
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


def _keep(live: Path, kept: Path) -> None:
    try:
        back_up(kept)
    except sqlite3.DatabaseError as failure:
        if not is_damage(failure):
            raise
        _keep_bytes(live, kept)


def _keep_bytes(live: Path, kept: Path) -> None:
    """Copy what cannot be read, for an expert to recover. A server would go on writing to a moved file."""
    for ending in ("-wal", ""):
        if Path(f"{live}{ending}").exists():
            with atomic_write(Path(f"{kept}{ending}")) as partial:
                shutil.copyfile(f"{live}{ending}", partial)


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

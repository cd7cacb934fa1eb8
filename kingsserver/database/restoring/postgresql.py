"""Restoring into PostgreSQL, which servers on several machines may be using."""

from pathlib import Path

from django.apps import apps
from django.core.management import CommandError, call_command
from django.core.management.color import no_style
from django.db import DEFAULT_DB_ALIAS, OperationalError, connection, transaction

from kingsserver.database.backups import back_up, unused_backup_path
from kingsserver.database.rows import copy_rows
from kingsserver.database.sqlite_files import attached
from kingsserver.database.versions import applied_migrations, known_migrations
from scorekeeper.models import Link

from .links import keep_current_links

_DEADLOCK = "40P01"
_MOST_TRIES = 10
# The write gate does not reach other machines, so their work under way is stopped by cutting its connection,
# and a request is sent again. The connection that holds the migration lock does nothing else.
_DISCONNECT_OTHERS = """
    SELECT pg_terminate_backend(pid) FROM pg_stat_activity
    WHERE datname = current_database() AND usename = session_user AND pid <> pg_backend_pid()
        AND pid NOT IN (SELECT pid FROM pg_locks WHERE locktype = 'advisory')
"""


def restore_postgresql(copy: Path) -> Path | None:
    """Empty every table and fill it from the copy, in one transaction. Return the backup made first."""
    applied = applied_migrations()
    if applied - known_migrations():
        raise CommandError("The database is from a newer release of Kings: restore into an empty database.")
    call_command("migrate", interactive=False, verbosity=0)
    tables = list(apps.get_models())
    names = [table._meta.db_table for table in tables]
    kept = unused_backup_path("before-restore") if applied else None
    with transaction.atomic():
        _lock(names)
        _execute([_DISCONNECT_OTHERS])
        if kept:
            back_up(kept)
        keep_current_links(copy, kept)
        _execute(connection.ops.sql_flush(no_style(), names))
        with attached(copy) as file:
            copy_rows(tables, file, DEFAULT_DB_ALIAS)
        _execute(connection.ops.sequence_reset_sql(no_style(), tables))
    return kept


def _lock(tables: list[str]) -> None:
    """Lock the tables until the transaction ends, trying again after a deadlock with a save under way."""
    # Links first: requests begin by reading one, so new requests wait there without holding anything.
    names = ", ".join(sorted(tables, key=lambda name: name != Link._meta.db_table))
    for attempt in range(1, _MOST_TRIES + 1):
        try:
            with transaction.atomic():
                _execute([f"LOCK TABLE {names} IN ACCESS EXCLUSIVE MODE"])
            return
        except OperationalError as failure:
            if attempt == _MOST_TRIES or getattr(failure.__cause__, "sqlstate", None) != _DEADLOCK:
                raise


def _execute(statements: list[str]) -> None:
    with connection.cursor() as cursor:
        for statement in statements:
            cursor.execute(statement)

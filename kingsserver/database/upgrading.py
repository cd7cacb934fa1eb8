"""Bringing the database up to this release."""

import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager
from time import sleep

from django.conf import settings
from django.core.management import call_command
from django.db import connection
from django.utils import timezone

from kingsserver.config.data_folder import setup_lock

from .backups import back_up, backups_folder
from .served_file import refuse_lost_database
from .servers import refuse_if_served
from .versions import applied_migrations, known_migrations, refuse_newer

_LOCK_NUMBER = int.from_bytes(b"kings")
_RETRY_SECONDS = 0.1


def prepare_database() -> None:
    """Create or migrate the database if it is not up to date."""
    with migration_lock():
        refuse_lost_database()
        if applied_migrations() != known_migrations():
            # The first release could be killed between making its tables and recording that it had.
            call_command("migrate", interactive=False, verbosity=0, fake_initial=True)


def protect_from_migration(*, may_go_back: bool) -> None:
    """Refuse a lost or newer database. Before its tables change, refuse a served one, and make a backup."""
    refuse_lost_database()
    applied = applied_migrations()
    refuse_newer(applied)
    if applied and (may_go_back or applied != known_migrations()):
        refuse_if_served()
        # One name for each day and schema, so that a failing upgrade, retried for ever, fills no disk.
        path = backups_folder() / f"{timezone.localdate()}-before-migration-{len(applied) + 1}.sqlite3"
        back_up(path)
        print(f"Before changing its tables, Kings saved the database as {path}.", file=sys.stderr)


@contextmanager
def migration_lock() -> Iterator[None]:
    """Keep other processes from migrating or restoring, on any machine that shares the database."""
    if connection.vendor == "sqlite":
        with setup_lock(settings.DATA_DIR):
            yield
        return
    # A transaction's lock, on a connection of its own. A pooler would keep a session's lock for ever, and
    # waiting in a transaction could use up its connections.
    while True:
        with closing(connection.copy()) as holder, holder.cursor() as cursor:
            cursor.execute("BEGIN")
            cursor.execute("SELECT pg_try_advisory_xact_lock(%s)", [_LOCK_NUMBER])
            if cursor.fetchone() == (True,):
                yield
                return
        sleep(_RETRY_SECONDS)

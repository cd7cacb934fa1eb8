"""Whether a running Kings is using the database."""

from functools import cache
from pathlib import Path
from typing import IO

from django.conf import settings
from django.core.files import locks
from django.core.management import CommandError
from django.db import connection

CHANNEL = "kings_changes"
# On PostgreSQL every server keeps a connection whose last query is this one.
LISTEN = f"LISTEN {CHANNEL}"
# Earlier releases lock the same file, which is how an upgrade notices them.
_SERVING_LOCK = "serving.lock"


@cache  # which keeps the file open, and so locked, until the process ends
def mark_as_served() -> IO[str]:
    """Take the lock that `is_being_served` looks for. Any number of servers may hold it."""
    file = (Path(settings.DATA_DIR) / _SERVING_LOCK).open("a")
    locks.lock(file, locks.LOCK_SH)
    return file


def folder_is_served() -> bool:
    """Return whether a server is running on this data folder."""
    with (Path(settings.DATA_DIR) / _SERVING_LOCK).open("a") as file:
        return not locks.lock(file, locks.LOCK_EX | locks.LOCK_NB)


def is_being_served() -> bool:
    """Return whether a server is running on this data folder, or anywhere on this PostgreSQL database."""
    if folder_is_served():
        return True
    if connection.vendor != "postgresql":
        return False
    with connection.cursor() as cursor:
        cursor.execute(
            "SELECT 1 FROM pg_stat_activity WHERE datname = current_database() AND query = %s", [LISTEN]
        )
        return bool(cursor.fetchone())


def refuse_if_served() -> None:
    """Raise CommandError if a server is running. Call it before changing the tables, which would break it."""
    if is_being_served():
        raise CommandError(
            "Another Kings is serving this database, and its tables would have to change: "
            "stop it, and try again. Nothing was changed."
        )

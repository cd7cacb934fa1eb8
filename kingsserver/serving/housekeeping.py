"""What a running server does by itself, a minute after it starts and then every hour."""

import logging
import sqlite3
from collections.abc import Callable
from threading import Thread
from time import sleep

from django.conf import settings
from django.db import Error as DatabaseError
from django.db import connection

from kingsserver.database.daily_backups import back_up_for_today
from kingsserver.database.failures import cause_of, how_to_restore
from kingsserver.database.served_file import served_file
from kingsserver.database.sqlite_files import live_file
from kingsserver.database.temporary_files import remove_leftovers
from kingsserver.limits.counting import forget_old_counts
from scorekeeper.actions.erasing import purge_leftovers

FIRST_AFTER_SECONDS = 60
_EVERY_SECONDS = 3600
_QUICK_TO_CHECK_BYTES = 30_000_000  # a larger database would slow the start, so it waits for the first round

logger = logging.getLogger(__name__)


def start_housekeeping() -> None:
    """Clear away temporary files, check a small database, and start the hourly thread."""
    for folder in (settings.DATA_DIR, settings.DATA_DIR / "backups"):
        remove_leftovers(folder)
    if (live := live_file()) and live.stat().st_size < _QUICK_TO_CHECK_BYTES:
        _check_database()
    Thread(target=_run_hourly, daemon=True).start()


def _run_hourly() -> None:
    """Check the database, back it up and clear away leftovers, every hour."""
    sleep(FIRST_AFTER_SECONDS)
    while True:
        if not served_file.has_moved() and _check_database():
            if live_file():
                _run_chore(back_up_for_today, "Today’s backup was not made")
            _run_chore(purge_leftovers, "An erased group or an unfinished import was not cleared away")
            _run_chore(forget_old_counts, "Old rate counts were not cleared away")
        connection.close()
        sleep(_EVERY_SECONDS)


def _check_database() -> bool:
    """Check the database, log any damage, and return whether there is none."""
    if not served_file.check():
        logger.error("The database is damaged. %s", how_to_restore())
    return not served_file.is_damaged


def _run_chore(chore: Callable[[], None], failure_text: str) -> None:
    """Run a chore, logging a failure of the database or the disk in place of raising it."""
    try:
        chore()
    except (DatabaseError, sqlite3.Error, OSError) as failure:
        logger.error("%s: %s.", failure_text, cause_of(failure))

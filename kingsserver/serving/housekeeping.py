"""What a running server does by itself, a minute after it starts, every hour, and as it stops."""

import logging
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from threading import Event, Thread

from django.conf import settings
from django.db import Error as DatabaseError
from django.db import connection

from kingsserver.database.daily_backups import DailyBackups
from kingsserver.database.failures import cause_of, how_to_restore
from kingsserver.database.served_file import served_file
from kingsserver.database.sqlite_files import live_file
from kingsserver.database.temporary_files import remove_leftovers
from kingsserver.database.write_gate import writing
from kingsserver.limits.counting import forget_old_counts
from scorekeeper.actions.erasing import purge_leftovers

FIRST_AFTER_SECONDS = 60
EVERY_SECONDS = 3600
STOP_SECONDS = 0.9  # for the last backup, so that Ctrl-C takes under two seconds in all
_QUICK_TO_CHECK_BYTES = 30_000_000  # a larger database would slow the start, so it waits for the first round
_NO_BACKUP = "Today’s backup was not made"

logger = logging.getLogger(__name__)


@contextmanager
def housekeeping() -> Iterator[None]:
    """Do the chores in a thread while the block runs, and then bring today's backup up to date."""
    for folder in (settings.DATA_DIR, settings.DATA_DIR / "backups"):
        remove_leftovers(folder)
    if (live := live_file()) and live.stat().st_size < _QUICK_TO_CHECK_BYTES:
        _check_database()
    stopping = Event()
    thread = Thread(target=_run_until, args=[stopping], daemon=True)
    thread.start()
    try:
        yield
    finally:
        stopping.set()
        thread.join(STOP_SECONDS)
        if live and thread.is_alive():
            logger.warning(
                "Kings stopped before today’s backup was up to date. Every score is in the database, "
                "which is backed up a minute after the next start."
            )


def _run_until(stopping: Event) -> None:
    """Do the chores every hour until `stopping` is set, and then back up once more."""
    backups, pause = DailyBackups(), FIRST_AFTER_SECONDS
    while not stopping.wait(pause):
        pause = EVERY_SECONDS
        if not served_file.has_moved() and _check_database():
            _run_chore(lambda: _back_up(backups), _NO_BACKUP)
            _run_chore(_purge, "An erased group or an unfinished import was not cleared away")
            _run_chore(forget_old_counts, "Old rate counts were not cleared away")
        if not live_file():  # on SQLite, `backups` notices changes through this connection
            connection.close()
    if not served_file.has_moved():
        _run_chore(lambda: _back_up(backups, check=True), _NO_BACKUP)
    connection.close()


def _back_up(backups: DailyBackups, *, check: bool = False) -> None:
    """Refresh today's backup if it is due. With `check`, first make sure that the database is sound."""
    if live_file() and backups.is_due() and (not check or _check_database()):
        backups.refresh()


def _purge() -> None:
    with writing():
        purge_leftovers()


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

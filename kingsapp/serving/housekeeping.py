"""What a running server does by itself, a minute after it starts and then every hour."""

import logging
import sqlite3
from collections.abc import Callable
from threading import Thread
from time import sleep

from django.conf import settings
from django.db import Error as DatabaseError
from django.db import connection

from kingsapp.database.condition import served_file
from kingsapp.database.daily import back_up_for_today
from kingsapp.database.failures import cause_of, how_to_restore
from kingsapp.database.scratch import remove_leftovers
from kingsapp.database.sqlite_files import live_file
from kingsapp.limits.counting import forget_old_counts
from scorekeeper.actions.erasing import purge_leftovers

FIRST_AFTER_SECONDS = 60
_EVERY_SECONDS = 3600
_QUICK_TO_CHECK_BYTES = 30_000_000  # a larger database would slow the start, so it waits for the first round

logger = logging.getLogger(__name__)


def start_housekeeping() -> None:
    for folder in (settings.DATA_DIR, settings.DATA_DIR / "backups"):
        remove_leftovers(folder)
    if (live := live_file()) and live.stat().st_size < _QUICK_TO_CHECK_BYTES:
        _is_sound()
    Thread(target=_keep_house, daemon=True).start()


def _keep_house() -> None:
    sleep(FIRST_AFTER_SECONDS)
    while True:
        if not served_file.has_moved() and _is_sound():
            if live_file():
                _try(back_up_for_today, "Today’s backup was not made")
            _try(purge_leftovers, "An erased group or an unfinished import was not cleared away")
            _try(forget_old_counts, "Old rate counts were not cleared away")
        connection.close()
        sleep(_EVERY_SECONDS)


def _is_sound() -> bool:
    if not served_file.check():
        logger.error("The database is damaged. %s", how_to_restore())
    return not served_file.is_damaged


def _try(chore: Callable[[], None], complaint: str) -> None:
    try:
        chore()
    except (DatabaseError, sqlite3.Error, OSError) as failure:
        logger.error("%s: %s.", complaint, cause_of(failure))

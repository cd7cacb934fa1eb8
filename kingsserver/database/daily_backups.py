"""The backups that a server on SQLite makes by itself."""

from collections.abc import Callable, Hashable, Iterable
from contextlib import suppress
from datetime import date
from pathlib import Path

from django.db import connection
from django.utils import timezone

from scorekeeper.models import Game

from .backups import back_up, backups_folder

_ENDING = "-daily.sqlite3"
# How many of each period keep a backup. Periods with none do not count, so neither a long break nor a wrong
# clock can make every backup look too old.
_KEPT: list[tuple[int, Callable[[date], Hashable]]] = [
    (7, lambda day: day),
    (5, lambda day: day.isocalendar()[:2]),
    (12, lambda day: (day.year, day.month)),
    (100, lambda day: day.year),
]


class DailyBackups:
    """Keeps today's backup up to date. Use it from one thread, and keep that thread's connection open."""

    def __init__(self) -> None:
        # Unknown at first, since a command or a killed server may have written after the last backup.
        self._saved_version: int | None = None

    def is_due(self) -> bool:
        """Return whether there are games, and today's backup is missing or may lack a change."""
        # Without games, as after an erasure, a backup could only take the place of a better one.
        return Game.objects.exists() and (
            _data_version() != self._saved_version or not _todays_path().exists()
        )

    def refresh(self) -> None:
        """Make or replace today's backup, and delete those that are no longer kept."""
        version, today = _data_version(), _todays_path()  # read first, so that no change is missed
        back_up(today)
        self._saved_version = version
        _thin_out(today)


def _todays_path() -> Path:
    return backups_folder() / f"{timezone.localdate()}{_ENDING}"


def _data_version() -> int:
    """Return a number that changes whenever a connection other than this thread's commits."""
    with connection.cursor() as cursor:
        cursor.execute("PRAGMA data_version")
        return int(cursor.fetchone()[0])


def _thin_out(today: Path) -> None:
    """Delete the daily backups that are no longer kept, but never today's."""
    backups = {}
    for path in backups_folder().glob(f"????-??-??{_ENDING}"):
        with suppress(ValueError):
            backups[date.fromisoformat(path.name.removesuffix(_ENDING))] = path
    for day in backups.keys() - days_to_keep(backups):
        if backups[day] != today:
            backups[day].unlink()


def days_to_keep(days: Iterable[date]) -> set[date]:
    """Return the days whose backups stay: the last in each of the latest days, weeks, months and years."""
    days, kept = sorted(days), set()
    for count, period_of in _KEPT:
        last_in_each = {period_of(day): day for day in days}
        kept.update(list(last_in_each.values())[-count:])
    return kept

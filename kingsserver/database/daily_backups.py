"""The backups that a server on SQLite makes by itself."""

from collections.abc import Callable, Hashable, Iterable
from contextlib import suppress
from datetime import date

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


def back_up_for_today() -> None:
    """Make today's backup if there are games and it is missing, and delete those that are no longer kept."""
    if not Game.objects.exists():
        return
    today = backups_folder() / f"{timezone.localdate()}{_ENDING}"
    if not today.exists():
        back_up(today)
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

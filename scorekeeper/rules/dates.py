"""The days on which a game can have been played, and a season's name and dates."""

from datetime import date, timedelta
from typing import NamedTuple

from .language import gettext as _
from .names import clean_text, name_key
from .refusals import Refused

EARLIEST_DAY = date(1900, 1, 1)
MAX_SEASON_NAME = 60


def day_problem(day: date, today: date) -> str:
    """Return why no game can have been played on this day, or "" if one can."""
    if day > today + timedelta(days=1):  # a day's grace for a table that is east of the group's time zone
        return _("That day has not come yet.")
    return year_problem(day)


def year_problem(day: date) -> str:
    """Return why this day is too long ago for a game or a season, or "" if it is not."""
    return (
        _("Check the year: dates start in %(year)s.") % {"year": EARLIEST_DAY.year}
        if day < EARLIEST_DAY
        else ""
    )


def describe_day(day: date) -> str:
    """Return a day in words, such as "14 March 2026"."""
    # Translators: The twelve months as they stand in a date, with a comma between them.
    months = _("January,February,March,April,May,June,July,August,September,October,November,December")
    month = months.split(",")[day.month - 1]
    return _("%(day)s %(month)s %(year)s") % {"day": day.day, "month": month, "year": day.year}


class SeasonSpan(NamedTuple):
    """A season as typed or as read from a file. Both days are part of it."""

    name: str
    first_day: date
    last_day: date


def clean_season_name(text: str) -> str:
    """Return a typed season's name as it is stored. Raise Refused if it is empty or too long."""
    name = clean_text(text, "A season’s name", MAX_SEASON_NAME)
    if not name_key(name):
        raise Refused(_("Give the season a name."))
    return name

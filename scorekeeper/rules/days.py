"""The days on which a game can have been played."""

from datetime import date, timedelta

EARLIEST_DAY = date(1900, 1, 1)


def doubt_about(day: date, today: date) -> str:
    """Return why no game can have been played on this day, or "" if one can."""
    if day > today + timedelta(days=1):  # a day's grace for a table that is east of the group's time zone
        return "That day has not come yet."
    return f"Check the year: dates start in {EARLIEST_DAY.year}." if day < EARLIEST_DAY else ""

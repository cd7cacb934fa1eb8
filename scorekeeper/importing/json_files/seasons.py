"""The seasons of a JSON export."""

from datetime import date

from scorekeeper.importing.limits import MAX_SEASONS, refuse_above
from scorekeeper.importing.reading import quoted
from scorekeeper.rules.dates import SeasonSpan, clean_season_name
from scorekeeper.rules.refusals import Refused

from .values import Object, field, items


def read_seasons(export: Object) -> list[SeasonSpan]:
    try:
        listed = items(export, "seasons", dict, [])
        refuse_above(MAX_SEASONS, len(listed), "seasons")
        return list(map(_span, listed))
    except Refused as refusal:
        raise Refused(f"In the seasons: {refusal}") from None


def _span(season: Object) -> SeasonSpan:
    name = clean_season_name(field(season, "name", str))
    first, last = (_day(field(season, key, str)) for key in ("first_day", "last_day"))
    if last < first:
        raise Refused(f"{quoted(name)} ends before it begins.")
    return SeasonSpan(name, first, last)


def _day(text: str) -> date:
    try:
        return date.fromisoformat(text)
    except ValueError:
        raise Refused(f"{quoted(text)} is not a date written like 2026-08-14.") from None

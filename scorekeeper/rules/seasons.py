"""A season's name and dates, as typed or as read from a file."""

from datetime import date
from typing import NamedTuple

from .names import clean_text, name_key
from .refusals import Refused

MAX_SEASON_NAME = 60


class Span(NamedTuple):
    name: str
    first_day: date
    last_day: date


def clean_season_name(text: str) -> str:
    name = clean_text(text, "A season’s name", MAX_SEASON_NAME)
    if not name_key(name):
        raise Refused("Give the season a name.")
    return name

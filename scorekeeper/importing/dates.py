"""Finding a date in a title or a cell."""

import re
import unicodedata
from contextlib import suppress
from dataclasses import dataclass
from datetime import date, timedelta
from functools import lru_cache

from .cells import has_digit

# English, then German, French, Spanish, Italian, Dutch and Portuguese where they differ.
_MONTHS = (
    "january januar janner janvier enero gennaio januari janeiro",
    "february februar fevrier febrero febbraio februari fevereiro",
    "march marz mars marzo maart marco",
    "april avril abril aprile",
    "may mai mayo maggio mei maio",
    "june juni juin junio giugno junho",
    "july juli juillet julio luglio julho",
    "august aout agosto augustus",
    "september septembre septiembre setiembre settembre setembro",
    "october oktober octobre octubre ottobre outubro",
    "november novembre noviembre novembro",
    "december dezember decembre diciembre dicembre dezembro",
)
_DAY = r"(?P<day>\d\d?)(?:st|nd|rd|th|er)?"
_MONTH = r"(?P<month>[^\W\d_]{3,10})"
_YEAR = r"['’]?(?P<year>\d{4}|\d\d)"
_GAP = r"[ ,./_-]{0,3}(?:(?:of|del?) )?"
_WHOLE, _WITHOUT_YEAR = (
    [re.compile(rf"(?<!\d)(?:{pattern})(?![\d:]\d|\d)", re.IGNORECASE) for pattern in patterns]
    for patterns in (
        (
            r"(?P<year>\d{4}) ?[-/._ 年년] ?(?P<month>\d\d?) ?[-/._ 月월] ?(?P<day>\d\d?)[日일]?",
            r"(?P<first>\d\d?) ?(?P<mark>[-/._]) ?(?P<second>\d\d?) ?(?P=mark) ?(?P<year>\d{4}|\d\d)",
            rf"{_DAY}{_GAP}{_MONTH}{_GAP}(?P<year>\d{{4}})",
            rf"\b{_MONTH}{_GAP}{_DAY}[ ,./_-]{{1,3}}{_YEAR}",
            rf"{_DAY}{_GAP}{_MONTH}{_GAP}{_YEAR}",
            rf"(?P<year>\d{{4}}){_GAP}{_MONTH}{_GAP}{_DAY}",
            r"(?P<year>(?:19|20)\d\d)(?P<month>\d\d)(?P<day>\d\d)",
        ),
        (
            r"(?<![\w.])(?P<first>\d\d?)(?:/|\.(?=\d\d?\.))(?P<second>\d\d?)\.?",
            rf"{_DAY}{_GAP}{_MONTH}",
            rf"\b{_MONTH}{_GAP}{_DAY}",
        ),
    )
)
_LONE_YEAR = re.compile(r"(?<![\d.,])(?:19[5-9]\d|20\d\d)(?!\d)")
_LONE_NUMBER = re.compile(r"(?<![\w#./:$£€-])\d{2,3}(?![\d./:-]\d|\d|st|nd|rd|th)")
TIME = re.compile(r"(?:at )?\d\d?:\d\d[\d:.]*(?: ?[AaPp][Mm])?(?:Z|[+-]\d\d:?\d\d)?|\d\d? ?[AaPp][Mm]\b")
_WEEKDAY = re.compile(
    r"\b(?:(?:mon|tues?|wed(?:nes)?|thu(?:rs)?|fri|sat(?:ur)?|sun)(?:day)?"
    r"|lunes|martes|miércoles|jueves|viernes|sábado|domingo|(?:mon|diens|donners|frei|sams|sonn)tag|mittwoch)"
    r"[ ,.]*$",
    re.IGNORECASE,
)
_BEFORE_A_DATE = re.compile(r" (?:on|el|del|am|vom)$")
# When the file was made, which says nothing of its games.
STAMP = re.compile(
    r"\W*(export(ed|ado|iert)?|printed|generated|created|downloaded|(last )?updated"
    r"|impreso|actualizado|creado|gedruckt|aktualisiert|erstellt|stand(?=:| vom| \d))\b",
    re.IGNORECASE,
)
_SERIALS = range(20_000, 80_000)  # 1954 to 2119, in days as spreadsheets count them
_CENTURY_TURNS_AT = 69  # as in POSIX
_LEAP_YEAR = 2000


@dataclass(frozen=True)
class WrittenDate:
    """A date as a sheet spells it, and the days that it could mean."""

    text: str
    days: tuple[date, ...]  # two, day first and month first, when it could be either; none if impossible
    rest: str = ""  # the words around it
    order: str = ""  # "day-first" or "month-first", for figures that can be read only that way


@lru_cache(maxsize=4096)
def find_date(text: str, year: int | None = None) -> WrittenDate | None:
    """Return the first date in the text, or None. Given a year, one such as "14/7" will do."""
    text = unicodedata.normalize("NFKC", text[:300])
    for spelling in _WHOLE + (_WITHOUT_YEAR if year else []) if len(text) > 2 and has_digit(text) else ():
        for found in spelling.finditer(text):
            parts = {"year": str(year)} | found.groupdict()
            if "first" in parts or _month_number(parts["month"]):
                before = _WEEKDAY.sub("", text[: found.start()]).rstrip(" ,(")
                after = TIME.sub("", re.sub(r"^T(?=\d)", "", text[found.end() :]), count=1).lstrip("), ")
                days, order = _possible_days(parts), ""
                if "first" in parts and len(days) == 1 and days[0].day != days[0].month:
                    order = "day-first" if days[0].day == int(parts["first"]) else "month-first"
                rest = _BEFORE_A_DATE.sub("", f"{before} {after}".strip(" ,;:–—-_"))
                return WrittenDate(found[0], days, rest, order)
    return None


def find_day(text: str) -> WrittenDate | None:
    """Return the first date in the text, with or without its year, or None."""
    return find_date(text, _LEAP_YEAR)


def find_year(text: str) -> int | None:
    """Return the first year in the text, or None."""
    return int(found[0]) if (found := _LONE_YEAR.search(text[:300])) else None


def lone_numbers(text: str) -> list[int]:
    """Return the numbers of two or three figures in a line of words, apart from its date and times."""
    words = written.rest if (written := find_day(text)) else text
    return list(map(int, _LONE_NUMBER.findall(TIME.sub("", words))))


def serial_date(text: str) -> WrittenDate | None:
    """Return the date for a day number such as 46248: a date cell that has lost its format."""
    found = re.fullmatch(r"([0-9]{5})([.,][0-9]+)?", text)
    if not found or int(found[1]) not in _SERIALS:
        return None
    return WrittenDate(text, (date(1899, 12, 30) + timedelta(int(found[1])),))


def _possible_days(parts: dict[str, str]) -> tuple[date, ...]:
    """Return the real days that a matched date could mean, with the day-first one first."""
    year = int(parts["year"])
    if len(parts["year"]) == 2:
        year += 1900 if year >= _CENTURY_TURNS_AT else 2000
    if "first" in parts:
        orders = [(int(parts["second"]), int(parts["first"])), (int(parts["first"]), int(parts["second"]))]
    else:
        orders = [(_month_number(parts["month"]), int(parts["day"]))]
    days = []
    for month, day in dict.fromkeys(orders):
        with suppress(ValueError):
            days.append(date(year, month, day))
    return tuple(days)


def _month_number(text: str) -> int:
    """Return the number of the month that the text names or abbreviates, or 0."""
    if text.isdecimal():
        return int(text)
    word = unicodedata.normalize("NFKD", text.lower()).encode("ascii", "ignore").decode()
    matches = (at for at, names in enumerate(_MONTHS, start=1) if f" {word}" in f" {names}")
    return next(matches, 0) if len(word) >= 3 and word != "out" else 0

"""Finding a date in a title or a cell."""

import re
import unicodedata
from contextlib import suppress
from dataclasses import dataclass
from datetime import date, timedelta

# English, then German, French, Spanish, Italian, Dutch and Portuguese where they differ.
_MONTHS = (
    "january januar janvier enero gennaio januari janeiro",
    "february februar fevrier febrero febbraio februari fevereiro",
    "march marz mars marzo maart marco",
    "april avril abril aprile",
    "may mai mayo maggio mei maio",
    "june juni juin junio giugno junho",
    "july juli juillet julio luglio julho",
    "august aout agosto augustus",
    "september septembre septiembre settembre setembro",
    "october oktober octobre octubre ottobre outubro",
    "november novembre noviembre novembro",
    "december dezember decembre diciembre dicembre dezembro",
)
_DAY = r"(?P<day>\d\d?)(?:st|nd|rd|th|er)?"
_MONTH = r"(?P<month>[^\W\d_]{3,10})"
_YEAR = r"['’]?(?P<year>\d{4}|\d\d)"
_GAP = r"[ ,./_-]{0,3}(?:(?:of|de) )?"
_SPELLINGS = [
    re.compile(rf"(?<!\d)(?:{pattern})(?![\d:])", re.IGNORECASE)
    for pattern in (
        r"(?P<year>\d{4}) ?[-/._ 年년] ?(?P<month>\d\d?) ?[-/._ 月월] ?(?P<day>\d\d?)[日일]?",
        r"(?P<first>\d\d?) ?(?P<mark>[-/._]) ?(?P<second>\d\d?) ?(?P=mark) ?(?P<year>\d{4}|\d\d)",
        rf"{_DAY}{_GAP}{_MONTH}{_GAP}(?P<year>\d{{4}})",
        rf"\b{_MONTH}{_GAP}{_DAY}[ ,./_-]{{1,3}}{_YEAR}",
        rf"{_DAY}{_GAP}{_MONTH}{_GAP}{_YEAR}",
        rf"(?P<year>\d{{4}}){_GAP}{_MONTH}{_GAP}{_DAY}",
        r"(?P<year>(?:19|20)\d\d)(?P<month>\d\d)(?P<day>\d\d)",
    )
]
_PARTIAL_DATE = re.compile(rf"\d ?(?:st|nd|rd|th)?{_GAP}([^\W\d_]{{3,10}})|([^\W\d_]{{3,10}}){_GAP}\d")
_TIME = re.compile(r"[T ,]+(?:at )?\d\d?:\d\d[\d:.]*(?: ?[AaPp][Mm])?(?:Z|[+-]\d\d:?\d\d)?")
_WEEKDAY = re.compile(r"\b(?:mon|tues?|wed(?:nes)?|thu(?:rs)?|fri|sat(?:ur)?|sun)(?:day)?[ ,.]*$", re.I)
_SERIALS = range(20_000, 80_000)  # 1954 to 2119, in days as spreadsheets count them
_CENTURY_TURNS_AT = 69  # as in POSIX


@dataclass(frozen=True)
class WrittenDate:
    """A date as a sheet spells it, and the days that it could mean."""

    text: str
    days: tuple[date, ...]  # two, day first and month first, when it could be either; none if impossible
    rest: str = ""  # the words around it


def find_date(text: str) -> WrittenDate | None:
    """Return the first date in the text, or None."""
    text = unicodedata.normalize("NFKC", text[:300])
    for spelling in _SPELLINGS if len(text) > 5 else ():
        for found in spelling.finditer(text):
            parts = found.groupdict()
            if "first" in parts or _month_number(parts["month"]):
                before, after = text[: found.start()], text[found.end() :]
                time = _TIME.match(after)
                after = after[time.end() if time else 0 :].lstrip(")")
                rest = f"{_WEEKDAY.sub('', before).rstrip(' ,(')} {after}"
                return WrittenDate(
                    found[0], _possible_days(parts), rest.strip(" ,;:–—-_").removesuffix(" on")
                )
    return None


def serial_date(text: str) -> WrittenDate | None:
    """Return the date for a day number such as 46248: a date cell that has lost its format."""
    found = re.fullmatch(r"([0-9]{5})([.,][0-9]+)?", text)
    if not found or int(found[1]) not in _SERIALS:
        return None
    return WrittenDate(text, (date(1899, 12, 30) + timedelta(int(found[1])),))


def has_part_of_a_date(text: str) -> bool:
    """Return whether the text holds a date that lacks its year or day, such as "14 August"."""
    return any(_month_number(found[1] or found[2]) for found in _PARTIAL_DATE.finditer(text[:300]))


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
    return next(matches, 0) if len(word) >= 3 else 0

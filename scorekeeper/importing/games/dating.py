"""The day on which a game was played. Only a sheet that says nothing of it leaves it undated unasked."""

import re
from collections.abc import Iterable
from datetime import date
from itertools import chain, pairwise

from django.utils.dateformat import format as format_date
from django.utils.translation import gettext

from scorekeeper.rules.dates import day_problem

from ..cells import is_score
from ..dates import STAMP, WrittenDate, find_date, find_day, find_year, serial_date
from ..grid.grid import Cell, Grid
from ..reading import Reading, quote
from ..shapes.draft import GameDraft

_YEAR_MAY_LEAD = re.compile(r"\d\d\W\d\d\W\d\d")


def written_date(draft: GameDraft, cell: Cell) -> WrittenDate | None:
    """Return the date in one of a game's cells, with the year of its heading if it has none."""
    return find_date(cell.text, draft.year and find_year(draft.year.text)) or serial_date(cell.text)


def proved_order(drafts: Iterable[GameDraft]) -> str:
    """Return "day-first" or "month-first" if a date such as 25/12 shows it and none disagrees, or else ""."""
    orders = {each.order for draft in drafts for cell in draft.dates if (each := find_day(cell.text))} - {""}
    return orders.pop() if len(orders) == 1 else ""


def check_years(drafts: list[GameDraft], order: str, reading: Reading) -> None:
    """Ask about years that a run of dates casts doubt on. Dates that run past New Year get the next year."""
    at, years_on = -1 if (reading.choices.dates or order) == "month-first" else 0, 0
    dated = [(each, each.year, find_day(each.dates[0].text)) for each in drafts if each.dates]
    for (_, above, before), (draft, heading, written) in pairwise(dated):
        years_on = years_on if heading == above else 0
        if not (before and before.days and written and written.days):
            continue
        cell, was, now = draft.dates[0], before.days[at], written.days[at]
        if _YEAR_MAY_LEAD.fullmatch(written.text) and was.day == now.day and abs(was.year - now.year) > 1:
            text = gettext("%(text)s was read with its year last, as %(year)s.")
            reading.ask(text % {"text": quote(written.text), "year": now.year}, cell, "year")
        elif heading and heading == above and not find_date(cell.text):
            years_on += was.month - now.month > 6
            if years_on and (year := find_year(heading.text)):
                draft.year = heading._replace(text=str(year + years_on))
                text = gettext("%(text)s was read as a day in %(year)s.")
                reading.ask(text % {"text": quote(written.text), "year": draft.year.text}, cell, "year")


def check_undated(drafts: list[GameDraft], reading: Reading) -> None:
    """Ask when an undated game was played, if the file has a date anywhere."""
    is_asked = any(remark.topic == "date" for remark in reading.remarks)
    if (
        is_asked
        or reading.choices.day
        or all(game.played_on or not game.from_paper for game in reading.games)
    ):
        return
    of_games = (written_date(draft, cell) for draft in drafts for cell in draft.dates)
    if written := next(filter(None, chain(of_games, map(_first_date, reading.grids))), None):
        text = gettext("The file has the date %(text)s, but a game was read without one.")
        reading.ask(text % {"text": quote(written.text)}, None, "date")


def _first_date(grid: Grid) -> WrittenDate | None:
    """Return the first date in a worksheet's cells, apart from one that says when the file was made."""
    rows = (row for row in grid.rows if not STAMP.match(next(filter(None, row), "")))
    texts = dict.fromkeys(text for row in rows for text in row if not is_score(text))
    return next(filter(None, map(find_day, texts)), None)


def choose_day(draft: GameDraft, order: str, reading: Reading, *, is_exported: bool) -> date | None:
    """Return the day of a draft's most trusted date, or None. Asks about whatever is unclear."""
    if not draft.dates:
        if draft.year and find_year(draft.year.text) != reading.choices.today.year:
            text = gettext("%(text)s gives a year, but no day.")
            _ask(text % {"text": quote(draft.year.text)}, draft.year, reading)
        return None
    first, *others = draft.dates
    if not (written := written_date(draft, first)):
        if find_day(first.text):
            return _ask(gettext("%(text)s has no year.") % {"text": quote(first.text)}, first, reading)
        text = gettext("%(text)s is not a whole date, such as 14 August 2026.")
        return _ask(text % {"text": quote(first.text)}, first, reading)
    if not written.days:
        text = gettext("There is no such day as %(text)s.")
        return _ask(text % {"text": quote(written.text)}, first, reading)
    cell = first if first.exists else None
    if draft.is_date_unsure:
        text = gettext("%(text)s was read as the day of this game.")
        reading.ask(text % {"text": quote(written.text)}, cell, "dated twice")
    for other in others:
        if (second := written_date(draft, other)) and not set(second.days) & set(written.days):
            text = gettext("This is a second date. The game was dated %(text)s.")
            reading.ask(text % {"text": quote(written.text)}, other, "dated twice")
    order = reading.choices.dates or order
    if written.days[1:] and not order:
        answers = {
            way: _spell(day) for way, day in zip(("day-first", "month-first"), written.days, strict=True)
        }
        month, other_month = (format_date(day, "F") for day in written.days)
        text = gettext("Is %(text)s in %(month)s or %(other_month)s?") % {
            "text": quote(written.text),
            "month": month,
            "other_month": other_month,
        }
        reading.ask(text, cell, "dates", answers=answers)
    reading.used["dates"].update([order or "day-first"] if written.days[1:] else [])
    return checked_day(
        written.days[-1 if order == "month-first" else 0], cell, reading, is_exported=is_exported
    )


def checked_day(day: date, cell: Cell | None, reading: Reading, *, is_exported: bool) -> date | None:
    """Return the day, or None with a question if the date form would refuse it.

    An export keeps such a day, with a warning, so that it opens whole.
    """
    if not (doubt := day_problem(day, reading.choices.today)):
        return day
    dated = gettext("A game is dated %(day)s.") % {"day": _spell(day)}
    if not is_exported:
        return _ask(f"{dated} {doubt}", cell, reading)
    reading.warn(" ".join([dated, doubt, gettext("It can be changed after the import.")]), cell)
    return day


def _ask(text: str, cell: Cell | None, reading: Reading) -> date | None:
    """Ask when a game was played, unless the user has given a day for such games. Returns no day."""
    cell = cell if cell and cell.exists else None
    if reading.choices.day:
        reading.warn(" ".join([text, gettext("The date that you gave was used.")]), cell)
    else:
        reading.ask(text, cell, "date")
    return None


def _spell(day: date) -> str:
    return format_date(day, gettext("j F Y"))

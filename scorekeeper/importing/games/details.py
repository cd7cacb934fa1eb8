"""A game's record: its sheet, with its id, date, title and note."""

from contextlib import suppress
from datetime import date
from uuid import UUID

from scorekeeper.exporting.records import GameRecord
from scorekeeper.importing.cells import fold
from scorekeeper.importing.reading import Reading, quoted
from scorekeeper.importing.roles.draft import Draft
from scorekeeper.importing.words import Role
from scorekeeper.models.game import MAX_NOTE, MAX_TITLE
from scorekeeper.rules.sheet import Sheet

from .identity import uid_from_content


def record_of(draft: Draft, sheet: Sheet, reading: Reading) -> GameRecord:
    facts, uid = {role: fold(cell.text) for role, cell in draft.facts.items()}, None
    with suppress(ValueError):
        uid = UUID(facts.get(Role.ID, ""))
    title, notes = (
        ("", [draft.title, *draft.notes]) if len(draft.title) > MAX_TITLE else (draft.title, draft.notes)
    )
    if len(note := "\n".join(notes)) > MAX_NOTE:
        reading.warn(f"This game’s notes were cut to {MAX_NOTE:,} characters.", draft.players[0].cell)
    names = [player.name for player in draft.players]
    written_day = min(draft.dates[0][0].days) if draft.dates else None  # whichever way round dates are
    return GameRecord(
        uid=uid or uid_from_content(sheet, names, written_day),
        sheet=sheet,
        played_on=_day(draft, bool(uid), reading) if draft.dates else None,
        title=title,
        note=note[:MAX_NOTE],
        stopped=not (sheet.finished or facts.get(Role.STATUS) == "in progress"),
        from_paper=not uid,
        former_uid=uid_from_content(sheet, names, None) if draft.shares_date else None,
        deleted=facts.get(Role.DELETED) == "yes",
        left_out=facts.get(Role.COUNTED) == "no",
    )


def _day(draft: Draft, is_exported: bool, reading: Reading) -> date | None:
    (written, cell), order = draft.dates[0], reading.choices.dates
    for other, other_cell in draft.dates[1:]:
        if not set(other.days) & set(written.days):
            reading.warn(f"This is a second date. The game was dated {quoted(written.text)}.", other_cell)
    if len(written.days) > 1 and not order:
        one, another = (f"{day.day} {day:%B %Y}" for day in written.days)
        reading.ask(f"{quoted(written.text)} could be {one} or {another}.", cell, "dates")
        return None
    reading.found["dates"].update([order] if written.days[1:] else [])
    return reading.checked_day(
        written.days[-1 if order == "month-first" else 0], cell, is_exported=is_exported
    )

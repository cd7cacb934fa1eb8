"""Sentences about an import, the same on the page and in the terminal."""

from django.template.defaultfilters import pluralize
from django.utils.dateformat import format as format_date

from .plan import Plan
from .reading.choices import MENUS
from .reading.findings import Reading
from .record import GameRecord

_MOST_NAMED = 5


def games(count: int) -> str:
    return f"{count:,} game{pluralize(count)}"


def heading(record: GameRecord) -> str:
    day = format_date(record.played_on, "j F Y") if record.played_on else ""
    return ", ".join(filter(None, (record.title, day))) or "Undated game"


def progress(record: GameRecord) -> str:
    sheet = record.sheet
    played = f"{sheet.hands_played} of " if not sheet.finished else ""
    return f"{played}{sheet.rules.hands} hands, {sheet.rules.name} rules"


def how_read(reading: Reading) -> dict[str, str]:
    """By choice: the ways in which the file was read."""
    return {
        name: " / ".join(label for value, label in menu.options.items() if value in reading.found[name])
        for name, menu in MENUS.items()
        if name in reading.found
    }


def left_out(plan: Plan) -> list[str]:
    """Why games that were read will not be added."""
    lines = []
    if known := len(plan.known):
        lines.append(f"{games(known)} in this file {pluralize(known, 'is,are')} already here.")
    if plan.differing:
        named = "; ".join(map(heading, plan.differing[:_MOST_NAMED]))
        lines.append(
            f"The scores here differ from the file’s in {games(len(plan.differing))}, and stay as they are: "
            f"{named}{'; …' if len(plan.differing) > _MOST_NAMED else '.'} "
            "To import one as a new game, clear its id in the file."
        )
    if (deleted := len(plan.deleted)) and not plan.reading.choices.deleted_too:
        lines.append(
            f"{games(deleted)} in this file {pluralize(deleted, 'was,were')} deleted from this group."
        )
    if plan.reading.faulty and plan.reading.choices.skip_faulty:
        lines.append(
            f"{games(plan.reading.faulty)} with problems {pluralize(plan.reading.faulty, 'is,are')} left out."
        )
    return lines


def outcome(added: int) -> str:
    return f"Imported {games(added)}." if added else "There was nothing new to import."

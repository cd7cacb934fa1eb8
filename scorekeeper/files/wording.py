"""Sentences about an import, the same on the page and in the terminal."""

from django.template.defaultfilters import pluralize
from django.utils.dateformat import format as format_date

from scorekeeper.rules.wording import title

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
    return f"{played}{sheet.rules.hands} hands, {title(sheet.rules)}"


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
    for found, what in (
        (plan.longer, "The file has further hands for {}, which are not added"),
        (plan.differing, "The scores here differ from the file’s in {}, and stay as they are"),
    ):
        if found:
            named = "; ".join(map(heading, found[:_MOST_NAMED]))
            lines.append(
                f"{what.format(games(len(found)))}: {named}{'; …' if len(found) > _MOST_NAMED else '.'} "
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


def additions(plan: Plan, game_count: int) -> str:
    """Return "3 games and 1 rule set", or "" for nothing."""
    sets = len(plan.rule_sets)
    parts = (game_count and games(game_count), sets and f"{sets:,} rule set{pluralize(sets)}")
    return " and ".join(part for part in parts if part)


def outcome(plan: Plan, added: int) -> str:
    return f"Imported {found}." if (found := additions(plan, added)) else "There was nothing new to import."

"""Sentences about an import, the same on the page and in the terminal."""

from collections.abc import Iterable
from datetime import date

from django.template.defaultfilters import pluralize
from django.utils.dateformat import format as format_date

from scorekeeper.exporting.records import GameRecord
from scorekeeper.models import Game, Import
from scorekeeper.rules.descriptions import rules_title
from scorekeeper.rules.names import join_names, name_key

from .choices import MENUS
from .plan import ImportPlan
from .reading import Reading

_MOST_NAMED = 5


def count_games(count: int) -> str:
    """Return "1 game" or "1,200 games"."""
    return f"{count:,} game{pluralize(count)}"


def heading(record: GameRecord) -> str:
    """Return a game's title and date, or "Undated game"."""
    day = format_date(record.played_on, "j F Y") if record.played_on else ""
    return ", ".join(filter(None, (record.title, day))) or "Undated game"


def length_and_rules(record: GameRecord) -> str:
    """Return a phrase such as "4 of 13 hands, Kings"."""
    sheet = record.sheet
    if sheet.totals_only:
        return f"Totals only, {rules_title(sheet.rules)}"
    played = f"{sheet.hands_played} of " if sheet.hands_played < sheet.rules.hands else ""
    return f"{played}{sheet.rules.hands} hands, {rules_title(sheet.rules)}"


def how_read(reading: Reading) -> dict[str, str]:
    """Return, by choice, the ways in which the file was read."""
    return {
        name: " / ".join(label for value, label in menu.options.items() if value in reading.used[name])
        for name, menu in MENUS.items()
        if reading.used.get(name)
    }


def left_out(plan: ImportPlan) -> list[str]:
    """Return sentences that say which of the file's games will not be added, and why."""
    choices, lines = plan.reading.choices, []
    is_updating = choices.changed == "update"
    if known := len(plan.known) - is_updating * len(plan.differing):
        lines.append(f"{count_games(known)} in this file {pluralize(known, 'is,are')} already here.")
    longer = [game for game in plan.differing if game.sheet.hands_played > plan.same[game.uid].hands_played]
    others = [game for game in plan.differing if game.sheet.hands_played == plan.same[game.uid].hands_played]
    for found, what in ((longer, "further hands"), (others, "other scores, another date or another ending")):
        if found and not is_updating:
            named = "; ".join(map(heading, found[:_MOST_NAMED])) + ("; …" if found[_MOST_NAMED:] else ".")
            lines.append(f"The file has {what} for {count_games(len(found))}: {named}")
    if (count := len(plan.deleted)) and not choices.deleted_too:
        lines.append(
            f"{count_games(count)} in this file {pluralize(count, 'was,were')} deleted from this group."
        )
    if (count := plan.reading.faulty_games) and choices.skip_faulty:
        lines.append(f"{count_games(count)} with problems {pluralize(count, 'is,are')} left out.")
    return lines


def additions(plan: ImportPlan, game_count: int) -> str:
    """Return "3 games and 1 rule set", or "" for nothing."""
    counts = {"game": game_count, "rule set": len(plan.rule_sets), "season": len(plan.seasons)}
    return join_names(f"{count:,} {what}{pluralize(count)}" for what, count in counts.items() if count)


def outcome(plan: ImportPlan) -> str:
    """Return what an import that has been carried out did, such as "Imported 2 games"."""
    stored = plan.stored()
    added, updated = (stored.games_added, stored.games_updated) if stored else (0, 0)
    found = additions(plan, added)
    parts = (found and f"Imported {found}.", updated and f"Updated {count_games(updated)}.")
    return " ".join(part for part in parts if part) or "There was nothing new to import."


def taken_back(source: Import, kept: list[Game]) -> str:
    """Return what taking an import back did."""
    text = f"The import of “{source.file_name}” was taken back."
    if not kept:
        return text
    return (
        f"{text} {count_games(len(kept))} had been changed since, and {pluralize(len(kept), 'stays,stay')}."
    )


def compare(plan: ImportPlan, record: GameRecord) -> tuple[str, str]:
    """Return a game's date, hands and totals as they are stored, and as the file has them."""
    game, sheet = plan.same[record.uid], record.sheet
    names = {name_key(seat.name): seat.name for seat in sheet.seats} | dict(
        plan.reading.choices.memory.roster
    )

    def describe(day: date, hands: int, totals: Iterable[tuple[str, int]]) -> str:
        played = [f"{hands} hand{pluralize(hands)}"] if hands else []
        points = " · ".join(f"{names.get(key, key)} {total}" for key, total in sorted(totals))
        return f"{', '.join([format_date(day, 'j F Y'), *played])}: {points}"

    found = [(name_key(seat.name), sheet.total(seat)) for seat in sheet.seats]
    stored = describe(game.played_on, game.hands_played, plan.totals[game.pk])
    parts = [describe(record.played_on or game.played_on, sheet.hands_played, found)]
    parts += ["It was finished early"] if sheet.finished_early else []
    parts += [f"{sheet.tie_winner.name} won the tie-break"] if sheet.tie_winner else []
    return stored, ". ".join(parts)

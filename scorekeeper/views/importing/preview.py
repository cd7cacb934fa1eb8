"""What the preview shows: one question, the games as they were read, the names and the choices."""

import json
from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from django.core.paginator import Paginator
from django.utils.translation import gettext

from scorekeeper.exporting.records import GameRecord
from scorekeeper.importing import wording
from scorekeeper.importing.choices import MENUS
from scorekeeper.importing.plan import ImportPlan
from scorekeeper.importing.reading import Reading, Severity
from scorekeeper.rules.descriptions import rule_labels
from scorekeeper.rules.labels import labels
from scorekeeper.rules.standings import standings

from .grid import grid_context, grid_parts
from .questions import name_rows, question_context, remark_rows

_GAMES_PER_PAGE = 25


@dataclass(frozen=True)
class ChoiceControl:
    """One of the preview's menus about how the file is read."""

    name: str
    label: str
    options: Mapping[str, object]
    chosen: str
    worked_out: str  # what the reader made of it, unasked


def preview_context(
    plan: ImportPlan, games_page: str = "", cells_page: str = "", *, is_pasted: bool = False
) -> dict[str, object]:
    """Return what the preview shows of a plan, at these pages of its games and of its cells."""
    reading, questions = plan.reading, plan.reading.questions
    problems, _, warnings, notes = ([r for r in reading.remarks if r.severity == level] for level in Severity)
    offered, topics = set(reading.choices.cells), [each.topic for each in questions]
    asked = topics[0] if topics else ""
    games = Paginator(plan.new + plan.restoring + plan.differing or reading.games, _GAMES_PER_PAGE).get_page(
        games_page
    )
    parts = Paginator(grid_parts(reading), 1).get_page(cells_page)
    grid = grid_context(parts[0], reading) if parts else {"addresses": ()}
    new, changed = (
        len(plan.new) + len(plan.restoring),
        {record.uid for record in plan.differing + plan.outdated},
    )
    return {
        "reading": reading,
        "question": question_context(questions[0], reading, offered) if questions else None,
        "questions": len(questions),
        "problems": remark_rows(problems, offered),
        "warnings": remark_rows(warnings, offered),
        "notes": remark_rows(notes),
        "to_put_right": 0 if reading.readable else len(problems),
        "controls": [control for control in _controls(reading, is_pasted) if control.name != asked],
        "is_misread": not reading.games or any(remark.topic in MENUS for remark in problems),
        "found": wording.count_games(len(reading.games)),
        "new": wording.additions(plan, new),
        "new_games": 0 if plan.differing else new,
        "differing": len(plan.differing),
        "rule_sets": [rules.saved_as for rules in plan.rule_sets],
        "seasons": [span.name for span in plan.seasons],
        "left_out": wording.left_out(plan),
        "deleted": bool(plan.deleted),
        "undated": sum(not game.played_on for game in plan.new),
        "games": [
            _game_context(each, wording.compare(plan, each) if each.uid in changed else None)
            for each in games
        ],
        "games_page": games,
        "grid": grid,
        "grid_page": parts,
        "other_roles": [each for each in reading.choices.roles.items() if each[0] not in grid["addresses"]],
        "names": name_rows(reading) if asked == "names" or not topics else [],
        "earlier_names": json.dumps(reading.choices.names),
        "roster": reading.choices.memory.roster.values(),
    }


def _controls(reading: Reading, is_pasted: bool) -> Iterator[ChoiceControl]:
    """Yield a menu for each choice that bears on this file. Pasted text has no encoding."""
    choices, worked_out = reading.choices, wording.how_read(reading)
    wanted = {remark.topic for remark in reading.remarks} | worked_out.keys()
    wanted |= {"shape", "players"} if reading.grids else set()
    for name, menu in MENUS.items():
        if ((chosen := getattr(choices, name)) or name in wanted) and not (is_pasted and name == "encoding"):
            yield ChoiceControl(
                name, str(menu.label), menu.options, chosen, "" if chosen else worked_out.get(name, "")
            )
    if choices.rules or reading.used["rules"] or "rules" in wanted:
        chosen, used = choices.rules.name if choices.rules else "", " / ".join(sorted(reading.used["rules"]))
        options = rule_labels(choices.memory.rules)
        yield ChoiceControl("rules", gettext("Rules"), options, chosen, "" if chosen else used)


def _game_context(record: GameRecord, versions: tuple[str, str] | None) -> dict[str, object]:
    """Return what the preview shows of one game: its heading, standings and sheet, and any stored copy."""
    sheet, short = record.sheet, labels(record.sheet, width=max(4, 28 // len(record.sheet.seats)))
    starts = [sheet.start(seat) for seat in sheet.seats]
    return {
        "heading": wording.heading(record),
        "versions": versions,
        "progress": wording.length_and_rules(record),
        "standings": standings(sheet),
        "totals_only": sheet.totals_only,
        "dealer": sheet.dealer(1).name,
        "note": record.note,
        "columns": [short[seat.number] for seat in sheet.seats],
        "starts": starts if any(starts) else [],
        "hands": [
            (sheet.rules.wild(hand), [sheet.points(hand, seat) for seat in sheet.seats])
            for hand in sheet.hands
            if sheet.has_scores(hand)
        ],
        "totals": [sheet.total(seat) for seat in sheet.seats],
    }

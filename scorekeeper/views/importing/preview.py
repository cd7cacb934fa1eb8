"""What the preview shows: the remarks, the games as they were read, the names and the choices."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from difflib import get_close_matches

from django.core.paginator import Paginator

from scorekeeper.exporting.cell_text import write_rules
from scorekeeper.exporting.records import GameRecord
from scorekeeper.forms.importing import digest
from scorekeeper.importing import wording
from scorekeeper.importing.cells import one_line
from scorekeeper.importing.choices import MENUS
from scorekeeper.importing.plan import ImportPlan
from scorekeeper.importing.reading import Reading, Remark, Severity
from scorekeeper.models import Group
from scorekeeper.queries import rule_choices
from scorekeeper.rules.descriptions import rules_title
from scorekeeper.rules.labels import labels
from scorekeeper.rules.names import name_key
from scorekeeper.rules.standings import standings

from .grid import grid_context, grid_parts

_MOST_REMARKS = 30  # of each level
_GAMES_PER_PAGE = 25


@dataclass(frozen=True)
class ChoiceControl:
    """One of the preview's menus about how the file is read."""

    name: str
    label: str
    options: Mapping[str, str]
    chosen: str
    worked_out: str  # what the reader made of it, unasked


def preview_context(
    plan: ImportPlan, games_page: str = "", cells_page: str = "", *, is_pasted: bool = False
) -> dict[str, object]:
    """Return what the preview shows of a plan, at these pages of its games and of its cells."""
    reading = plan.reading
    problems, questions, warnings, notes = (
        [r for r in reading.remarks if r.severity == level] for level in Severity
    )
    controls = {control.name: control for control in _controls(reading, plan.group, is_pasted)}
    asked = {remark.choice: remark for remark in reversed(questions)}
    roster = dict(plan.group.players.order_by("name_key").values_list("name_key", "name"))
    offered = set(reading.choices.cells)
    shown = plan.new + plan.restoring + plan.differing or reading.games
    games = Paginator(shown, _GAMES_PER_PAGE).get_page(games_page)
    parts = Paginator(grid_parts(reading), 1).get_page(cells_page)
    grid = grid_context(parts[0], reading) if parts else {"addresses": ()}
    undated = sum(not game.played_on for game in plan.new) if "dates" not in asked else 0
    new = len(plan.new) + len(plan.restoring)
    return {
        "reading": reading,
        "problems": _remark_rows(problems, offered),
        "warnings": _remark_rows(warnings, offered),
        "notes": notes[:_MOST_REMARKS],
        "more_notes": len(notes[_MOST_REMARKS:]),
        "questions": [(remark, controls.pop(name)) for name, remark in asked.items() if name in controls],
        "doubted_days": _remark_rows([remark for remark in questions if remark.choice == "date"], offered),
        "to_settle": len(asked) + (0 if reading.readable else len(problems)),
        "controls": list(controls.values()),
        "found": wording.count_games(len(reading.games)),
        "faulty": wording.count_games(reading.faulty_games),
        "new": wording.additions(plan, new),
        "new_games": new and not plan.differing and wording.count_games(new),
        "differing": plan.differing and wording.count_games(len(plan.differing)),
        "rule_sets": [rules.saved_as for rules in plan.rule_sets],
        "seasons": [span.name for span in plan.seasons],
        "left_out": wording.left_out(plan),
        "deleted": bool(plan.deleted),
        "undated": undated,
        "day": reading.choices.day or (plan.group.today() if undated and "date" not in asked else None),
        "games": list(map(_game_context, games)),
        "games_page": games,
        "grid": grid,
        "grid_page": parts,
        "other_roles": [each for each in reading.choices.roles.items() if each[0] not in grid["addresses"]],
        "names": _name_rows(reading, roster),
        "roster": roster.values(),
    }


def _remark_rows(remarks: list[Remark], offered: set[str]) -> dict[str, object]:
    """Return the first few remarks as "rows", and how many "more" there are.

    Each comes with a field to correct its cell, unless the cell is in `offered`, to which it is then added.
    """
    rows = []
    for remark in remarks[:_MOST_REMARKS]:
        field = None
        if remark.cell and remark.cell.address not in offered:
            offered.add(remark.cell.address)
            text = one_line(remark.cell.text[:200])
            field = {"text": text, "was": digest(text)}
        rows.append((remark, field))
    return {"rows": rows, "more": len(remarks) - len(rows)}


def _controls(reading: Reading, group: Group, is_pasted: bool) -> Iterator[ChoiceControl]:
    """Yield a menu for each choice that bears on this file.

    Separators and encodings are offered only if no names were found. Pasted text has no encoding.
    """
    choices, worked_out = reading.choices, wording.how_read(reading)
    hidden = ("separator", "encoding") if reading.names else ("encoding",) if is_pasted else ()
    wanted = {remark.choice for remark in reading.remarks}.union(worked_out.keys() - hidden)
    if reading.titles[1:] or choices.game:
        yield ChoiceControl("game", "Game", {each: each for each in reading.titles}, choices.game, "")
    for name, menu in MENUS.items():
        if (chosen := getattr(choices, name)) or name in wanted:
            yield ChoiceControl(
                name, menu.label, menu.options, chosen, "" if chosen else worked_out.get(name, "")
            )
    if choices.rules or "rules" in reading.choices_used:
        options = {name: name for name in rule_choices(group)}
        chosen = choices.rules.name if choices.rules else ""
        if choices.rules and chosen not in options:  # spelled out, by a page from the first release
            chosen = write_rules(choices.rules)
            options[chosen] = rules_title(choices.rules)
        used = " / ".join(sorted(reading.choices_used.get("rules", ())))
        yield ChoiceControl("rules", "Rules", options, chosen, "" if chosen else used)


def _game_context(record: GameRecord) -> dict[str, object]:
    """Return what the preview shows of one game: its heading, standings and sheet."""
    sheet, short = record.sheet, labels(record.sheet, width=max(4, 28 // len(record.sheet.seats)))
    starts = [sheet.start(seat) for seat in sheet.seats]
    return {
        "heading": wording.heading(record),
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


def _name_rows(reading: Reading, roster: Mapping[str, str]) -> list[dict[str, object]]:
    """Return a `_name_row` for each player's name in the file. `roster` has the group's names by name key.

    A name that the user has changed keeps its row, even if a problem stopped the reading before it.
    """
    changed = {key: key for key, name in reading.choices.names.items() if name_key(name) != key}
    return [
        _name_row(key, written, reading, roster)
        for key, written in (reading.names | changed | reading.names).items()
    ]


def _name_row(key: str, written: str, reading: Reading, roster: Mapping[str, str]) -> dict[str, object]:
    """Return a name as the file has it, the name to store, and its match or near match on the roster."""
    written = one_line(written[:200])
    name = reading.choices.names.get(key, written)
    match = roster.get(name_key(name))
    return {
        "written": written,
        "name": name,
        "match": match,
        "similar": not match and _similar_name(name, roster),
    }


def _similar_name(name: str, roster: Mapping[str, str]) -> str:
    """Return a roster name that starts the same or is spelled nearly the same, or ""."""
    key = name_key(name)
    if not key or len(roster) > 200:  # comparing every pair would take too long
        return ""
    close = [other for other in roster if other.startswith(key) or key.startswith(other)]
    return next((roster[other] for other in close or get_close_matches(key, roster, 1, 0.75)), "")

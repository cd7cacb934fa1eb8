"""What the preview shows: the remarks, the games as they were read, the names and the choices."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from difflib import get_close_matches
from typing import Any

from django.core.paginator import Page, Paginator

from scorekeeper.exporting.cell_text import write_rules
from scorekeeper.exporting.records import GameRecord
from scorekeeper.importing import wording
from scorekeeper.importing.cells import strip_controls
from scorekeeper.importing.choices import MENUS
from scorekeeper.importing.plan import ImportPlan
from scorekeeper.importing.reading import Reading, Remark, Severity
from scorekeeper.models import Group
from scorekeeper.queries import rule_choices
from scorekeeper.rules.descriptions import rules_title
from scorekeeper.rules.labels import labels
from scorekeeper.rules.names import name_key
from scorekeeper.rules.standings import standings

from .grid import grid_context, parts_of
from .posted import digest

_MOST_REMARKS = 30  # of each level
_GAMES_PER_PAGE = 25
_OF_TEXT = ("separator", "encoding")  # offered only when reading went wrong


@dataclass(frozen=True)
class Control:
    name: str
    label: str
    options: Mapping[str, str]
    chosen: str
    worked_out: str  # what the reader made of it, unasked


def preview_context(plan: ImportPlan, posted: Mapping[str, Any]) -> dict[str, object]:
    reading = plan.reading
    problems, questions, warnings, notes = (
        [r for r in reading.remarks if r.severity == level] for level in Severity
    )
    controls = {control.name: control for control in _controls(reading, plan.group)}
    asked = {remark.choice: remark for remark in reversed(questions)}
    roster = dict(plan.group.players.order_by("name_key").values_list("name_key", "name"))
    offered = set(reading.choices.cells)
    games = _page(
        plan.new + plan.restoring + plan.differing or reading.games, _GAMES_PER_PAGE, posted, "games"
    )
    parts = _page(parts_of(reading), 1, posted, "cells")
    grid = grid_context(parts[0], reading) if parts else {"addresses": ()}
    undated = sum(not game.played_on for game in plan.new) if "dates" not in asked else 0
    new = len(plan.new) + len(plan.restoring)
    return {
        "reading": reading,
        "problems": _listed(problems, offered),
        "warnings": _listed(warnings, offered),
        "notes": notes[:_MOST_REMARKS],
        "more_notes": len(notes[_MOST_REMARKS:]),
        "questions": [(remark, controls.pop(name)) for name, remark in asked.items() if name in controls],
        "doubted_days": _listed([remark for remark in questions if remark.choice == "date"], offered),
        "controls": list(controls.values()),
        "found": wording.games(len(reading.games)),
        "faulty": wording.games(reading.faulty_games),
        "new": wording.additions(plan, new),
        "new_games": new and not plan.differing and wording.games(new),
        "differing": plan.differing and wording.games(len(plan.differing)),
        "rule_sets": [rules.saved_as for rules in plan.rule_sets],
        "seasons": [span.name for span in plan.seasons],
        "left_out": wording.left_out(plan),
        "deleted": bool(plan.deleted),
        "undated": undated,
        "day": reading.choices.day or (plan.group.today() if undated and "date" not in asked else None),
        "games": list(map(_game, games)),
        "games_page": games,
        "grid": grid,
        "grid_page": parts,
        "other_roles": [each for each in reading.choices.roles.items() if each[0] not in grid["addresses"]],
        "names": _names(reading, roster),
        "roster": roster.values(),
    }


def _page(things: Sequence[Any], size: int, posted: Mapping[str, Any], name: str) -> "Page[Any]":
    return Paginator(things, size).get_page(posted.get(f"turn_{name}") or posted.get(f"{name}_page"))


def _listed(remarks: list[Remark], offered: set[str]) -> dict[str, object]:
    """Each cell is offered for correcting once, however many remarks it draws."""
    rows = []
    for remark in remarks[:_MOST_REMARKS]:
        field = None
        if remark.cell and remark.cell.address not in offered:
            offered.add(remark.cell.address)
            text = " ".join(strip_controls(remark.cell.text[:200]).split())
            field = {"text": text, "was": digest(text)}
        rows.append((remark, field))
    return {"rows": rows, "more": len(remarks) - len(rows)}


def _controls(reading: Reading, group: Group) -> Iterator[Control]:
    worked_out, choices = wording.how_read(reading), reading.choices
    went_wrong = not reading.readable or any(remark.choice in _OF_TEXT for remark in reading.remarks)
    if reading.titles[1:] or choices.game:
        yield Control("game", "Game", {each: each for each in reading.titles}, choices.game, "")
    for name, menu in MENUS.items():
        is_asked = any(remark.choice == name for remark in reading.remarks)
        if (
            (chosen := getattr(choices, name))
            or is_asked
            or (name in worked_out and (went_wrong or name not in _OF_TEXT))
        ):
            yield Control(name, menu.label, menu.options, chosen, "" if chosen else worked_out.get(name, ""))
    if choices.rules or "rules" in reading.choices_used:
        options = {name: name for name in rule_choices(group)}
        chosen = choices.rules.name if choices.rules else ""
        if choices.rules and chosen not in options:  # spelled out, by a page from the last release
            chosen = write_rules(choices.rules)
            options[chosen] = rules_title(choices.rules)
        yield Control(
            "rules",
            "Rules",
            options,
            chosen,
            "" if chosen else " / ".join(sorted(reading.choices_used.get("rules", ()))),
        )


def _game(record: GameRecord) -> dict[str, object]:
    sheet, short = record.sheet, labels(record.sheet, width=max(4, 28 // len(record.sheet.seats)))
    starts = [sheet.start(seat) for seat in sheet.seats]
    return {
        "heading": wording.heading(record),
        "progress": wording.progress(record),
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


def _names(reading: Reading, roster: Mapping[str, str]) -> list[dict[str, object]]:
    """A match is kept even while a problem stops the reader from reaching its name."""
    changed = {key: key for key, name in reading.choices.names.items() if name_key(name) != key}
    return [
        _name(key, written, reading, roster)
        for key, written in (reading.names | changed | reading.names).items()
    ]


def _name(key: str, written: str, reading: Reading, roster: Mapping[str, str]) -> dict[str, object]:
    written = " ".join(strip_controls(written[:200]).split())
    name = reading.choices.names.get(key, written)
    match = roster.get(name_key(name))
    return {"written": written, "name": name, "match": match, "similar": not match and _similar(name, roster)}


def _similar(name: str, roster: Mapping[str, str]) -> str:
    key = name_key(name)
    if not key or len(roster) > 200:  # comparing every pair would take too long
        return ""
    close = [other for other in roster if other.startswith(key) or key.startswith(other)]
    return next((roster[other] for other in close or get_close_matches(key, roster, 1, 0.75)), "")

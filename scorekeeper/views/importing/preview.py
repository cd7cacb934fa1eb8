"""What the preview shows: the remarks, the games as they were read, the names and the choices."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from difflib import get_close_matches

from scorekeeper.files import wording
from scorekeeper.files.plan import Plan
from scorekeeper.files.reading.cells import visible
from scorekeeper.files.reading.choices import MENUS
from scorekeeper.files.reading.findings import Level, Reading, Remark
from scorekeeper.files.record import GameRecord
from scorekeeper.files.rules_text import write_rules
from scorekeeper.models import Group
from scorekeeper.queries import rule_choices
from scorekeeper.rules.labels import labels
from scorekeeper.rules.names import name_key
from scorekeeper.rules.standings import standings
from scorekeeper.rules.wording import title

from .posted import digest

_MOST_REMARKS = 30  # of each level
_MOST_GAMES = 12


@dataclass(frozen=True)
class Control:
    name: str
    label: str
    options: Mapping[str, str]
    chosen: str
    worked_out: str  # what the reader made of it, unasked


def preview_context(plan: Plan) -> dict[str, object]:
    reading = plan.reading
    problems, questions, warnings = ([r for r in reading.remarks if r.level == level] for level in Level)
    controls = {control.name: control for control in _controls(reading, plan.group)}
    asked = {remark.choice: remark for remark in reversed(questions)}
    roster = dict(plan.group.players.order_by("name_key").values_list("name_key", "name"))
    offered = set(reading.choices.cells)
    return {
        "reading": reading,
        "problems": _listed(problems, offered),
        "warnings": _listed(warnings, offered),
        "questions": [(remark, controls.pop(choice)) for choice, remark in asked.items()],
        "controls": list(controls.values()),
        "found": wording.games(len(reading.games)),
        "faulty": wording.games(reading.faulty),
        "new": wording.additions(plan, len(plan.new)),
        "new_games": plan.new and wording.games(len(plan.new)),
        "rule_sets": [rules.saved_as for rules in plan.rule_sets],
        "left_out": wording.left_out(plan),
        "deleted": bool(plan.deleted),
        "undated": sum(not game.played_on for game in plan.new) if "dates" not in asked else 0,
        "day": reading.choices.day or plan.group.today(),
        "games": [_game(game) for game in (plan.new or reading.games)[:_MOST_GAMES]],
        "more_games": max(0, len(plan.new or reading.games) - _MOST_GAMES),
        "names": [_name(key, written, reading, roster) for key, written in reading.names.items()],
        "roster": roster.values(),
    }


def _listed(remarks: list[Remark], offered: set[str]) -> dict[str, object]:
    """Each cell is offered for correcting once, however many remarks it draws."""
    rows = []
    for remark in remarks[:_MOST_REMARKS]:
        field = None
        if remark.cell and remark.cell.address not in offered:
            offered.add(remark.cell.address)
            text = " ".join(visible(remark.cell.text[:200]).split())
            field = {"text": text, "was": digest(text)}
        rows.append((remark, field))
    return {"rows": rows, "more": len(remarks) - len(rows)}


def _controls(reading: Reading, group: Group) -> Iterator[Control]:
    worked_out, choices = wording.how_read(reading), reading.choices
    for name, menu in MENUS.items():
        if (chosen := getattr(choices, name)) or name in worked_out:
            yield Control(name, menu.label, menu.options, chosen, "" if chosen else worked_out[name])
    if choices.rules or "rules" in reading.found:
        options = {name: name for name in rule_choices(group)}
        chosen = choices.rules.name if choices.rules else ""
        if choices.rules and chosen not in options:  # spelled out, by a page from the last release
            chosen = write_rules(choices.rules)
            options[chosen] = title(choices.rules)
        yield Control(
            "rules", "Rules", options, chosen, "" if chosen else " / ".join(sorted(reading.found["rules"]))
        )


def _game(record: GameRecord) -> dict[str, object]:
    sheet, short = record.sheet, labels(record.sheet, width=max(4, 28 // len(record.sheet.seats)))
    starts = [sheet.start(seat) for seat in sheet.seats]
    return {
        "heading": wording.heading(record),
        "progress": wording.progress(record),
        "standings": standings(sheet),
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


def _name(key: str, written: str, reading: Reading, roster: Mapping[str, str]) -> dict[str, object]:
    written = " ".join(visible(written[:200]).split())
    name = reading.choices.names.get(key, written)
    match = roster.get(name_key(name))
    return {"written": written, "name": name, "match": match, "similar": not match and _similar(name, roster)}


def _similar(name: str, roster: Mapping[str, str]) -> str:
    key = name_key(name)
    if not key or len(roster) > 200:  # comparing every pair would take too long
        return ""
    close = [other for other in roster if other.startswith(key) or key.startswith(other)]
    return next((roster[other] for other in close or get_close_matches(key, roster, 1, 0.75)), "")

"""The one question that the preview asks, and the names and remarks that go with it."""

from collections.abc import Mapping
from difflib import get_close_matches

from django.utils.translation import gettext, gettext_lazy

from scorekeeper.forms.importing import digest
from scorekeeper.importing.cells import one_line
from scorekeeper.importing.choices import MENUS
from scorekeeper.importing.reading import NameInFile, Question, Reading, Remark
from scorekeeper.rules.descriptions import rule_labels
from scorekeeper.rules.names import name_key

MOST_REMARKS = 30  # of each kind
_HEADINGS = {
    "names": gettext_lazy("Who played?"),
    "game": gettext_lazy("Which games do you want?"),
    "rules": gettext_lazy("Which game is this?"),
    "encoding": gettext_lazy("How is this name spelled?"),
    "scores": gettext_lazy("What are these numbers?"),
    "blanks": gettext_lazy("What does an empty cell mean?"),
    "outs": gettext_lazy("What happens when someone goes out?"),
    "repeats": gettext_lazy("Is this one game or two?"),
    "date": gettext_lazy("When was it played?"),
    "year": gettext_lazy("Is the year right?"),
    "cells": gettext_lazy("Can these cells be left out?"),
    "rows": gettext_lazy("Were these rows read correctly?"),
    "games": gettext_lazy("Does each game start in the right place?"),
    "seats": gettext_lazy("Did somebody miss some hands?"),
    "totals": gettext_lazy("Are the hands right?"),
    "stuck": gettext_lazy("Did nobody go out?"),
    "left out": gettext_lazy("Can these games be left out?"),
}
_ABOUT_A_VALUE = (
    "date",
    "totals",
    "stuck",
    "missing",
    "high",
    "winner",
    "left out",
    "wilds",
    "dated twice",
    "year",
)


def question_context(question: Question, reading: Reading, offered: set[str]) -> dict[str, object]:
    """Return a question's heading, its reasons, and the answers that one tap gives."""
    topic, first = question.topic, question.remarks[0]
    answers = dict(first.answers or (MENUS[topic].options if topic in MENUS else {}))
    if topic == "rules":
        labels = rule_labels(reading.choices.memory.rules)
        answers = {name: label for name, label in labels.items() if {label} != reading.used["rules"]}
    # The first date or name stands for the rest, and each doubtful name has its reason beside it.
    remarks = [] if topic in ("dates", "names") else [first] if topic == "encoding" else question.remarks
    return {
        "topic": topic,
        "key": question.key,
        "heading": first.text if topic == "dates" else _HEADINGS.get(topic, gettext("Is this right?")),
        "remarks": remark_rows(remarks, offered if topic in _ABOUT_A_VALUE else None),
        "answers": answers,
        "as_read": " / ".join(sorted(reading.used["rules"])),
    }


def remark_rows(remarks: list[Remark], offered: set[str] | None = None) -> dict[str, object]:
    """Return the first few remarks as "rows", and how many "more" there are.

    Given `offered`, each comes with a field to correct its cell, unless the cell is in that set already.
    """
    rows = []
    for remark in remarks[:MOST_REMARKS]:
        field = None
        if offered is not None and remark.cell and remark.cell.address not in offered:
            offered.add(remark.cell.address)
            text = one_line(remark.cell.text[:200])
            field = {"text": text, "was": digest(text)}
        rows.append((remark, field))
    return {"rows": rows, "more": len(remarks) - len(rows)}


def name_rows(reading: Reading) -> list[dict[str, object]]:
    """Return each name as the file has it, the name to store, and its match or near match on the roster."""
    ticked_first = sorted(reading.names.values(), key=lambda found: not found.name)
    return [_name_row(found, reading.choices.memory.roster) for found in ticked_first]


def _name_row(found: NameInFile, roster: Mapping[str, str]) -> dict[str, object]:
    match, name = roster.get(name_key(found.name)), one_line(found.name[:200])
    return {
        "written": one_line(found.written[:200]),
        "name": name,
        "match": match,
        "is_doubtful": bool(found.doubt),
        "similar": not match and _similar_name(name, roster),
    }


def _similar_name(name: str, roster: Mapping[str, str]) -> str:
    """Return a roster name that starts the same or is spelled nearly the same, or ""."""
    key = name_key(name)
    if not key or len(roster) > 200:  # comparing every pair would take too long
        return ""
    close = [other for other in roster if other.startswith(key) or key.startswith(other)]
    return next((roster[other] for other in close or get_close_matches(key, roster, 1, 0.75)), "")

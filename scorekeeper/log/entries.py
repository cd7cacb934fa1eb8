"""What happened, as JSON: {"kind": one of `Kind`, and its facts}.

This is a stored format, so a kind keeps its value and the names of its facts. Facts hold no words of
Kings' own, and no row ids, which change when a group moves. Names are as they were at the time.
"""

from collections.abc import Iterator, Mapping
from datetime import date
from enum import StrEnum
from typing import Any

from scorekeeper.rules.adjustments import adjustments_to_json
from scorekeeper.rules.house_rules import HouseRules
from scorekeeper.rules.patches import differences
from scorekeeper.rules.sheet import Sheet, SheetScore

LogEntry = dict[str, Any]


class Kind(StrEnum):
    """The kinds of entry, each with its facts."""

    TEXT = "text"  # text: a sentence that an earlier release stored
    UNDONE = "undone"  # change: an entry
    REDONE = "redone"  # change: an entry
    SEVERAL = "several"  # changes: entries

    HAND = "hand"  # hand, stuck, scores: [{name, old, new}]; a score is null or {points, adjustments}
    RULES = "rules"  # new: {rules, preset, name}; and old, for a past game
    LENGTH = "length"  # hands
    PAUSED = "paused"
    RESUMED = "resumed"
    FINISHED_EARLY = "finished_early"  # hand
    REOPENED = "reopened"
    TIE_BREAK = "tie_break"  # name
    WIN_SHARED = "win_shared"

    JOINED = "joined"  # name, hand, total
    CAME_BACK = "came_back"  # name, total
    STARTING_TOTAL = "starting_total"  # name, hand, total
    LEFT = "left"  # name, hand: their last, or null if they played none
    SEAT_ORDER = "seat_order"  # names
    DEALER = "dealer"  # name, hand
    SEATS_MERGED = "seats_merged"  # spare, kept
    SEATS_PARTED = "seats_parted"  # spare, kept

    TITLE = "title"  # old, new
    NOTE_WRITTEN = "note_written"
    NOTE_REMOVED = "note_removed"
    DATE = "date"  # old, new: as YYYY-MM-DD
    TOTAL = "total"  # name, old, new: in a past game; null if they were not in it
    DELETED = "deleted"
    RESTORED = "restored"
    LEFT_OUT = "left_out"
    COUNTED_AGAIN = "counted_again"
    UPDATED_FROM_FILE = "updated_from_file"
    IMPORT_TAKEN_BACK = "import_taken_back"

    PLAYER_EDITED = "player_edited"  # name, old, new: the fields that changed
    PLAYER_MERGED = "player_merged"  # spare, kept
    PLAYER_DELETED = "player_deleted"  # name
    SEASON_EDITED = "season_edited"  # old, new: {name, first_day, last_day}
    SEASON_DELETED = "season_deleted"  # name
    RULE_SET_EDITED = "rule_set_edited"  # old, new: {rules, preset, name}
    RULE_SET_DELETED = "rule_set_deleted"  # old: the same


def log_entry(kind: Kind, **facts: object) -> LogEntry:
    return {"kind": kind.value, **facts}


def entry_or_text(entry: LogEntry | None, text: str) -> LogEntry:
    """Return a row's entry or, if it is from before there were entries, one that holds its text."""
    return entry or log_entry(Kind.TEXT, text=text)


def hand_saved(old: Sheet, new: Sheet, hand: int) -> LogEntry:
    """Return the entry for the scores that a hand has gained or had corrected."""
    scores = []
    for seat in new.seats:
        was, now = old.scores.get((hand, seat.number)), new.scores.get((hand, seat.number))
        if now and now != was:
            scores.append({"name": seat.name, "old": was and _score(was), "new": _score(now)})
    return log_entry(Kind.HAND, hand=hand, stuck=new.is_stuck(hand), scores=scores)


def _score(score: SheetScore) -> dict[str, Any]:
    extra = {"adjustments": adjustments_to_json(score.adjustments)} if score.adjustments else {}
    return {"points": score.points, **extra}


def rules_chosen(rules: HouseRules) -> LogEntry:
    return log_entry(Kind.RULES, new=_rules(rules))


def _rules(rules: HouseRules) -> dict[str, Any]:
    """Return the whole rules, since a title that nobody typed is made from them in each language."""
    return {"rules": rules.to_dict(), "preset": rules.preset, "name": rules.saved_as}


def date_changed(old: date, new: date) -> LogEntry:
    return log_entry(Kind.DATE, old=old.isoformat(), new=new.isoformat())


def details_changed(old: Mapping[str, Any], new: Mapping[str, Any]) -> LogEntry:
    """Return the entry for a new title, note or date, given a game's `details` before and after."""
    changes = []
    if old["title"] != new["title"]:
        changes.append(log_entry(Kind.TITLE, old=old["title"], new=new["title"]))
    if old["note"] != new["note"]:
        changes.append(log_entry(Kind.NOTE_WRITTEN if new["note"] else Kind.NOTE_REMOVED))
    if old["played_on"] != new["played_on"]:
        changes.append(log_entry(Kind.DATE, old=old["played_on"], new=new["played_on"]))
    return log_entry(Kind.SEVERAL, changes=changes)


def past_game_corrected(old: Sheet, new: Sheet, old_day: date, new_day: date) -> LogEntry:
    """Return the entry for a past game's new totals, rules and date, or else for its new seat order."""
    changes = list(_changed_totals(old, new))
    if old.rules != new.rules:
        changes.append(log_entry(Kind.RULES, old=_rules(old.rules), new=_rules(new.rules)))
    if old_day != new_day:
        changes.append(date_changed(old_day, new_day))
    if not changes:
        return log_entry(Kind.SEAT_ORDER, names=[seat.name for seat in new.seats])
    return log_entry(Kind.SEVERAL, changes=changes)


def _changed_totals(old: Sheet, new: Sheet) -> Iterator[LogEntry]:
    was, now = ({seat.name: sheet.total(seat) for seat in sheet.seats} for sheet in (old, new))
    for name in differences(was, now):
        yield log_entry(Kind.TOTAL, name=name, old=was.get(name), new=now.get(name))

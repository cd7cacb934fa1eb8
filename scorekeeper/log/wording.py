"""Log entries in the reader's language."""

from collections.abc import Callable
from datetime import date
from typing import Any

from django.utils.dateformat import format as format_date
from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop, ngettext, pgettext

from scorekeeper.rules.adjustments import adjustments_from_json, describe_adjustments
from scorekeeper.rules.descriptions import rules_title
from scorekeeper.rules.house_rules import HouseRules

from .entries import Kind, LogEntry


def describe_entry(entry: LogEntry) -> str:
    """Return an entry as one line, such as "Hand 2: Alex out, Sam 73 → 37"."""
    kind = entry["kind"]
    if kind in _SENTENCES:
        return _(_SENTENCES[kind]) % entry
    if kind in _DESCRIBERS:
        return _DESCRIBERS[kind](entry)
    return _("A change made by a newer release of Kings")


def describe_day(day: date) -> str:
    return format_date(day, _("j F Y"))


def _undone(entry: LogEntry) -> str:
    return _("Undone. %(change)s") % {"change": describe_entry(entry["change"])}


def _redone(entry: LogEntry) -> str:
    return _("Redone. %(change)s") % {"change": describe_entry(entry["change"])}


def _hand(entry: LogEntry) -> str:
    scores = []
    for each in entry["scores"]:
        old_and_new = " → ".join(_score(score) for score in (each["old"], each["new"]) if score)
        scores.append(f"{each['name']} {old_and_new}")
    if entry["stuck"]:
        sentence = _("Hand %(hand)s (nobody went out): %(scores)s")
    else:
        sentence = _("Hand %(hand)s: %(scores)s")
    return sentence % {"hand": entry["hand"], "scores": ", ".join(scores)}


def _score(score: dict[str, Any]) -> str:
    """Return "37", "out" or "37 (+25 Misdeal)"."""
    points = str(score["points"] or pgettext("score", "out"))
    adjustments = adjustments_from_json(score.get("adjustments"))
    return f"{points} ({describe_adjustments(adjustments)})" if adjustments else points


def _rules(entry: LogEntry) -> str:
    titles = (_rules_title(entry[side]) for side in ("old", "new") if side in entry)
    return _("Rules: %(rules)s") % {"rules": " → ".join(titles)}


def _rules_title(stored: dict[str, Any]) -> str:
    return rules_title(HouseRules.from_dict(stored["rules"], stored["preset"], stored["name"]))


def _rule_set_edited(entry: LogEntry) -> str:
    titles = {side: _rules_title(entry[side]) for side in ("old", "new")}
    if entry["old"]["name"] == entry["new"]["name"]:
        return _("Rule set “%(old)s” changed") % titles
    if entry["old"]["rules"] == entry["new"]["rules"]:
        return _("Rule set “%(old)s” renamed “%(new)s”") % titles
    return _("Rule set “%(old)s” changed, and renamed “%(new)s”") % titles


def _rule_set_deleted(entry: LogEntry) -> str:
    return _("Rule set “%(old)s” deleted") % {"old": _rules_title(entry["old"])}


def _season_edited(entry: LogEntry) -> str:
    """Return a line such as "Season “Summer”: last day 31 July 2025 → 31 August 2025"."""
    old, new = entry["old"], entry["new"]
    changes = [_("renamed “%(name)s”") % new] if old["name"] != new["name"] else []
    phrases = {"first_day": _("first day %(old)s → %(new)s"), "last_day": _("last day %(old)s → %(new)s")}
    for day, phrase in phrases.items():
        if old[day] != new[day]:
            changes.append(phrase % _days(old[day], new[day]))
    return _("Season “%(name)s”: %(changes)s") % {"name": old["name"], "changes": ", ".join(changes)}


def _length(entry: LogEntry) -> str:
    hands = entry["hands"]
    return ngettext("The game has %(count)s hand", "The game has %(count)s hands", hands) % {"count": hands}


def _joined(entry: LogEntry) -> str:
    sentence = ngettext(
        "%(name)s joins at hand %(hand)s with %(total)s point",
        "%(name)s joins at hand %(hand)s with %(total)s points",
        abs(entry["total"]),
    )
    return sentence % entry


def _came_back(entry: LogEntry) -> str:
    sentence = ngettext(
        "%(name)s is back with %(total)s point", "%(name)s is back with %(total)s points", abs(entry["total"])
    )
    return sentence % entry


def _starting_total(entry: LogEntry) -> str:
    sentence = ngettext(
        "%(name)s starts hand %(hand)s with %(total)s point",
        "%(name)s starts hand %(hand)s with %(total)s points",
        abs(entry["total"]),
    )
    return sentence % entry


def _left(entry: LogEntry) -> str:
    return (_("%(name)s leaves after hand %(hand)s") if entry["hand"] else _("%(name)s leaves")) % entry


def _seat_order(entry: LogEntry) -> str:
    return _("Seat order: %(names)s") % {"names": ", ".join(entry["names"])}


def _title(entry: LogEntry) -> str:
    if not entry["old"]:
        return _("New title: “%(new)s”") % entry
    if not entry["new"]:
        return _("Title removed: “%(old)s”") % entry
    return _("Title: “%(old)s” → “%(new)s”") % entry


def _date(entry: LogEntry) -> str:
    return _("Date: %(old)s → %(new)s") % _days(entry["old"], entry["new"])


def _days(old: str, new: str) -> dict[str, str]:
    return {"old": describe_day(date.fromisoformat(old)), "new": describe_day(date.fromisoformat(new))}


def _total(entry: LogEntry) -> str:
    if entry["old"] is None:
        return _("%(name)s added, with a total of %(new)s") % entry
    if entry["new"] is None:
        return _("%(name)s removed, with a total of %(old)s") % entry
    return f"{entry['name']} {entry['old']} → {entry['new']}"


def _player_edited(entry: LogEntry) -> str:
    """Return a line such as "Sam: renamed Samuel, hidden"."""
    old, new, changes = entry["old"], entry["new"], []
    if "name" in new:
        changes.append(_("renamed %(name)s") % new)
    if "short_name" in new:
        changes.append(_short_name(old["short_name"], new["short_name"]))
    if "hidden" in new:
        changes.append(_("hidden") if new["hidden"] else _("no longer hidden"))
    if "unranked" in new:
        changes.append(_("off the leaderboard") if new["unranked"] else _("back on the leaderboard"))
    if "colour" in new:
        changes.append(_("new colour"))
    if "mark" in new:
        changes.append(_("symbol %(old)s → %(new)s") % {"old": old["mark"], "new": new["mark"]})
    return f"{entry['name']}: {', '.join(changes)}"


def _short_name(old: str, new: str) -> str:
    if not new:
        return _("short name %(name)s removed") % {"name": old}
    return _("short name %(name)s") % {"name": f"{old} → {new}" if old else new}


# The kinds whose facts only fill the gaps in one sentence.
_SENTENCES: dict[Kind, str] = {
    Kind.PAUSED: gettext_noop("Game paused"),
    Kind.RESUMED: gettext_noop("Game resumed"),
    Kind.FINISHED_EARLY: gettext_noop("Game finished after hand %(hand)s"),
    Kind.REOPENED: gettext_noop("Game resumed"),
    Kind.TIE_BREAK: gettext_noop("%(name)s won the tie-break"),
    Kind.WIN_SHARED: gettext_noop("The win is shared"),
    Kind.DEALER: gettext_noop("%(name)s deals hand %(hand)s"),
    Kind.SEATS_MERGED: gettext_noop("%(spare)s and %(kept)s are one player"),
    Kind.SEATS_PARTED: gettext_noop("%(spare)s and %(kept)s are two players again"),
    Kind.NOTE_WRITTEN: gettext_noop("New note"),
    Kind.NOTE_REMOVED: gettext_noop("Note removed"),
    Kind.DELETED: gettext_noop("Game deleted"),
    Kind.RESTORED: gettext_noop("Game restored"),
    Kind.LEFT_OUT: gettext_noop("Left out of the statistics"),
    Kind.COUNTED_AGAIN: gettext_noop("Counted in the statistics again"),
    Kind.UPDATED_FROM_FILE: gettext_noop("Updated from a file"),
    Kind.IMPORT_TAKEN_BACK: gettext_noop("Import taken back"),
    Kind.PLAYER_MERGED: gettext_noop("%(spare)s merged into %(kept)s"),
    Kind.PLAYER_DELETED: gettext_noop("%(name)s deleted"),
    Kind.SEASON_DELETED: gettext_noop("Season “%(name)s” deleted"),
}
_DESCRIBERS: dict[Kind, Callable[[LogEntry], str]] = {
    Kind.TEXT: lambda entry: entry["text"],
    Kind.UNDONE: _undone,
    Kind.REDONE: _redone,
    Kind.SEVERAL: lambda entry: "; ".join(map(describe_entry, entry["changes"])),
    Kind.HAND: _hand,
    Kind.RULES: _rules,
    Kind.LENGTH: _length,
    Kind.JOINED: _joined,
    Kind.CAME_BACK: _came_back,
    Kind.STARTING_TOTAL: _starting_total,
    Kind.LEFT: _left,
    Kind.SEAT_ORDER: _seat_order,
    Kind.TITLE: _title,
    Kind.DATE: _date,
    Kind.TOTAL: _total,
    Kind.PLAYER_EDITED: _player_edited,
    Kind.SEASON_EDITED: _season_edited,
    Kind.RULE_SET_EDITED: _rule_set_edited,
    Kind.RULE_SET_DELETED: _rule_set_deleted,
}

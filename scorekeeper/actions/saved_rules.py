"""Keeping, changing and deleting a group's own rule sets, and undoing that.

A `GroupChange` keeps {"set": {"name", "rules", "preset"}} from before and, for an edit, from after.
A deletion's `before` also has "id" and "was_usual". An edit's has "namesakes": the uids of the games that
already had the new name.
"""

from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime
from itertools import count
from typing import Any

from django.db import transaction
from django.db.models import F
from django.utils.translation import gettext as _

from scorekeeper import permissions
from scorekeeper.log.entries import Kind, log_entry
from scorekeeper.models import Group, GroupChange, SavedRules
from scorekeeper.models.group import MAX_RULES_NAME
from scorekeeper.queries import rule_choices
from scorekeeper.rules.descriptions import automatic_name
from scorekeeper.rules.house_rules import PRESETS, STANDARD, HouseRules
from scorekeeper.rules.names import clean_text, name_key
from scorekeeper.rules.refusals import Refused

from .groups import lock_group, log_change
from .old_ids import give_old_id

_FIELDS = ("name", "rules", "preset")


def ensure_rules_saved(group: Group, rules: HouseRules) -> HouseRules:
    """Make sure that the group can pick these rules again, and return them under their name there.

    No saved set is ever overwritten: other rules under a name that is taken get a number.
    The caller holds the group's lock.
    """
    choices = rule_choices(group)
    same = [known for known in choices.values() if known == rules]
    if not rules.saved_as and same:
        return same[0]
    wanted = _clean_name(rules.saved_as or automatic_name(rules)[:MAX_RULES_NAME])
    taken = {name_key(name): known for name, known in choices.items()}
    names = (wanted if number == 1 else f"{wanted[: MAX_RULES_NAME - 6]} ({number})" for number in count(1))
    name = next(name for name in names if taken.get(name_key(name), rules) == rules)
    if name_key(name) in taken:
        return taken[name_key(name)]
    group.saved_rules.create(name=name, name_key=name_key(name), rules=rules.to_dict(), preset=rules.preset)
    return replace(rules, saved_as=name)


@transaction.atomic
def keep_rules(group: Group, rules: HouseRules) -> HouseRules:
    """Do as `ensure_rules_saved` does, under the group's lock."""
    return ensure_rules_saved(lock_group(group), rules)


def missing_rules(group: Group, sets: Sequence[HouseRules]) -> list[HouseRules]:
    """Return those of the sets that the group has not saved under any name."""
    saved = {each.house_rules for each in group.saved_rules.all()} if sets else set()
    return [rules for rules in sets if rules not in saved]


def add_rules(group: Group, sets: Sequence[HouseRules], usual: str) -> dict[str, str]:
    """Save the imported sets that the group lacks, and return each one's name here by its name in the file.

    Only a group that has no game yet takes on the file's usual rules. The caller holds the group's lock.
    """
    had = [each.house_rules for each in group.saved_rules.order_by("pk")]
    names = {}
    for rules in sets:
        twins = [known.saved_as for known in had if known == rules]
        if rules.saved_as not in twins:
            names[rules.saved_as] = twins[0] if twins else ensure_rules_saved(group, rules).name
    usual = names.get(usual, usual)
    if usual and usual in rule_choices(group) and not group.games.exists():
        Group.objects.filter(pk=group.pk).update(rules_name=usual)
    return names


@transaction.atomic
def save_rules(group: Group, rules: HouseRules, saved: SavedRules | None = None) -> None:
    """Add a set under `rules.saved_as`, or rewrite `saved`. Games already started keep their own rules."""
    group, name = lock_group(group), _clean_name(rules.saved_as)
    others = group.saved_rules.exclude(pk=saved.pk) if saved else group.saved_rules.all()
    if name_key(name) in map(name_key, PRESETS):
        problem = _("%(name)s is one of the usual games. Give your own rules another name.")
        raise Refused(problem % {"name": name})
    if twin := others.filter(name_key=name_key(name)).first():
        if not saved and twin.house_rules == rules:
            return  # the same form, sent twice
        raise Refused(_("This group already has rules called %(name)s.") % {"name": twin.name})
    new = {"name": name, "rules": rules.to_dict(), "preset": rules.preset}
    if saved is None:
        group.saved_rules.create(name_key=name_key(name), **new)
    elif not (old := _fields_of(saved)):
        raise Refused(_("These rules have been deleted on another phone."))
    elif old != new:
        namesakes = group.games.filter(rules_name=name).exclude(rules_name=old["name"])
        before = {"set": old, "namesakes": [str(uid) for uid in namesakes.values_list("uid", flat=True)]}
        entry = log_entry(Kind.RULE_SET_EDITED, old=old, new=new)
        log_change(group, GroupChange.Kind.RULES, entry, before, {"set": new})
        _rewrite(group, old["name"], new)


@transaction.atomic
def delete_rules(saved: SavedRules) -> None:
    """Delete a saved set, and log it. If it was the group's usual rules, Kings takes its place."""
    group = lock_group(saved.group)
    if old := _fields_of(saved):
        before = {"set": old, "id": saved.pk, "was_usual": group.rules_name == old["name"]}
        log_change(group, GroupChange.Kind.RULES, log_entry(Kind.RULE_SET_DELETED, old=old), before, {})
        Group.objects.filter(pk=group.pk, rules_name=old["name"]).update(rules_name=STANDARD.name)
        group.saved_rules.filter(pk=saved.pk).delete()


def undo_rules_change(change: GroupChange) -> None:
    """Put a saved set back as it was before a change, or raise Refused. The caller holds the group's lock."""
    permissions.require_owner()
    group, old, new = change.group, change.before["set"], change.after.get("set")
    sets = {name_key(each["name"]): dict(each) for each in group.saved_rules.values(*_FIELDS)}
    if new and sets.pop(name_key(new["name"]), None) != new:
        raise Refused(_("There is a newer change to %(name)s. Undo that first.") % {"name": new["name"]})
    twin = sets.get(name_key(old["name"]))
    if twin and (new or twin != old):  # a rematch saves a deleted set again, just as it was
        raise Refused(_("Another rule set is now called %(name)s. Rename it first.") % {"name": twin["name"]})
    if new:
        _rewrite(group, new["name"], old, change.before["namesakes"])
        return
    if not twin:
        give_old_id(group.saved_rules.create(name_key=name_key(old["name"]), **old), change.before.get("id"))
    if change.before["was_usual"]:
        move_usual_rules(group, STANDARD.name, old["name"], change.made_at)


def move_usual_rules(group: Group, old: str, new: str, since: datetime) -> None:
    """Make `new` the group's usual rules in place of `old`, unless a game begun since has chosen them.

    Kings stands in for a set that is gone. The caller holds the group's lock.
    """
    if not group.games.filter(created_at__gt=since, totals_only=False, import_entries=None).exists():
        name = new if new in rule_choices(group) else STANDARD.name
        Group.objects.filter(pk=group.pk, rules_name=old).update(rules_name=name)


def todays_name(group: Group, name: str, then: datetime) -> str:
    """Return what the saved set that had this name at that time is called now."""
    renames = []
    for change in group.group_changes.filter(kind=GroupChange.Kind.RULES, after__has_key="set"):
        old, new = change.before["set"]["name"], change.after["set"]["name"]
        renames.append((change.made_at, old, new))
        if change.undone_at:
            renames.append((change.undone_at, new, old))
    for moment, old, new in sorted(renames):
        if moment > then and name == old:
            name = new
    return name


def _fields_of(saved: SavedRules) -> dict[str, Any]:
    """Return a set as it is stored now, or {} if it has been deleted."""
    return dict(SavedRules.objects.filter(pk=saved.pk).values(*_FIELDS).first() or {})


def _rewrite(group: Group, name: str, fields: dict[str, Any], namesakes: Sequence[str] = ()) -> None:
    """Give the set of that name new fields. The group and its games follow a new name, except `namesakes`."""
    group.saved_rules.filter(name=name).update(name_key=name_key(fields["name"]), **fields)
    if fields["name"] != name:
        games = group.games.filter(rules_name=name).exclude(uid__in=namesakes)
        # A new revision, because a game's pages show the name.
        games.update(rules_name=fields["name"], revision=F("revision") + 1)
        Group.objects.filter(pk=group.pk, rules_name=name).update(rules_name=fields["name"])


def _clean_name(text: str) -> str:
    """Return a typed name for a rule set as it is stored. Raise Refused if it is empty or too long."""
    name = clean_text(text, "The name of a rule set", MAX_RULES_NAME)
    if not name_key(name):
        raise Refused(_("Give these rules a name."))
    return name

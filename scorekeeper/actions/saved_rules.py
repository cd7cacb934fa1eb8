"""Keeping, renaming and deleting a group's own rule sets."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import count

from django.db import transaction
from django.db.models import F
from django.utils.translation import gettext as _

from scorekeeper.models import Group, SavedRules
from scorekeeper.models.group import MAX_RULES_NAME
from scorekeeper.queries import rule_choices
from scorekeeper.rules.descriptions import automatic_name
from scorekeeper.rules.house_rules import PRESETS, STANDARD, HouseRules
from scorekeeper.rules.names import clean_text, name_key
from scorekeeper.rules.refusals import Refused

from .groups import lock_group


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
    columns = {"name": name, "name_key": name_key(name), "rules": rules.to_dict(), "preset": rules.preset}
    if saved is None:
        group.saved_rules.create(**columns)
    elif old_name := group.saved_rules.filter(pk=saved.pk).values_list("name", flat=True).first():
        group.saved_rules.filter(pk=saved.pk).update(**columns)
        if name != old_name:
            # A new revision, because a game's pages show the name.
            group.games.filter(rules_name=old_name).update(rules_name=name, revision=F("revision") + 1)
        Group.objects.filter(pk=group.pk, rules_name=old_name).update(rules_name=name)
    else:
        raise Refused(_("These rules have been deleted on another phone."))


@transaction.atomic
def delete_rules(saved: SavedRules) -> None:
    """Delete a saved set. If it was the group's usual rules, Kings takes its place."""
    lock_group(saved.group)
    Group.objects.filter(pk=saved.group_id, rules_name=saved.name).update(rules_name=STANDARD.name)
    saved.delete()


def _clean_name(text: str) -> str:
    """Return a typed name for a rule set as it is stored. Raise Refused if it is empty or too long."""
    name = clean_text(text, "The name of a rule set", MAX_RULES_NAME)
    if not name_key(name):
        raise Refused(_("Give these rules a name."))
    return name

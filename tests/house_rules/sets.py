"""Rule sets, and helpers for posting and finding a group's saved ones."""

from dataclasses import replace

from scorekeeper.models import Group
from scorekeeper.rules import STANDARD
from tests.guide import rule_sets

ODD = replace(rule_sets.ODD, saved_as="Odd")
LAKE = replace(
    STANDARD,
    wilds=STANDARD.wilds[:9],
    values=(*STANDARD.values[:10], 11, 12, 13),
    saved_as="Lake House rules",
)


def rules_fields(**boxes):
    """Return the rules form's fields: Kings, with these boxes filled in."""
    return {f"rules-{name}": text for name, text in ({"preset": "Kings"} | boxes).items()}


def saved_set_names(group):
    return list(group.saved_rules.order_by("pk").values_list("name", flat=True))


def usual_rules(group):
    """Return the rules that the group's next game starts with, read afresh."""
    return Group.objects.get(pk=group.pk).house_rules

"""House rules in words, for templates."""

from django import template

from scorekeeper.rules import variations
from scorekeeper.rules.house_rules import PRESETS, HouseRules

register = template.Library()
register.filter("rules_title", variations.title)
register.filter("describe_wilds", variations.describe_wilds)
register.filter("value_bands", variations.value_bands)


@register.simple_tag
def presets() -> dict[str, HouseRules]:
    return PRESETS

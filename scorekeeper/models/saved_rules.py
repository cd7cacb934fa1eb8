"""A group's own named rule sets."""

from django.db import models

from scorekeeper.rules.house_rules import HouseRules

from .group import MAX_RULES_NAME, Group


class SavedRules(models.Model):
    """A rule set that a group keeps under a name, to pick for its games."""

    group = models.ForeignKey(Group, models.CASCADE, related_name="saved_rules", db_index=False)
    name = models.CharField(max_length=MAX_RULES_NAME)
    name_key = models.TextField()
    rules = models.JSONField()
    preset = models.CharField(max_length=MAX_RULES_NAME, blank=True)  # blank if it is not known

    class Meta:
        constraints = [models.UniqueConstraint(name="one_rule_set_per_name", fields=["group", "name_key"])]

    def __str__(self) -> str:
        return self.name

    @property
    def house_rules(self) -> HouseRules:
        return HouseRules.from_dict(self.rules, self.preset, self.name)

"""A named span of dates. Its games are whichever were played on those days."""

from django.db import models
from django.db.models import F, Q

from scorekeeper.rules.dates import MAX_SEASON_NAME, SeasonSpan

from .group import Group


class Season(models.Model):
    group = models.ForeignKey(Group, models.CASCADE, related_name="seasons", db_index=False)
    name = models.CharField(max_length=MAX_SEASON_NAME)
    name_key = models.TextField()
    first_day = models.DateField()
    last_day = models.DateField()

    class Meta:
        ordering = ["-last_day", "-first_day", "name_key"]
        constraints = [
            models.UniqueConstraint(name="one_season_per_name", fields=["group", "name_key"]),
            models.CheckConstraint(name="season_has_a_day", condition=Q(last_day__gte=F("first_day"))),
        ]

    def __str__(self) -> str:
        return self.name

    @property
    def span(self) -> SeasonSpan:
        return SeasonSpan(self.name, self.first_day, self.last_day)

"""The log behind undo, redo and safe retries."""

from django.db import models
from django.utils import timezone

from .game import Game


class Change(models.Model):
    """One request that reached a game, with the patches that undo and redo it."""

    class Status(models.TextChoices):
        DONE = "done"  # Undo can take it back
        UNDONE = "undone"  # Redo can bring it back
        DROPPED = "dropped"  # undone, and then overtaken by a new change
        NOTED = "noted"  # only a line in the log

    game = models.ForeignKey(Game, models.CASCADE, related_name="changes", db_index=False)
    request_key = models.CharField(max_length=64)
    status = models.CharField(max_length=8, choices=Status)
    text = models.TextField(blank=True)  # blank for a request that changed nothing
    before = models.JSONField(default=dict)  # see `rules.patches`
    after = models.JSONField(default=dict)
    made_at = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [models.UniqueConstraint(name="one_change_per_request", fields=["game", "request_key"])]

    def __str__(self) -> str:
        return self.text

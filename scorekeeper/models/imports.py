"""What each import did, so that it can be taken back."""

from uuid import uuid4

from django.db import models
from django.db.models import Q
from django.utils import timezone
from django.utils.translation import gettext, gettext_noop

from .game import Game
from .group import Group

MAX_FILE_NAME = 255
PASTED = gettext_noop("Pasted cells")  # stored in place of a file's name


def file_label(file_name: str) -> str:
    """Return a file's name, or the reader's words for cells that were pasted."""
    return gettext(PASTED) if file_name == PASTED else file_name


class Import(models.Model):
    """One file that was stored in a group. Its JSON holds no row ids, since adopting a group changes them."""

    group = models.ForeignKey(Group, models.CASCADE, related_name="imports")
    uid = models.UUIDField(default=uuid4)  # starts the request key of each change that it makes to a game
    request_key = models.CharField(max_length=64, blank=True)
    file_name = models.CharField(max_length=MAX_FILE_NAME, blank=True)
    made_at = models.DateTimeField(default=timezone.now)
    taken_back_at = models.DateTimeField(null=True, blank=True)
    games_added = models.PositiveIntegerField(default=0)  # with those that it restored
    games_updated = models.PositiveIntegerField(default=0)
    extras = models.JSONField(default=dict)  # the players, rule sets, seasons and name matches that it added
    layouts = models.JSONField(default=dict)  # see `importing.layout.remembering`

    class Meta:
        constraints = [
            models.UniqueConstraint(
                name="one_import_per_request", fields=["group", "request_key"], condition=~Q(request_key="")
            )
        ]

    def __str__(self) -> str:
        return file_label(self.file_name)


class ImportedGame(models.Model):
    """A game that an import added, updated or restored."""

    source = models.ForeignKey(Import, models.CASCADE, related_name="entries")
    game = models.ForeignKey(Game, models.CASCADE, related_name="import_entries")
    before = models.JSONField(null=True, blank=True)  # see `actions.updating.snapshot`; null if it was added

    def __str__(self) -> str:
        return f"Imported game {self.game_id}"

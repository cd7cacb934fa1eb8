"""The logs behind undo, redo and safe retries, and the corrections that wait for the owner."""

from django.db import models
from django.utils import timezone

from scorekeeper.log.entries import LogEntry, entry_or_text
from scorekeeper.log.wording import describe_entry

from .game import Game
from .group import Group, Role


class Logged(models.Model):
    """A row that says what happened."""

    entry = models.JSONField(null=True, blank=True)  # see `log.entries`
    text = models.TextField(blank=True)  # the English sentence that earlier releases stored in its place

    class Meta:
        abstract = True

    def __str__(self) -> str:
        return self.description

    @property
    def what_happened(self) -> LogEntry:
        return entry_or_text(self.entry, self.text)

    @property
    def description(self) -> str:
        """What happened, in the reader's language."""
        return describe_entry(self.what_happened)


# The changes of requests that changed nothing. They are kept only so that a retry is known.
IDLE = models.Q(entry__isnull=True, text="")


class Change(Logged):
    """One request that reached a game, with the patches that undo and redo it."""

    class Status(models.TextChoices):
        DONE = "done"  # Undo can take it back
        UNDONE = "undone"  # Redo can bring it back
        DROPPED = "dropped"  # undone, and then overtaken by a new change; or details that were undone
        NOTED = "noted"  # only a line in the log

    game = models.ForeignKey(Game, models.CASCADE, related_name="changes", db_index=False)
    request_key = models.CharField(max_length=64)
    status = models.CharField(max_length=8, choices=Status)
    before = models.JSONField(default=dict)  # see `rules.patches`
    after = models.JSONField(default=dict)
    made_at = models.DateTimeField(default=timezone.now)
    while_closed = models.BooleanField(default=False)

    class Meta:
        indexes = [
            models.Index(name="changes_while_closed", fields=["game"], condition=models.Q(while_closed=True))
        ]
        constraints = [models.UniqueConstraint(name="one_change_per_request", fields=["game", "request_key"])]

    def details_step(self, game: Game) -> str:
        """Return "undo" or "redo" if this changed only details, and the game's allow that step. Else ""."""
        is_undone = self.status == self.Status.DROPPED
        standing = (self.before if is_undone else self.after).get("details", {})
        if list(self.after) != ["details"] or not standing.items() <= game.details.items():
            return ""
        return "redo" if is_undone else "undo"


class GroupChange(Logged):
    """A change to a player, a season or a saved rule set, with all that undoing it needs."""

    class Kind(models.TextChoices):
        EDIT = "edit"  # of a player, as are the next two
        MERGE = "merge"
        DELETE = "delete"
        SEASON = "season"  # edited or deleted
        RULES = "rules"  # a saved set, edited or deleted

    group = models.ForeignKey(Group, models.CASCADE, related_name="group_changes")
    kind = models.CharField(max_length=6, choices=Kind)
    player = models.UUIDField(null=True, blank=True)  # of whoever was edited, kept by the merge, or deleted
    role = models.CharField(max_length=7, choices=Role)  # of the link that made it
    before = models.JSONField()  # see the module that `actions.group_changes` names for the kind
    after = models.JSONField(default=dict)
    made_at = models.DateTimeField(default=timezone.now)
    undone_at = models.DateTimeField(null=True, blank=True)


class Proposal(Logged):
    """A player's correction that reached a game after it had closed. It waits for the owner."""

    game = models.ForeignKey(Game, models.CASCADE, related_name="proposals", db_index=False)
    request_key = models.CharField(max_length=64)
    hand = models.PositiveSmallIntegerField()
    # {"<seat>": [points, cards, the points that it had]}. Its adjustments and those that it had may follow.
    scores = models.JSONField()
    made_at = models.DateTimeField(default=timezone.now)
    waiting = models.BooleanField(default=True)  # until it is accepted, declined or taken back

    class Meta:
        indexes = [models.Index(name="waiting_proposals", fields=["game"], condition=models.Q(waiting=True))]
        constraints = [
            models.UniqueConstraint(name="one_proposal_per_request", fields=["game", "request_key"])
        ]

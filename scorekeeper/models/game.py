"""A game and what is written on its sheet."""

from datetime import date, timedelta
from typing import Any
from uuid import uuid4

from django.db import models
from django.db.models import F, Q
from django.utils import timezone, translation

from scorekeeper.rules.house_rules import MAX_HANDS, HouseRules
from scorekeeper.rules.night import table_title

from .group import MAX_RULES_NAME, Group, Player

MAX_TITLE = 100
MAX_NOTE = 2000
# The fields beside its sheet whose old values a game's log keeps.
OWNERS_DETAILS = ("left_out", "deleted_at")
DETAILS = ("title", "note", "played_on", *OWNERS_DETAILS)
OPEN_FOR = timedelta(hours=24)  # after a game has first finished, or was added


class Game(models.Model):
    """One game, with its own copy of the house rules. Every change raises its `revision`."""

    group = models.ForeignKey(Group, models.CASCADE, related_name="games", db_index=False)
    uid = models.UUIDField(default=uuid4)  # names the game in exports and in browsers' storage
    request_key = models.CharField(max_length=64, blank=True)
    rules = models.JSONField()
    rules_key = models.CharField(max_length=16)
    preset = models.CharField(max_length=MAX_RULES_NAME, blank=True)  # blank if it is not known
    rules_name = models.CharField(max_length=MAX_RULES_NAME, blank=True)  # of the group's saved set, if any
    revision = models.PositiveIntegerField(default=0)
    played_on = models.DateField()  # the day at the table
    title = models.CharField(max_length=MAX_TITLE, blank=True)
    note = models.TextField(blank=True)
    stopped = models.BooleanField(default=False)  # "paused", on screen
    left_out = models.BooleanField(default=False)  # of the statistics
    # A past game without hands. Each seat's `starting_points` is its final total.
    totals_only = models.BooleanField(default=False)
    finished_early = models.BooleanField(default=False)  # by Finish now
    tie_break = models.PositiveIntegerField(null=True, blank=True)  # the number of the seat that won it
    rematch_of = models.ForeignKey("self", models.SET_NULL, null=True, blank=True, related_name="rematches")
    # Set for games that were dealt together, at several tables. Both count from 1 each night.
    round_number = models.PositiveSmallIntegerField(null=True, blank=True)
    table_number = models.PositiveSmallIntegerField(null=True, blank=True)
    created_at = models.DateTimeField(default=timezone.now)
    changed_at = models.DateTimeField(default=timezone.now)
    deleted_at = models.DateTimeField(null=True, blank=True)
    finished_at = models.DateTimeField(null=True, blank=True)  # the first time, or when it was added finished
    closed = models.BooleanField(default=False)  # for good, finished or not. Ask `is_closed`.

    # Derived from the sheet by `actions.results`, so that lists and statistics need not read scores.
    hands_played = models.PositiveSmallIntegerField(default=0)
    finished = models.BooleanField(default=False)

    class Meta:
        indexes = [
            # The last four columns let history and statistics choose games without reading their rows.
            models.Index(
                name="games_newest_first",
                fields=["group", "-played_on", "-id", "deleted_at", "finished", "left_out", "rules_key"],
            )
        ]
        constraints = [
            models.UniqueConstraint(name="one_game_per_uid", fields=["group", "uid"]),
            models.UniqueConstraint(
                name="one_game_per_request", fields=["group", "request_key"], condition=~Q(request_key="")
            ),
        ]

    def __str__(self) -> str:
        return self.title or f"Game of {self.played_on}"

    @property
    def display_title(self) -> str:
        """The title to show. A round's own is stored in English, and shown in the reader's language."""
        if not (self.table_number and self.round_number):
            return self.title
        with translation.override("en"):
            is_given = self.title == table_title(self.table_number, self.round_number)
        return table_title(self.table_number, self.round_number) if is_given else self.title

    @property
    def is_running(self) -> bool:
        """Whether hands can be scored: the game is not finished, paused or deleted."""
        return not (self.finished or self.stopped or self.deleted_at)

    @property
    def is_closed(self) -> bool:
        """Whether only the group's owner may change the game. `closed_games` asks the database the same."""
        is_old = self.finished_at is not None and self.finished_at <= timezone.now() - OPEN_FOR
        return self.closed or (self.finished and is_old)

    @property
    def details(self) -> dict[str, Any]:
        """The DETAILS as JSON, by name."""
        values = {name: getattr(self, name) for name in DETAILS}
        return {
            name: value.isoformat() if isinstance(value, date) else value for name, value in values.items()
        }

    def set_details(self, details: dict[str, Any]) -> None:
        """Set some of the DETAILS from JSON."""
        for name, value in details.items():
            setattr(self, name, self._meta.get_field(name).to_python(value))  # type: ignore[union-attr]

    @property
    def house_rules(self) -> HouseRules:
        return HouseRules.from_dict(self.rules, self.preset, self.rules_name)


def closed_games() -> models.QuerySet[Game]:
    """Return the games of every group that only their owner may change."""
    return Game.objects.filter(Q(closed=True) | Q(finished=True, finished_at__lte=timezone.now() - OPEN_FOR))


class Seat(models.Model):
    """One player's part in one game. `number` names it for good; `position` is its place at the table."""

    game = models.ForeignKey(Game, models.CASCADE, related_name="seats", db_index=False)
    player = models.ForeignKey(Player, models.RESTRICT, related_name="seats", db_index=False)
    number = models.PositiveIntegerField()
    position = models.PositiveSmallIntegerField()
    first_hand = models.PositiveSmallIntegerField(default=1)
    last_hand = models.PositiveSmallIntegerField(null=True, blank=True)
    # Null means level with the highest total.
    starting_points = models.IntegerField(default=0, null=True, blank=True)
    breaks = models.JSONField(null=True, blank=True)  # a list of `rules.sheet.Break`, or null for none

    # Derived from the sheet by `actions.results`.
    total = models.IntegerField(default=0)
    # Played from first hand to last, in a game that was not finished early. Only such totals are compared.
    whole_game = models.BooleanField(default=True)
    place = models.PositiveSmallIntegerField(null=True, blank=True)
    won = models.BooleanField(default=False)
    share_beaten = models.FloatField(null=True, blank=True)  # of the others who stayed to the end
    outs = models.PositiveSmallIntegerField(default=0)
    # "12,0,33", the card points of a whole, finished game, with "null" for hands after its end.
    # Reading the scores instead takes six times as long.
    hand_points = models.TextField(blank=True, default="")
    worst_hand = models.PositiveSmallIntegerField(null=True, blank=True)
    worst_points = models.PositiveSmallIntegerField(null=True, blank=True)
    comeback = models.PositiveIntegerField(null=True, blank=True)  # a winner's largest deficit
    margin = models.PositiveIntegerField(null=True, blank=True)  # a winner's lead at the end

    class Meta:
        indexes = [models.Index(name="games_of_player", fields=["player", "game"])]
        constraints = [
            models.UniqueConstraint(name="one_seat_per_player", fields=["game", "player"]),
            models.UniqueConstraint(name="one_seat_per_number", fields=["game", "number"]),
            models.UniqueConstraint(name="one_seat_per_position", fields=["game", "position"]),
            models.CheckConstraint(
                name="seat_plays_a_hand",
                condition=Q(first_hand__gte=1) & (Q(last_hand=None) | Q(last_hand__gte=F("first_hand"))),
            ),
        ]

    def __str__(self) -> str:
        return f"Seat {self.number}"


class Hand(models.Model):
    """A hand that has a score or a chosen dealer. Hand 1 always has a row."""

    game = models.ForeignKey(Game, models.CASCADE, related_name="hands", db_index=False)
    number = models.PositiveSmallIntegerField()
    dealer = models.ForeignKey(Seat, models.RESTRICT, related_name="deals")

    class Meta:
        constraints = [
            models.UniqueConstraint(name="one_hand_per_number", fields=["game", "number"]),
            models.CheckConstraint(name="hand_in_range", condition=Q(number__range=(1, MAX_HANDS))),
        ]

    def __str__(self) -> str:
        return f"Hand {self.number}"


class Score(models.Model):
    """One player's card points in one hand. No row means not entered yet; 0 means went out."""

    hand = models.ForeignKey(Hand, models.CASCADE, related_name="scores", db_index=False)
    seat = models.ForeignKey(Seat, models.RESTRICT, related_name="scores")
    points = models.PositiveSmallIntegerField()
    cards = models.TextField(blank=True)
    adjustments = models.JSONField(null=True, blank=True)  # a list of `rules.adjustments.Adjustment`, or null

    class Meta:
        constraints = [
            models.UniqueConstraint(name="one_score_per_seat", fields=["hand", "seat"]),
            models.CheckConstraint(name="out_holds_no_cards", condition=Q(points__gt=0) | Q(cards="")),
        ]

    def __str__(self) -> str:
        return str(self.points)

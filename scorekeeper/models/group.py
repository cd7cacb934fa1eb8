"""The people who play together, and the links that reach them."""

import re
from datetime import date, tzinfo
from typing import Any
from uuid import uuid4
from zoneinfo import ZoneInfo

from django.db import models
from django.db.models import Q
from django.utils import timezone
from django.utils.translation import gettext

from scorekeeper.keys import new_key
from scorekeeper.rules.chips import MAX_MARK, Chip
from scorekeeper.rules.house_rules import PRESETS, STANDARD, HouseRules
from scorekeeper.rules.language import gettext_noop
from scorekeeper.rules.names import MAX_NAME, MAX_SHORT_NAME

MAX_GROUP_NAME = 60
MAX_RULES_NAME = 60
DEFAULT_NAME = gettext_noop("Our table")


def standard_rules() -> dict[str, Any]:
    """Return Kings as JSON. Migration 0001 names this function, so it must stay."""
    return STANDARD.to_dict()


class Group(models.Model):
    """People who play together. It owns their players, games, rule sets, seasons and links."""

    name = models.CharField(max_length=MAX_GROUP_NAME)
    # The preset or saved set that the next game starts with.
    rules_name = models.CharField(max_length=MAX_RULES_NAME, default=STANDARD.name)
    time_zone = models.CharField(max_length=64, blank=True)  # blank: the server's own
    is_home = models.BooleanField(default=False)  # the group whose link `kings` prints
    request_key = models.CharField(max_length=64, blank=True)
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [
            models.CheckConstraint(name="group_has_name", condition=~Q(name="")),
            models.UniqueConstraint(name="one_home_group", fields=["is_home"], condition=Q(is_home=True)),
            models.UniqueConstraint(
                name="one_group_per_request", fields=["request_key"], condition=~Q(request_key="")
            ),
        ]

    def __str__(self) -> str:
        return self.name

    @property
    def house_rules(self) -> HouseRules:
        """The rules that the next game starts with."""
        if self.rules_name in PRESETS:
            return PRESETS[self.rules_name]
        saved = self.saved_rules.filter(name=self.rules_name).first()
        return saved.house_rules if saved else STANDARD

    @property
    def uid(self) -> str:
        """The group's name in browsers' storage, which outlasts a new link and a move."""
        return str(round(self.created_at.timestamp() * 1_000_000))

    @property
    def zone(self) -> tzinfo:
        """The group's time zone, or the server's if it has none."""
        return ZoneInfo(self.time_zone) if self.time_zone else timezone.get_default_timezone()

    @property
    def unnamed(self) -> bool:
        """Whether the group still has a default name, such as "Our table" or "Our table 2"."""
        return bool(re.fullmatch(rf"{DEFAULT_NAME}( \d+)?", self.name))

    @property
    def display_name(self) -> str:
        """The name to show. A default name is stored in English, and shown in the reader's language."""
        return self.name.replace(DEFAULT_NAME, gettext(DEFAULT_NAME)) if self.unnamed else self.name

    def today(self) -> date:
        """Return the date in the group's time zone."""
        return timezone.now().astimezone(self.zone).date()


class Role(models.TextChoices):
    """What a link may do. Each role may do all that the later ones may."""

    OWNER = "owner"
    PLAYER = "player"
    WATCHER = "watcher"


class Link(models.Model):
    """A secret key that opens a group in one role, or one game for watching.

    A group has one live link for each role, and each game has a watch link of its own.
    """

    key = models.CharField(max_length=24, unique=True, default=new_key)
    group = models.ForeignKey(Group, models.CASCADE, related_name="links")
    game = models.ForeignKey("Game", models.CASCADE, null=True, blank=True, related_name="links")
    role = models.CharField(max_length=7, choices=Role, default=Role.WATCHER)
    revoked_at = models.DateTimeField(null=True, blank=True)
    revoked_by = models.CharField(max_length=64, blank=True)  # `views.cookies.browser_id`, if it was known

    class Meta:
        constraints = [
            models.UniqueConstraint(
                name="one_live_link_per_role",
                fields=["group", "role"],
                condition=Q(game=None, revoked_at=None),
            ),
            models.UniqueConstraint(
                name="one_live_watch_link", fields=["game"], condition=Q(revoked_at=None)
            ),
            models.CheckConstraint(name="game_link_only_watches", condition=Q(game=None) | Q(role="watcher")),
        ]

    def __str__(self) -> str:
        return f"Link {self.pk}"  # never the key, which would reach logs


class Player(models.Model):
    """A person on a group's roster."""

    group = models.ForeignKey(Group, models.CASCADE, related_name="players")
    uid = models.UUIDField(default=uuid4)  # names them in the group's log, through a merge and its undoing
    name = models.CharField(max_length=MAX_NAME)
    name_key = models.TextField()  # `rules.names.name_key`; SQLite's lower() knows only ASCII
    short_name = models.CharField(max_length=MAX_SHORT_NAME, blank=True)
    hidden = models.BooleanField(default=False)
    unranked = models.BooleanField(default=False)  # kept off the leaderboard
    colour = models.PositiveSmallIntegerField(default=0)  # `actions.roster.add_players` gives both of these
    mark = models.CharField(max_length=MAX_MARK)

    class Meta:
        constraints = [
            models.UniqueConstraint(name="one_player_per_name", fields=["group", "name_key"]),
            models.UniqueConstraint(name="one_player_per_mark", fields=["group", "mark"]),
            models.CheckConstraint(name="player_has_name", condition=~Q(name_key="")),
        ]

    def __str__(self) -> str:
        return self.name

    @property
    def chip(self) -> Chip:
        return Chip(self.colour, self.mark)


class NameMatch(models.Model):
    """A name in an imported file, and the player that it stood for."""

    group = models.ForeignKey(Group, models.CASCADE, related_name="name_matches", db_index=False)
    name_key = models.TextField()
    player = models.ForeignKey(Player, models.CASCADE, related_name="+")

    class Meta:
        constraints = [models.UniqueConstraint(name="one_match_per_name", fields=["group", "name_key"])]

    def __str__(self) -> str:
        return self.name_key


class FormerPlayer(models.Model):
    """A player who was merged or deleted, so that links and cookies with their id still lead somewhere."""

    group = models.ForeignKey(Group, models.CASCADE, related_name="former_players")
    number = models.PositiveBigIntegerField()  # the id that they had
    merged_into = models.ForeignKey(Player, models.SET_NULL, null=True, blank=True, related_name="+")

    def __str__(self) -> str:
        return f"Former player {self.number}"

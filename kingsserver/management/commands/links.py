from collections import defaultdict
from datetime import date
from typing import Any

from django.conf import settings
from django.core.management.base import BaseCommand
from django.db.models import Count, Max
from django.urls import reverse

from kingsserver.database.upgrading import prepare_database
from kingsserver.serving.address import origin
from scorekeeper.models import Game, Link, Player, Role
from scorekeeper.rules.names import join_names

_MOST_NAMES = 6


class Command(BaseCommand):
    help = "list each group's owner's link, players and last game"

    def handle(self, **options: Any) -> str:
        prepare_database()
        return "\n".join(group_lines(origin(settings.KINGS_PORT))) or "There are no groups yet."


def group_lines(site: str) -> list[str]:
    """Return one line for each group. The link comes first, so that a script can cut it out."""
    links = Link.objects.filter(game=None, role=Role.OWNER, revoked_at=None).order_by("group")
    players = _players_by_group()
    last_days = dict(Game.objects.filter(deleted_at=None).values_list("group").annotate(Max("played_on")))
    return [
        f"{site}{reverse('group', args=[key])}  {name}  ({_summary(players[group], last_days.get(group))})"
        for key, group, name in links.values_list("key", "group", "group__name")
    ]


def _players_by_group() -> defaultdict[int, list[str]]:
    """Return the names of each group's players who are not hidden, those with the most games first."""
    players = Player.objects.filter(hidden=False).alias(games=Count("seats")).order_by("-games", "pk")
    names = defaultdict(list)
    for group, name in players.values_list("group", "name"):
        names[group].append(name)
    return names


def _summary(names: list[str], last_day: date | None) -> str:
    """Return who plays in a group, and when they last did."""
    if len(names) > _MOST_NAMES:
        names = [*names[:_MOST_NAMES], f"{len(names) - _MOST_NAMES} more"]
    return f"{join_names(names) or 'no players'}; {f'last game {last_day}' if last_day else 'no games'}"

"""What a group knows that bears on reading a file."""

from django.db.models import Exists, OuterRef, Q

from scorekeeper.models import Group, Seat
from scorekeeper.queries import rule_choices

from .choices import GroupMemory

_IMPORTS_REMEMBERED = 200


def memory_of(group: Group) -> GroupMemory:
    """Return a group's players, rules, name matches and layouts. Nothing comes from an import taken back."""
    has_games = Exists(Seat.objects.filter(player=OuterRef("pk"), game__deleted_at=None))
    players = group.players.filter(Q(hidden=False) | has_games).order_by("name_key")
    imports = group.imports.filter(taken_back_at=None).order_by("-pk")[:_IMPORTS_REMEMBERED]
    newest_first = list(imports.values_list("layouts", flat=True))
    return GroupMemory(
        roster=dict(players.values_list("name_key", "name")),
        matches=dict(group.name_matches.values_list("name_key", "player__name")),
        rules=rule_choices(group),
        layouts={key: layout for each in reversed(newest_first) for key, layout in each.items()},
    )

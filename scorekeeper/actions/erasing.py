"""A group removing itself, with all that it holds."""

from django.db import transaction

from scorekeeper.models import Group, Hand, Score, Seat
from scorekeeper.rules.names import name_key
from scorekeeper.rules.refusals import Refused

from .groups import lock_group


@transaction.atomic
def erase_group(group: Group, typed_name: str) -> None:
    group = lock_group(group)
    if _plain(typed_name) != _plain(group.name):
        raise Refused(f"Nothing was erased. To go ahead, type the group’s name: {group.name}")
    # Saves under way finish first; later ones find their game gone.
    list(group.games.select_for_update().values_list("pk"))
    # From the leaves inward, so that the cascade never has to load a score.
    Score.objects.filter(hand__game__group=group).delete()
    Hand.objects.filter(game__group=group).only("pk").delete()
    Seat.objects.filter(game__group=group).only("pk").delete()
    group.delete()


def _plain(name: str) -> str:
    """Phones curl an apostrophe as it is typed, and keyboards do not."""
    return name_key(name).replace("’", "'")

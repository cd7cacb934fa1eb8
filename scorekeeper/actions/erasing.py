"""Removing a group with all that it holds: first its links, and then the rest, a little at a time."""

from collections.abc import Generator
from datetime import UTC, datetime, timedelta

from django.db import connection, transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from scorekeeper.models import Game, Group, Hand, Link, Score, Seat
from scorekeeper.rules.names import name_key
from scorekeeper.rules.refusals import Refused

from .batches import short_transaction
from .groups import lock_group

_GAMES_AT_ONCE = 100
_LINKS_AT_ONCE = 900
_LONGEST_IMPORT = timedelta(hours=1)
_LONG_AGO = datetime(2000, 1, 1, tzinfo=UTC)


@transaction.atomic
def close_group(group: Group, typed_name: str) -> None:
    """Remove the group's own links, which cannot be undone. `purge_group` removes the rest."""
    group = lock_group(group)
    if _comparable(typed_name) not in (_comparable(group.name), _comparable(group.display_name)):
        raise Refused(
            _("Nothing was erased. To go ahead, type the group’s name: %(name)s")
            % {"name": group.display_name}
        )
    group.links.filter(game=None).delete()
    # The date lets `purge_leftovers` finish the job at once if this process dies.
    Group.objects.filter(pk=group.pk).update(is_home=False, request_key="", created_at=_LONG_AGO)


def purge_group(group: Group) -> Generator[int, None, None]:
    """Remove a group that has no link of its own, and yield how many of its games have gone."""
    if group.links.filter(game=None).exists():
        return  # a restore has given its id to a group that is in use
    while links := list(group.links.values_list("pk", flat=True)[:_LINKS_AT_ONCE]):
        with short_transaction():
            Link.objects.filter(pk__in=links).delete()
    games = list(group.games.order_by("-pk").values_list("pk", flat=True))
    for start in range(0, len(games), _GAMES_AT_ONCE):
        with short_transaction():
            _delete_games(games[start : start + _GAMES_AT_ONCE])
        yield min(start + _GAMES_AT_ONCE, len(games))
    with transaction.atomic():
        # Its players may still sit in a game that has only just started, or in an unfinished import.
        Game.objects.filter(seats__player__group=group).delete()
        Group.objects.filter(pk=group.pk).delete()


def purge_leftovers() -> None:
    """Remove what a crash left of an erased group, or of an unfinished import."""
    linked = Link.objects.filter(game=None).values("group")
    for group in Group.objects.exclude(pk__in=linked).filter(created_at__lt=timezone.now() - _LONGEST_IMPORT):
        list(purge_group(group))


def _delete_games(ids: list[int]) -> None:
    """Delete these games with their hands, seats and scores."""
    games = Game.objects.filter(pk__in=ids)
    list(games.select_for_update().values_list("pk"))  # saves under way finish first
    Score.objects.filter(hand__in=Hand.objects.filter(game__in=ids)).delete()
    # Plain SQL, because the ORM would load every hand and seat to look for scores again.
    with connection.cursor() as cursor:
        for table in (Hand, Seat):
            marks = ", ".join(["%s"] * len(ids))
            cursor.execute(f"DELETE FROM {table._meta.db_table} WHERE game_id IN ({marks})", ids)
    games.only("pk").delete()


def _comparable(name: str) -> str:
    """Return a name for comparing. Phones curl an apostrophe as it is typed, and keyboards do not."""
    return name_key(name).replace("’", "'")

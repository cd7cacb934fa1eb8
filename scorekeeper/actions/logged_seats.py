"""Keeping games' logs true when a player leaves the roster or comes back."""

from collections import defaultdict
from collections.abc import Iterator
from typing import Any

from django.db.models import QuerySet

from scorekeeper.models import Change, Group, Player

SeatNumbers = dict[str, list[int]]  # by game's uid


def changes_with_player(group: Group, player: Player) -> Iterator[tuple[Change, list[dict[str, Any]]]]:
    """Yield each logged change that has the player at the table, with its seats from before and after."""
    changes = Change.objects.filter(game__group=group, after__has_key="seats").select_related("game")
    for change in changes.order_by("pk"):
        seats = [*change.before["seats"], *change.after["seats"]]
        if any(seat["player_id"] == player.pk for seat in seats):
            yield change, seats


def close_log_at(change: Change) -> None:
    """Stop Undo and Redo from reaching this change."""
    change.refresh_from_db(fields=["status"])
    log = Change.objects.filter(game=change.game_id)
    if change.status == Change.Status.DONE:
        log.filter(status=Change.Status.DONE, pk__lte=change.pk).update(status=Change.Status.NOTED)
    elif change.status == Change.Status.UNDONE:
        log.filter(status=Change.Status.UNDONE, pk__gte=change.pk).update(status=Change.Status.DROPPED)


def reachable_changes(player: Player) -> list[Change]:
    """Return the changes that Undo and Redo can reach, in games that the player joined or left."""
    games = {change.game_id for change, _ in changes_with_player(player.group, player)}
    seated = player.seats.exclude(first_hand=1, last_hand=None, breaks__isnull=True).values_list(
        "game", flat=True
    )
    return list(_reachable().filter(game__in={*games, *seated}).select_related("game"))


def statuses_lost(reachable: list[Change]) -> dict[str, dict[str, str]]:
    """Return the old statuses of those of these changes that can no longer be reached."""
    still = set(
        _reachable().filter(game__in={each.game_id for each in reachable}).values_list("pk", flat=True)
    )
    statuses = defaultdict[str, dict[str, str]](dict)
    for change in reachable:
        if change.pk not in still:
            statuses[str(change.game.uid)][change.request_key] = change.status
    return statuses


def _reachable() -> QuerySet[Change]:
    return Change.objects.filter(status__in=(Change.Status.DONE, Change.Status.UNDONE))


def take_back_logged_seats(player: Player, moved: SeatNumbers) -> None:
    """Put a player who has come back in their seats in the games' logs."""
    for change in Change.objects.filter(game__group=player.group, after__has_key="seats").select_related(
        "game"
    ):
        if numbers := moved.get(str(change.game.uid)):
            for seat in (*change.before["seats"], *change.after["seats"]):
                seat["player_id"] = player.pk if seat["number"] in numbers else seat["player_id"]
            change.save(update_fields=["before", "after"])

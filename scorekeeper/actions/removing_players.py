"""Taking a player off the roster: by merging them into another, or by deleting them."""

from collections.abc import Iterator
from typing import Any

from django.db import transaction
from django.db.models import QuerySet

from scorekeeper.models import Change, FormerPlayer, Game, Group, Player
from scorekeeper.rules.refusals import Refused

from .groups import lock_group
from .roster import bump_game_revisions


@transaction.atomic
def merge_players(spare: Player, kept: Player) -> None:
    """Give `kept` all of `spare`'s games, and remove `spare`. It is safe to repeat.

    Raise Refused if both sat in one game, unless that game is deleted: then it is erased.
    """
    if spare == kept:
        raise Refused("Choose two different players.")
    group = lock_group(kept.group)
    if group.players.filter(pk__in=[spare.pk, kept.pk]).count() != 2:
        if group.former_players.filter(number=spare.pk, merged_into=kept).exists():
            return
        raise Refused("One of these players is no longer on the roster.")
    bump_game_revisions(spare)
    shared = group.games.filter(seats__player=spare).filter(seats__player=kept)
    if day := _first_game_date(shared):
        raise Refused(
            f"{spare} and {kept} both played in the game of {day}, so they count as two people. "
            "If that game was a mistake, delete it and then merge them."
        )
    shared.delete()
    for change, seats in _changes_with_player(group, spare):
        if any(seat["player_id"] == kept.pk for seat in seats):
            _close_log_at(change)  # stepping across it would seat one person twice
        for seat in seats:
            if seat["player_id"] == spare.pk:
                seat["player_id"] = kept.pk
        change.save(update_fields=["before", "after"])
    spare.seats.update(player=kept)
    group.name_matches.filter(player=spare).update(player=kept)
    group.former_players.filter(merged_into=spare).update(merged_into=kept)
    _remove_from_roster(spare, kept)


@transaction.atomic
def delete_player(player: Player) -> None:
    """Delete a player who has no games but deleted ones, which are erased. Safe to repeat."""
    group = lock_group(player.group)
    if not group.players.select_for_update().filter(pk=player.pk):
        return
    bump_game_revisions(player)
    games = group.games.filter(seats__player=player)
    if day := _first_game_date(games):
        raise Refused(f"{player} played in the game of {day}, so can be hidden or merged, but not deleted.")
    games.delete()
    for change, _ in _changes_with_player(group, player):
        _close_log_at(change)  # stepping across it would seat someone who is gone
    _remove_from_roster(player, None)


def _first_game_date(games: QuerySet[Game]) -> str:
    """Return the date of the first game that is not deleted, or ""."""
    game = games.filter(deleted_at=None).order_by("pk").first()
    return f"{game.played_on.day} {game.played_on:%B %Y}" if game else ""


def _remove_from_roster(player: Player, merged_into: Player | None) -> None:
    """Delete the player, leaving a `FormerPlayer` for links and cookies that hold their id."""
    FormerPlayer.objects.create(group=player.group, number=player.pk, merged_into=merged_into)
    Player.objects.filter(pk=player.pk).delete()


def _changes_with_player(group: Group, player: Player) -> Iterator[tuple[Change, list[dict[str, Any]]]]:
    """Yield each logged change that has the player at the table, with its seats from before and after."""
    for change in Change.objects.filter(game__group=group, after__has_key="seats").order_by("pk"):
        seats = [*change.before["seats"], *change.after["seats"]]
        if any(seat["player_id"] == player.pk for seat in seats):
            yield change, seats


def _close_log_at(change: Change) -> None:
    """Stop Undo and Redo from reaching this change."""
    change.refresh_from_db(fields=["status"])
    log = Change.objects.filter(game=change.game_id)
    if change.status == Change.Status.DONE:
        log.filter(status=Change.Status.DONE, pk__lte=change.pk).update(status=Change.Status.NOTED)
    elif change.status == Change.Status.UNDONE:
        log.filter(status=Change.Status.UNDONE, pk__gte=change.pk).update(status=Change.Status.DROPPED)

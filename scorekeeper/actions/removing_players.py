"""Taking a player off the roster, by merging them into another or by deleting them, and undoing that.

No game is lost. A `GroupChange` keeps what `undo_removal` needs, in this stored format:

{"player": their fields, "uid": theirs, "number": the id that they had, "former": ids that led to them,
 "matches": names in files that stood for them, "seats": {"<game's uid>": [seat numbers]},
 "log": {"<game's uid>": {"<request key>": the status of a change that Undo could reach before}},
 "joined": {"<game's uid>": {"seats": [their seat, the kept player's], "order": [seat numbers]}}}
"""

from collections import defaultdict
from dataclasses import asdict
from typing import Any
from uuid import uuid4

from django.db import transaction
from django.utils.translation import gettext as _

from scorekeeper import permissions
from scorekeeper.log.entries import Kind, LogEntry, log_entry
from scorekeeper.log.wording import describe_day
from scorekeeper.models import Change, FormerPlayer, Game, Group, GroupChange, Player, Seat
from scorekeeper.queries import sheet_of
from scorekeeper.rules.merging import join_seats, overlap, part_seats
from scorekeeper.rules.names import name_key
from scorekeeper.rules.refusals import Refused
from scorekeeper.rules.sheet import Break, Sheet, SheetSeat

from .editing_players import bump_game_revisions, fields_of, free_mark, locked_player
from .groups import lock_group, log_change
from .logged_seats import (
    SeatNumbers,
    changes_with_player,
    close_log_at,
    reachable_changes,
    statuses_lost,
    take_back_logged_seats,
)
from .write_path import Outcome, write


@transaction.atomic
def merge_players(spare: Player, kept: Player) -> list[Game]:
    """Give `kept` all of `spare`'s games, and remove `spare`. It is safe to repeat.

    Return the games in which their two seats became one. Raise Refused if they played a hand together.
    If that game is deleted, `spare` stays in it, hidden.
    """
    permissions.require_owner()
    if spare == kept:
        raise Refused(_("Choose two different players."))
    group = lock_group(kept.group)
    if group.players.filter(pk__in=[spare.pk, kept.pk]).count() != 2:
        if group.former_players.filter(number=spare.pk, merged_into=kept).exists():
            return []
        raise Refused(_("One of these players is no longer in the group."))
    spare = locked_player(group, spare.uid)
    bump_game_revisions(spare)
    before, joined, together = _what_names(spare), {}, []
    reachable = reachable_changes(spare)
    for game in group.games.filter(seats__player=spare).filter(seats__player=kept).order_by("pk"):
        if _played_together(game, spare, kept):
            together.append(game)
        else:
            joined[str(game.uid)] = _join_seats(game, spare, kept)
    seats = _hand_over_seats(spare, kept, together)
    if together and spare.hidden and not (seats or joined):
        return []
    group.name_matches.filter(player=spare).update(player=kept)
    group.former_players.filter(merged_into=spare).update(merged_into=kept)
    before |= {"seats": seats, "joined": joined, "log": statuses_lost(reachable)}
    entry = log_entry(Kind.PLAYER_MERGED, spare=spare.name, kept=kept.name)
    log_change(group, GroupChange.Kind.MERGE, entry, before, {}, kept.uid)
    if together:
        group.players.filter(pk=spare.pk).update(hidden=True)
    else:
        _remove_from_roster(spare, kept)
    return list(group.games.filter(uid__in=list(joined)))


@transaction.atomic
def delete_player(player: Player) -> None:
    """Delete a player who is in no game, not even a deleted one. It is safe to repeat."""
    permissions.require_owner()
    group = lock_group(player.group)
    if not group.players.select_for_update().filter(pk=player.pk):
        return
    if game := group.games.filter(seats__player=player).order_by("pk").first():
        problem = _("%(name)s played in the game of %(day)s, so can be hidden or merged, but not deleted.")
        raise Refused(problem % {"name": player.name, "day": describe_day(game.played_on)})
    reachable, seats = reachable_changes(player), defaultdict[str, list[int]](list)
    for change, logged in changes_with_player(group, player):
        close_log_at(change)  # stepping across it would seat someone who is gone
        seats[str(change.game.uid)] += [seat["number"] for seat in logged if seat["player_id"] == player.pk]
    before = _what_names(player) | {"seats": seats, "joined": {}, "log": statuses_lost(reachable)}
    entry = log_entry(Kind.PLAYER_DELETED, name=player.name)
    log_change(group, GroupChange.Kind.DELETE, entry, before, {}, player.uid)
    _remove_from_roster(player, None)


def undo_removal(change: GroupChange) -> None:
    """Bring back a merged or deleted player with their games. The caller holds the group's lock."""
    permissions.require_owner()
    group, before = change.group, change.before
    for later in group.group_changes.filter(pk__gt=change.pk, kind=GroupChange.Kind.MERGE, undone_at=None):
        if later.player == change.player and later.before["joined"].keys() & {
            *before["seats"],
            *before["joined"],
        }:
            problem = _("A later merge is in the way: %(change)s. Undo that first.")
            raise Refused(problem % {"change": later.description})
    player = _restore_to_roster(group, before)
    group.former_players.filter(number__in=[before["number"], *before["former"]]).update(merged_into=player)
    group.name_matches.filter(name_key__in=before["matches"]).update(player=player)
    scored_since = Change.objects.filter(
        game__group=group, made_at__gt=change.made_at, after__has_key="scores"
    )
    untouched = list(
        group.games.filter(uid__in=list(before["log"])).exclude(pk__in=scored_since.values("game"))
    )
    take_back_logged_seats(player, before["seats"])
    if change.kind == GroupChange.Kind.MERGE:
        kept = locked_player(group, change.player)
        bump_game_revisions(kept)
        _take_back_seats(kept, player, before["seats"])
        for game in group.games.filter(uid__in=list(before["joined"])):
            _part_seats(game, before["joined"][str(game.uid)], player, kept)
    for game in untouched:
        for key, status in before["log"][str(game.uid)].items():
            game.changes.filter(request_key=key).update(status=status)


def _what_names(player: Player) -> dict[str, Any]:
    """Return a player's own fields, and whatever else leads to them."""
    return {
        "player": fields_of(player),
        "uid": str(player.uid),
        "number": player.pk,
        "former": list(
            player.group.former_players.filter(merged_into=player).values_list("number", flat=True)
        ),
        "matches": list(player.group.name_matches.filter(player=player).values_list("name_key", flat=True)),
    }


def _remove_from_roster(player: Player, merged_into: Player | None) -> None:
    """Delete the player, leaving a `FormerPlayer` for links and phones that hold their id."""
    FormerPlayer.objects.create(group=player.group, number=player.pk, merged_into=merged_into)
    Player.objects.filter(pk=player.pk).delete()


def _restore_to_roster(group: Group, before: dict[str, Any]) -> Player:
    """Return a removed player, on the roster again. Raise Refused if somebody else has their name by now."""
    fields = before["player"]
    if group.players.filter(uid=before["uid"]).update(hidden=fields["hidden"]):
        return locked_player(group, before["uid"])
    others, key = list(group.players.all()), name_key(fields["name"])
    if any(other.name_key == key for other in others):
        problem = _("Another player is now called %(name)s. Rename them first.")
        raise Refused(problem % {"name": fields["name"]})
    fields = fields | {"mark": free_mark(fields["mark"], fields["name"], others)}
    return group.players.create(uid=before["uid"], name_key=key, **fields)


def _seats_of(sheet: Sheet, *players: Player) -> list[SheetSeat]:
    return [seat for player in players for seat in sheet.seats if seat.player_id == player.pk]


def _played_together(game: Game, spare: Player, kept: Player) -> bool:
    """Return whether both played the same hand of a game. Raise Refused if so, unless it is deleted."""
    sheet = sheet_of(game)
    if not overlap(sheet, *_seats_of(sheet, spare, kept)):
        return False
    if game.deleted_at:
        return True
    problem = _(
        "%(spare)s and %(kept)s both played in the game of %(day)s, so they count as two people. "
        "If that game was a mistake, delete it and then merge them."
    )
    raise Refused(problem % {"spare": spare.name, "kept": kept.name, "day": describe_day(game.played_on)})


def _join_seats(game: Game, spare: Player, kept: Player) -> dict[str, Any]:
    """Make one seat of their two in a game, and return what `_part_seats` needs."""
    sheet = sheet_of(game)
    one, other = seats = _seats_of(sheet, spare, kept)
    entry = log_entry(Kind.SEATS_MERGED, spare=spare.name, kept=kept.name)
    _replace_sheet(game, join_seats(sheet, one, other, kept.pk), entry)
    stored = [asdict(seat) | {"player_id": 0} for seat in seats]
    return {"seats": stored, "order": [seat.number for seat in sheet.seats]}


def _part_seats(game: Game, joined: dict[str, Any], spare: Player, kept: Player) -> None:
    """Give two players their own seats in a game again."""
    seats = [
        SheetSeat(
            **seat | {"player_id": player.pk, "breaks": tuple(Break(**away) for away in seat["breaks"])}
        )
        for seat, player in zip(joined["seats"], (spare, kept), strict=True)
    ]
    parted = part_seats(sheet_of(game), seats, joined["order"])
    _replace_sheet(game, parted, log_entry(Kind.SEATS_PARTED, spare=spare.name, kept=kept.name))


def _replace_sheet(game: Game, sheet: Sheet, entry: LogEntry) -> None:
    """Store a sheet with other seats, which the game's own Undo cannot step across."""
    write(game, uuid4().hex, lambda game, old: Outcome(entry, sheet, undoable=False), even_if_deleted=True)
    game.changes.filter(status=Change.Status.DONE).update(status=Change.Status.NOTED)
    game.changes.filter(status=Change.Status.UNDONE).update(status=Change.Status.DROPPED)


def _hand_over_seats(spare: Player, kept: Player, except_in: list[Game]) -> SeatNumbers:
    """Give `kept` the seats that `spare` has in games and in their logs, and return which."""
    seats, moved = spare.seats.exclude(game__in=except_in), defaultdict(set)
    for uid, number in seats.values_list("game__uid", "number"):
        moved[str(uid)].add(number)
    seats.update(player=kept)
    for change, logged in changes_with_player(spare.group, spare):
        if change.game in except_in:
            continue
        if any(seat["player_id"] == kept.pk for seat in logged):
            close_log_at(change)  # stepping across it would seat one person twice
        for seat in logged:
            if seat["player_id"] == spare.pk:
                seat["player_id"] = kept.pk
                moved[str(change.game.uid)].add(seat["number"])
        change.save(update_fields=["before", "after"])
    return {uid: sorted(numbers) for uid, numbers in moved.items()}


def _take_back_seats(kept: Player, player: Player, moved: SeatNumbers) -> None:
    """Return to a player the seats that a merge gave to `kept`."""
    seats = kept.seats.values_list("pk", "game__uid", "number")
    theirs = [Seat(pk=pk, player=player) for pk, uid, number in seats if number in moved.get(str(uid), ())]
    Seat.objects.bulk_update(theirs, ["player"], batch_size=200)

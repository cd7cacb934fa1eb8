"""The one way that a stored game changes."""

from collections.abc import Callable, Collection
from copy import copy
from dataclasses import dataclass, replace

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from scorekeeper import permissions
from scorekeeper.log.entries import LogEntry
from scorekeeper.models import Change, Game
from scorekeeper.models.game import OWNERS_DETAILS
from scorekeeper.queries import sheet_of
from scorekeeper.rules.patches import differences, make_patch
from scorekeeper.rules.refusals import Refused
from scorekeeper.rules.sheet import Sheet

from .storing import store_changes


class GameDeleted(Refused):
    """Raised for a change to a deleted game."""

    def __init__(self) -> None:
        super().__init__(_("This game has been deleted. Restore it to go on."))


@dataclass(frozen=True)
class Outcome:
    """What an action has decided, for `write` to store."""

    entry: LogEntry
    sheet: Sheet | None = None  # None when only the game's own fields were set
    undoable: bool = True
    usual_rules: tuple[str, str] | None = None  # the group's before and after, if the action has changed them


Decision = Callable[[Game, Sheet], Outcome | None]


def write(game: Game, request_key: str, decide: Decision, *, even_if_deleted: bool = False) -> Game:
    """Lock the game, let `decide` look at it, then store and log the outcome. Returns the game as it is now.

    `decide` may set the game's details, `stopped` and `rules_name`. It returns None to do nothing.
    A request key that is already in the log changes nothing, so any request can be sent again.
    Raise Closed if a player's link would change a closed game.
    """
    with transaction.atomic():
        game = lock_game(game)
        if game.changes.filter(request_key=request_key).exists():
            return game
        if game.deleted_at and not even_if_deleted:
            raise GameDeleted
        old, sheet = copy(game), sheet_of(game)
        outcome = decide(game, sheet)
        # Logged even when idle, or a late retry could write what someone has since undone.
        change = Change(game=game, request_key=request_key, status=Change.Status.NOTED)
        details = differences(old.details, game.details)
        is_renamed = game.rules_name != old.rules_name  # sheets are equal whatever their rules are called
        if outcome and (outcome.sheet != sheet or is_renamed or game.stopped != old.stopped or details):
            _require_permission(old, details)
            change.entry, change.while_closed = outcome.entry, old.is_closed
            if outcome.sheet:
                _store_sheet(change, old, sheet, outcome)
            if details and outcome.undoable:
                change.before["details"] = {name: old.details[name] for name in details}
                change.after["details"] = details
            game.closed, game.changed_at = old.is_closed, timezone.now()
            game.revision += 1
            game.save()
        change.save()
    return game


def _require_permission(game: Game, details: Collection[str]) -> None:
    """Raise Refused unless the acting link may change this game, and these of its details."""
    if game.is_closed and not permissions.is_owner():
        raise permissions.Closed
    if any(name in OWNERS_DETAILS for name in details):
        permissions.require_owner()


def _store_sheet(change: Change, old: Game, sheet: Sheet, outcome: Outcome) -> None:
    """Store an outcome's sheet, and give its unsaved change the patches that undo and redo it."""
    game, new = change.game, outcome.sheet or sheet
    if new.tie_break and not new.tie_winner:  # the change has ended the tie, as new card values can
        new = replace(new, tie_break=None)
    store_changes(game, sheet, new)
    change.before, change.after = make_patch(new, sheet), make_patch(sheet, new)
    if game.stopped != old.stopped:
        change.before["stopped"], change.after["stopped"] = old.stopped, game.stopped
    if outcome.usual_rules:
        change.before["usual_rules"], change.after["usual_rules"] = outcome.usual_rules
    if outcome.undoable:
        change.status = Change.Status.DONE
        game.changes.filter(status=Change.Status.UNDONE).update(status=Change.Status.DROPPED)


def lock_game(game: Game) -> Game:
    """Lock the game until the transaction ends, and return a fresh copy.

    On SQLite the transaction itself is the lock.
    """
    locked = Game.objects.select_for_update(no_key=True).filter(pk=game.pk).first()
    if locked is None:
        raise Refused(_("This group has been erased."))
    return locked

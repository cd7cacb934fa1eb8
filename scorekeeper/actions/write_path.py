"""The one way that a stored game changes."""

from collections.abc import Callable
from dataclasses import dataclass

from django.db import transaction
from django.utils import timezone

from scorekeeper.models import Change, Game
from scorekeeper.queries import sheet_of
from scorekeeper.rules.patches import make_patch
from scorekeeper.rules.refusals import Refused
from scorekeeper.rules.sheet import Sheet

from .storing import store_changes


class GameDeleted(Refused):
    """Raised for a change to a deleted game."""

    def __init__(self) -> None:
        super().__init__("This game has been deleted. Restore it to go on.")


@dataclass(frozen=True)
class Outcome:
    """What an action has decided, for `write` to store."""

    text: str  # for the log
    sheet: Sheet | None = None  # None when only the game's own fields were set
    undoable: bool = True


Decision = Callable[[Game, Sheet], Outcome | None]


def write(game: Game, request_key: str, decide: Decision, *, even_if_deleted: bool = False) -> Game:
    """Lock the game, let `decide` look at it, then store and log the outcome. Returns the game as it is now.

    `decide` may set fields on the game it is given, and returns None when there is nothing to do.
    A request key that is already in the log changes nothing, so any request can be sent again.
    """
    with transaction.atomic():
        game = lock_game(game)
        if game.changes.filter(request_key=request_key).exists():
            return game
        if game.deleted_at and not even_if_deleted:
            raise GameDeleted
        sheet, was_stopped = sheet_of(game), game.stopped
        outcome = decide(game, sheet)
        # Logged even when idle, or a late retry could write what someone has since undone.
        change = Change(game=game, request_key=request_key, status=Change.Status.NOTED)
        if outcome and (outcome.sheet != sheet or game.stopped != was_stopped):
            change.text = outcome.text
            if outcome.sheet:
                store_changes(game, sheet, outcome.sheet)
                change.before, change.after = (
                    make_patch(outcome.sheet, sheet),
                    make_patch(sheet, outcome.sheet),
                )
                if game.stopped != was_stopped:
                    change.before["stopped"], change.after["stopped"] = was_stopped, game.stopped
                if outcome.undoable:
                    change.status = Change.Status.DONE
                    game.changes.filter(status=Change.Status.UNDONE).update(status=Change.Status.DROPPED)
            game.revision += 1
            game.changed_at = timezone.now()
            game.save()
        change.save()
    return game


def lock_game(game: Game) -> Game:
    """Lock the game until the transaction ends, and return a fresh copy.

    On SQLite the transaction itself is the lock.
    """
    locked = Game.objects.select_for_update(no_key=True).filter(pk=game.pk).first()
    if locked is None:
        raise Refused("This game’s group has been erased.")
    return locked

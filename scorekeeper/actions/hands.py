"""Saving, correcting, undoing and redoing."""

from django.db import transaction
from django.utils.translation import gettext as _

from scorekeeper import permissions
from scorekeeper.log.entries import Kind, LogEntry, hand_saved, log_entry
from scorekeeper.models import Change, Game
from scorekeeper.queries import undo_and_redo
from scorekeeper.rules.patches import Patch, apply_patch
from scorekeeper.rules.refusals import Refused
from scorekeeper.rules.sheet import Sheet
from scorekeeper.rules.submissions import Submission, merge_submission

from .groups import lock_group
from .saved_rules import move_usual_rules, todays_name
from .write_path import GameDeleted, Outcome, write


def save_hand(game: Game, request_key: str, submission: Submission) -> Game:
    """Save or correct one hand's scores. Raise what `merge_submission` does, or Refused in a paused game."""

    def decide(game: Game, sheet: Sheet) -> Outcome:
        if game.stopped and submission.hand > sheet.hands_played:
            raise Refused(_("This game is paused. Resume it to score more hands."))
        merged = merge_submission(sheet, submission)
        game.stopped = game.stopped and not merged.finished
        return Outcome(hand_saved(sheet, merged, submission.hand), merged)

    return write(game, request_key, decide)


@transaction.atomic
def undo(game: Game, request_key: str, change_id: int) -> Game:
    """Take back the change that the page showed as the latest, never one made since."""
    lock_group(game.group)  # its usual rules may change

    def decide(game: Game, sheet: Sheet) -> Outcome | None:
        change = _get_change(game, change_id)
        if change.status != Change.Status.DONE:
            return None
        latest, _following = undo_and_redo(game)
        if latest and latest.id != change.pk:
            raise Refused(
                _("Nothing was undone, because there is a newer change. %(change)s.")
                % {"change": latest.description}
            )
        permissions.require_may_undo(change)
        _set_status(game, change, Change.Status.UNDONE)
        game.stopped = change.before.get("stopped", game.stopped)
        _move_details(game, change.after, change.before)
        restored = apply_patch(sheet, _move_rules_names(game, change, change.after, change.before))
        entry = log_entry(Kind.UNDONE, change=_what_was_undone(change, sheet, restored))
        return Outcome(entry, restored, undoable=False)

    return write(game, request_key, decide)


def _what_was_undone(change: Change, old: Sheet, new: Sheet) -> LogEntry:
    """Return the change's entry. A correction is told as it now runs, such as "Hand 2: Sam 37 → 73"."""
    scores = change.before["scores"]
    hands = {int(cell.partition(":")[0]) for cell in scores}
    is_correction = len(hands) == 1 and all(scores.values())
    return hand_saved(old, new, *hands) if is_correction else change.what_happened


def take_back(game: Game, saved_key: str) -> Game:
    """Undo the save with that request key or, if it has not arrived, see that it never counts."""
    game.proposals.filter(request_key=saved_key).update(waiting=False)
    game = write(game, saved_key, lambda game, sheet: None, even_if_deleted=True)
    change = game.changes.get(request_key=saved_key)
    return undo(game, f"undo {change.pk}", change.pk) if change.status == Change.Status.DONE else game


@transaction.atomic
def redo(game: Game, request_key: str, change_id: int) -> Game:
    """Bring back the undone change that the page showed, unless the game has changed since."""
    lock_group(game.group)  # its usual rules may change

    def decide(game: Game, sheet: Sheet) -> Outcome | None:
        change = _get_change(game, change_id)
        if change.status == Change.Status.DONE:
            return None
        _latest, following = undo_and_redo(game)
        if following is None or following.id != change.pk:
            raise Refused(_("Nothing was redone, because the game has changed since."))
        _set_status(game, change, Change.Status.DONE)
        redone = apply_patch(sheet, _move_rules_names(game, change, change.before, change.after))
        game.stopped = change.after.get("stopped", game.stopped) and not redone.finished
        _move_details(game, change.before, change.after)
        return Outcome(log_entry(Kind.REDONE, change=change.what_happened), redone, undoable=False)

    return write(game, request_key, decide)


def step_details(game: Game, request_key: str, change_id: int, step: str) -> Game:
    """Take the step "undo" or "redo" of a change of details alone, whatever else has come after it."""

    def decide(game: Game, sheet: Sheet) -> Outcome | None:
        change = game.changes.filter(pk=change_id).first()
        if change and (change.status == Change.Status.DROPPED) == (step == "undo"):
            return None
        if not change or change.details_step(game) != step:
            raise Refused(_("Nothing was changed, because there is a newer change."))
        if game.deleted_at and "deleted_at" not in change.before["details"]:
            raise GameDeleted
        game.set_details((change.before if step == "undo" else change.after)["details"])
        _set_status(game, change, Change.Status.DROPPED if step == "undo" else Change.Status.NOTED)
        kind = Kind.UNDONE if step == "undo" else Kind.REDONE
        return Outcome(log_entry(kind, change=change.what_happened), undoable=False)

    return write(game, request_key, decide, even_if_deleted=True)


def _move_details(game: Game, old: Patch, new: Patch) -> None:
    """Give the game the details of patch `new`, wherever it still has those of `old`."""
    standing = old.get("details", {}).items() & game.details.items()
    game.set_details({name: new["details"][name] for name, _value in standing})


def _move_rules_names(game: Game, change: Change, old: Patch, new: Patch) -> Patch:
    """Give the game's rules their name in patch `new`, and the group that patch's usual rules.

    A saved set may have been renamed since the change, so return `new` with the name that it has today.
    """
    group, then = game.group, change.made_at
    if "usual_rules" in new:
        old_name, new_name = (todays_name(group, patch["usual_rules"], then) for patch in (old, new))
        move_usual_rules(group, old_name, new_name, then)
    if "rules" not in new:
        return new
    rules, preset, name = new["rules"]
    game.rules_name = todays_name(group, name, then)
    return new | {"rules": [rules, preset, game.rules_name]}


def _get_change(game: Game, change_id: int) -> Change:
    """Return the game's undoable change with that id, or raise Refused."""
    change = game.changes.exclude(status=Change.Status.NOTED).filter(pk=change_id).first()
    if change is None:
        raise Refused(_("That change is not in this game’s log."))
    return change


def _set_status(game: Game, change: Change, status: Change.Status) -> None:
    game.changes.filter(pk=change.pk).update(status=status)

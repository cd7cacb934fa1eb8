"""Changing a game's rules, and pausing, deleting and labelling it."""

from dataclasses import replace
from datetime import date

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from scorekeeper.log.entries import Kind, details_changed, log_entry, rules_chosen
from scorekeeper.models import Game, Group
from scorekeeper.queries import rule_choices
from scorekeeper.rules.game_rules import at_usual_length, change_rules, with_length
from scorekeeper.rules.house_rules import HouseRules
from scorekeeper.rules.refusals import Refused
from scorekeeper.rules.sheet import Sheet

from .groups import lock_group
from .saved_rules import ensure_rules_saved
from .write_path import Outcome, write


@transaction.atomic
def set_rules(
    game: Game, request_key: str, rules: HouseRules, hands: int | None = None, *, recount: bool = True
) -> Game:
    """Give a game other rules, and perhaps another length. `change_rules` explains `recount`.

    Unless the game is over, the group's next game starts with these rules too, at their usual length.
    """
    group = lock_group(game.group)

    def decide(game: Game, sheet: Sheet) -> Outcome | None:
        saved = ensure_rules_saved(group, at_usual_length(sheet, rules, rule_choices(group)))
        named = replace(rules, preset=saved.preset, saved_as=saved.saved_as)
        changed = change_rules(sheet, with_length(sheet, named, hands or rules.hands), recount=recount)
        if changed == sheet and changed.rules.saved_as == sheet.rules.saved_as:
            return None
        game.rules_name, game.stopped = changed.rules.saved_as, game.stopped and not changed.finished
        if sheet.finished or saved.name == group.rules_name:
            return Outcome(rules_chosen(changed.rules), changed)
        Group.objects.filter(pk=group.pk).update(rules_name=saved.name)
        return Outcome(rules_chosen(changed.rules), changed, usual_rules=(group.rules_name, saved.name))

    return write(game, request_key, decide)


def set_hands(game: Game, request_key: str, hands: int) -> Game:
    """Cut a game short, or make it longer. The group's own rules stay as they are."""

    def decide(game: Game, sheet: Sheet) -> Outcome:
        changed = change_rules(sheet, with_length(sheet, sheet.rules, hands))
        game.stopped = game.stopped and not changed.finished
        return Outcome(log_entry(Kind.LENGTH, hands=hands), changed)

    return write(game, request_key, decide)


def set_stopped(game: Game, request_key: str, stopped: bool) -> Game:
    """Pause an unfinished game, or resume it. Either can be undone."""

    def decide(game: Game, sheet: Sheet) -> Outcome | None:
        if game.stopped == stopped:
            return None
        if stopped and sheet.finished:
            raise Refused(_("This game is already over."))
        game.stopped = stopped
        return Outcome(log_entry(Kind.PAUSED if stopped else Kind.RESUMED), sheet)

    return write(game, request_key, decide)


def set_deleted(game: Game, request_key: str, deleted: bool) -> Game:
    """Mark a game as deleted, or restore it. Its rows stay."""

    def decide(game: Game, sheet: Sheet) -> Outcome | None:
        if bool(game.deleted_at) == deleted:
            return None
        game.deleted_at = timezone.now() if deleted else None
        return Outcome(log_entry(Kind.DELETED if deleted else Kind.RESTORED))

    return write(game, request_key, decide, even_if_deleted=True)


def set_left_out(game: Game, request_key: str, left_out: bool) -> Game:
    """Leave a finished game out of the statistics, or count it again."""

    def decide(game: Game, sheet: Sheet) -> Outcome | None:
        if game.left_out == left_out:
            return None
        if left_out and not sheet.finished:
            raise Refused(_("This game is not over, so the statistics do not count it yet."))
        game.left_out = left_out
        return Outcome(log_entry(Kind.LEFT_OUT if left_out else Kind.COUNTED_AGAIN))

    return write(game, request_key, decide)


def set_details(game: Game, request_key: str, title: str, note: str, played_on: date) -> Game:
    """Set a game's title, note and date."""

    def decide(game: Game, sheet: Sheet) -> Outcome | None:
        old = game.details
        game.title, game.note, game.played_on = title, note, played_on
        return Outcome(details_changed(old, game.details)) if game.details != old else None

    return write(game, request_key, decide)

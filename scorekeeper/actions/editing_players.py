"""Changing a player's names, chip and hiding, and undoing that."""

from collections.abc import Sequence
from typing import Any
from uuid import UUID

from django.db import IntegrityError, transaction
from django.db.models import F
from django.utils.translation import gettext as _

from scorekeeper import permissions
from scorekeeper.log.entries import Kind, log_entry
from scorekeeper.models import Game, Group, GroupChange, Player
from scorekeeper.rules.chips import Chip, check_colour, clean_mark, new_chip
from scorekeeper.rules.names import MAX_SHORT_NAME, clean_name, clean_text, name_key
from scorekeeper.rules.patches import differences
from scorekeeper.rules.refusals import Refused

from .groups import lock_group, log_change

_EDITED = ("name", "short_name", "hidden", "unranked", "colour", "mark")


@transaction.atomic
def edit_player(
    player: Player,
    name: str,
    short_name: str,
    hidden: bool,
    chip: Chip | None = None,
    unranked: bool | None = None,
) -> None:
    """Change a player's names, chip and hiding, and log it. Without `chip` or `unranked` they keep theirs.

    Raise Refused if another player has the name or the mark.
    """
    name, short_name = clean_name(name), clean_text(short_name, "A short name", MAX_SHORT_NAME)
    group = lock_group(player.group)
    player, others = locked_player(group, player.uid), list(group.players.exclude(pk=player.pk))
    if short_name != player.short_name:
        _check_short_name(short_name, others)
    chip = chip or player.chip
    old, new = fields_of(player), {"name": name, "short_name": short_name, "hidden": hidden}
    new |= {
        "colour": check_colour(chip.colour),
        "mark": _choose_mark(player, name, clean_mark(chip.mark), others),
    }
    new["unranked"] = player.unranked if unranked is None else unranked
    if after := differences(old, new):
        _store_fields(player, after)
        before = {field: old[field] for field in after}
        entry = log_entry(Kind.PLAYER_EDITED, name=player.name, old=before, new=after)
        log_change(group, GroupChange.Kind.EDIT, entry, before, after, player.uid)


def undo_edit(change: GroupChange) -> None:
    """Give a player what they had before an edit, or raise Refused. The caller holds the group's lock."""
    player = locked_player(change.group, change.player)
    if not change.after.items() <= fields_of(player).items():
        raise Refused(_("There is a newer change to %(name)s. Undo that first.") % {"name": player.name})
    others, before = list(change.group.players.exclude(pk=player.pk)), dict(change.before)
    if "mark" in before:
        before["mark"] = free_mark(before["mark"], before.get("name", player.name), others)
    _store_fields(player, before)


def locked_player(group: Group, uid: UUID | None) -> Player:
    """Return a fresh copy of a player of a group that is locked, or raise Refused."""
    if uid and (player := group.players.filter(uid=uid).first()):
        return player
    raise Refused(_("That player has been merged or deleted since."))


def fields_of(player: Player) -> dict[str, Any]:
    """Return all that can be edited about a player, as JSON."""
    return {field: getattr(player, field) for field in _EDITED}


def free_mark(mark: str, name: str, others: Sequence[Player]) -> str:
    """Return the mark, or a new one for that name if another player has taken it."""
    is_taken = any(other.mark.lower() == mark.lower() for other in others)
    return new_chip(name, [other.chip for other in others]).mark if is_taken else mark


def _store_fields(player: Player, fields: dict[str, Any]) -> None:
    """Change some of a player's fields. Raise Refused if this link may not, or if the name is taken."""
    bump_game_revisions(player)
    if not permissions.may_edit_player(player):
        problem = _("%(name)s is in a game that has closed, so only the group’s owner can make this change.")
        raise Refused(problem % {"name": player.name})
    if "unranked" in fields:
        permissions.require_owner()
    name = fields.get("name", player.name)
    try:
        with transaction.atomic():
            Player.objects.filter(pk=player.pk).update(**fields, name_key=name_key(name))
    except IntegrityError:
        problem = _("There is already a player called %(name)s. If they are one person, merge them.")
        raise Refused(problem % {"name": name}) from None


def _check_short_name(short_name: str, others: Sequence[Player]) -> None:
    """Raise Refused if the short name is another player's name."""
    for other in others:
        if name_key(short_name) == other.name_key:
            problem = _("Another player is called %(name)s. Choose a different short name.")
            raise Refused(problem % {"name": other.name})


def _choose_mark(player: Player, name: str, mark: str, others: Sequence[Player]) -> str:
    """Return the mark for a player who is now called `name`. Raise Refused if another player has it.

    An empty mark, or an initial of the old name, is made anew.
    """
    old_initial, new_initial = (new_chip(each, []).mark for each in (player.name, name))
    outdated = mark == player.mark and mark.startswith(old_initial) and old_initial != new_initial
    if outdated or not mark:
        return new_chip(name, [other.chip for other in others]).mark
    for other in others:
        if other.mark.lower() == mark.lower():
            problem = _("%(name)s already has the symbol %(symbol)s. Choose another.")
            raise Refused(problem % {"name": other.name, "symbol": other.mark})
    return mark


def bump_game_revisions(player: Player) -> None:
    """Raise the revision of each of the player's games, so that open pages redraw. This also locks them."""
    Game.objects.filter(seats__player=player).update(revision=F("revision") + 1)

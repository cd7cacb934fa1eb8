"""Undoing a change to a group's players, seasons or saved rule sets."""

from collections.abc import Callable

from django.db import transaction
from django.utils import timezone

from scorekeeper.models import GroupChange

from .editing_players import undo_edit
from .groups import lock_group
from .removing_players import undo_removal
from .saved_rules import undo_rules_change
from .seasons import undo_season_change

_UNDOERS: dict[str, Callable[[GroupChange], None]] = {
    GroupChange.Kind.EDIT: undo_edit,
    GroupChange.Kind.MERGE: undo_removal,
    GroupChange.Kind.DELETE: undo_removal,
    GroupChange.Kind.SEASON: undo_season_change,
    GroupChange.Kind.RULES: undo_rules_change,
}


@transaction.atomic
def undo_group_change(change: GroupChange) -> None:
    """Undo a change, or raise Refused. It is safe to repeat."""
    group = lock_group(change.group)
    if group.group_changes.filter(pk=change.pk, undone_at=None).update(undone_at=timezone.now()):
        _UNDOERS[change.kind](change)

"""Who may change what. `access` says which link a request came by, and the write paths ask here.

Outside a request, as in a command, the role is the owner's.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from datetime import timedelta

from django.utils import timezone
from django.utils.translation import gettext as _

from scorekeeper.models import Change, Player, Role
from scorekeeper.models.game import closed_games
from scorekeeper.rules.refusals import Refused

_UNDO_FOR = timedelta(days=30)
_role: ContextVar[str] = ContextVar("role", default=Role.OWNER)


class Closed(Refused):
    """Raised when a player's link tries to change a closed game."""

    def __init__(self) -> None:
        super().__init__(_("This game has closed, so only the group’s owner can change it."))


@contextmanager
def acting_as(role: str) -> Iterator[None]:
    """Make every write in the block as a link of that role."""
    token = _role.set(role)
    try:
        yield
    finally:
        _role.reset(token)


def current_role() -> str:
    return _role.get()


def is_owner() -> bool:
    return current_role() == Role.OWNER


def require_owner() -> None:
    """Raise Refused unless the owner is acting."""
    if not is_owner():
        raise Refused(_("Only the group’s owner can do that."))


def require_may_undo(change: Change) -> None:
    """Raise Refused if a player's link would undo an old change. An unfinished game never closes."""
    if change.made_at < timezone.now() - _UNDO_FOR and not is_owner():
        raise Refused(
            _("That was over %(days)s days ago, so only the group’s owner can undo it.")
            % {"days": _UNDO_FOR.days}
        )


def may_edit_player(player: Player) -> bool:
    """Return whether the acting link may change a player. A player's link may until they have a history."""
    return is_owner() or not closed_games().filter(seats__player=player).exists()

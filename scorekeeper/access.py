"""From the key in an address to a group and a role. Every view is `public` or requires a link."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import wraps
from typing import Any, TypeVar
from uuid import UUID

from django.core.exceptions import PermissionDenied
from django.http import Http404, HttpRequest, HttpResponseBase
from django.shortcuts import get_object_or_404, redirect
from django.urls import reverse

from scorekeeper.models import Game, Group, Link, Role
from scorekeeper.permissions import acting_as

View = Callable[..., HttpResponseBase]
AnyView = TypeVar("AnyView", bound=View)

# The routes that serve a game with only its totals. Every other redirects to that game's page.
_ROUTES_WITHOUT_HANDS = {
    *("past_game", "correct_past_game", "game_details", "log", "step", "delete", "restore", "game_events"),
    *("game_files", "game_export", "game_csv", "game_xlsx", "leave_out", "count_again", "tie_break"),
    *("game_guide", "game_practice", "game_wilds", "game_counter", "game_meld"),
}


class LinkReplaced(Exception):
    """Raised for a link that has been replaced."""

    def __init__(self, link: Link) -> None:
        super().__init__()
        self.link = link


class LinkTooWeak(PermissionDenied):
    """Raised when a link's role does not allow the request."""

    def __init__(self, role: str) -> None:
        super().__init__()
        self.role = role


class UnknownGame(Http404):
    """Raised for a uid that the group has no game under. A phone may hold that game."""


@dataclass(frozen=True)
class Access:
    """What one live link lets a request see and do."""

    link: Link

    @property
    def key(self) -> str:
        return self.link.key

    @property
    def group(self) -> Group:
        return self.link.group

    @property
    def is_owner(self) -> bool:
        return self.link.role == Role.OWNER

    @property
    def can_score(self) -> bool:
        return self.link.role in (Role.OWNER, Role.PLAYER)

    @property
    def sees_group(self) -> bool:
        """Whether the link reaches the whole group, and not just one game."""
        return self.link.game_id is None

    def game(self, game_id: int | UUID) -> Game:
        """Return a game that this link reaches, deleted or not, by its number or its uid."""
        games = self.group.games if self.sees_group else self.group.games.filter(pk=self.link.game_id or 0)
        game = games.filter(**{"uid" if isinstance(game_id, UUID) else "pk": game_id}).first()
        if game is None:
            raise UnknownGame if self.can_score and isinstance(game_id, UUID) else Http404
        if game.deleted_at and not self.can_score:
            game.title = game.note = ""  # so that no page can show a watcher these
        return game

    def may_change(self, game: Game) -> bool:
        """Return whether pages should offer this link to change the game. The write path enforces it."""
        return self.is_owner or (self.can_score and not game.is_closed)

    def require_owner(self) -> None:
        """Raise LinkTooWeak unless this is the owner's link."""
        if not self.is_owner:
            raise LinkTooWeak(self.link.role)

    def url(self, name: str, *args: object) -> str:
        """Return the path of the named route under this link's key."""
        return reverse(name, args=[self.key, *args])


def access_for_key(key: str) -> Access:
    """Return the access that a key gives. Raise Http404 if it is unknown, or LinkReplaced."""
    link = get_object_or_404(Link.objects.select_related("group"), key=key)
    if link.revoked_at:
        raise LinkReplaced(link)
    return Access(link)


def public(view: AnyView) -> AnyView:
    """Mark a view that needs no key. The mark lets a test find any view that was forgotten."""
    view.policy = "public"  # type: ignore[attr-defined]
    return view


def owner_required(view: View) -> View:
    """Let only the owner's link in. The view gets `access` in place of `key`, and `game` for `game_id`."""
    return _require_link(view, "owner_required", lambda access: access.is_owner)


def player_required(view: View) -> View:
    """Let the owner's and the player's link in, as `owner_required` does."""
    return _require_link(view, "player_required", lambda access: access.can_score)


def group_watcher_required(view: View) -> View:
    """Let any link to the whole group in, as `owner_required` does. A watch link may only read."""
    return _require_link(view, "group_watcher_required", lambda access: access.sees_group)


def watcher_required(view: View) -> View:
    """Let any link in, even one game's watch link, as `owner_required` does. A watch link may only read."""
    return _require_link(view, "watcher_required", lambda access: True)


def allow_unsent_game(view: AnyView) -> AnyView:
    """Mark a page that opens for a game which only a phone has. Its view gets None for `game`."""
    view.allow_unsent_game = True  # type: ignore[attr-defined]
    return view


def _find_game(view: View, request: HttpRequest, access: Access, game_id: int | UUID) -> Game | None:
    """Return the game, or None if the group lacks it and the view allows an unsent one."""
    try:
        return access.game(game_id)
    except UnknownGame:
        if getattr(view, "allow_unsent_game", False) and request.method == "GET" and not from_script(request):
            return None
        raise


def from_script(request: HttpRequest) -> bool:
    """Return whether a page's script sent this request, and so wants data and not a whole page."""
    return "HX-Request" in request.headers or wants_json(request)


def wants_json(request: HttpRequest) -> bool:
    return request.headers.get("Accept") == "application/json"


def _needs_hands(request: HttpRequest) -> bool:
    """Return whether the requested page is about hands, which a past game with only totals lacks."""
    return not request.resolver_match or request.resolver_match.url_name not in _ROUTES_WITHOUT_HANDS


def _require_link(view: View, policy: str, admits: Callable[[Access], bool]) -> View:
    """Wrap a view so that it looks up its key and game, and refuses a link that `admits` does not pass."""

    @wraps(view)
    def checked_view(request: HttpRequest, key: str, **arguments: Any) -> HttpResponseBase:
        access = access_for_key(key)
        if "game_id" in arguments:
            arguments["game"] = _find_game(view, request, access, arguments.pop("game_id"))
        if not admits(access) or not (access.can_score or request.method in ("GET", "HEAD")):
            raise LinkTooWeak(access.link.role)
        request.access = access  # type: ignore[attr-defined]
        if (game := arguments.get("game")) and game.totals_only and _needs_hands(request):
            return redirect("past_game", access.key, game.pk)
        with acting_as(access.link.role):
            return view(request, access, **arguments)

    checked_view.policy = policy  # type: ignore[attr-defined]
    return checked_view


def access_of(request: HttpRequest) -> Access | None:
    """Return the access that the request was let in with, or None if it has not been."""
    return getattr(request, "access", None)

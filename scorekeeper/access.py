"""From the key in an address to a group and a role. Every view carries one of these policies."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import wraps
from typing import Any, TypeVar
from uuid import UUID

from django.core.exceptions import PermissionDenied
from django.http import Http404, HttpRequest, HttpResponseBase
from django.shortcuts import get_object_or_404
from django.urls import reverse

from scorekeeper.models import Game, Group, Link

View = Callable[..., HttpResponseBase]
AnyView = TypeVar("AnyView", bound=View)


class LinkReplaced(Exception):
    """The key once worked."""


class UnknownGame(Http404):
    """Raised for a uid that the group has no game under. A phone may hold that game."""


@dataclass(frozen=True)
class Access:
    link: Link

    @property
    def key(self) -> str:
        return self.link.key

    @property
    def group(self) -> Group:
        return self.link.group

    @property
    def can_score(self) -> bool:
        return self.link.game_id is None

    def game(self, game_id: int | UUID) -> Game:
        """Return a game that this link reaches, deleted or not, by its number or its uid."""
        games = self.group.games if self.can_score else self.group.games.filter(pk=self.link.game_id or 0)
        game = games.filter(**{"uid" if isinstance(game_id, UUID) else "pk": game_id}).first()
        if game is None:
            raise UnknownGame if self.can_score and isinstance(game_id, UUID) else Http404
        return game

    def url(self, name: str, *args: object) -> str:
        return reverse(name, args=[self.key, *args])


def open_link(key: str) -> Access:
    link = get_object_or_404(Link.objects.select_related("group"), key=key)
    if link.revoked_at:
        raise LinkReplaced
    return Access(link)


def public(view: AnyView) -> AnyView:
    """Needs no key, and shows nothing of any group's."""
    view.policy = "public"  # type: ignore[attr-defined]
    return view


def scorers(view: View) -> View:
    """The view gets `access` in place of the key, and `game` in place of a game's id."""
    return _keyed(view, "scorers")


def watchers(view: View) -> View:
    """Like `scorers`, but a watch link will do."""
    return _keyed(view, "watchers")


def unsent_too(view: AnyView) -> AnyView:
    """Let a page be drawn for a game that only a phone has. It gets a stand-in, whose `pk` is the uid."""
    view.unsent_too = True  # type: ignore[attr-defined]
    return view


def _game_for(view: View, request: HttpRequest, access: Access, game_id: int | UUID) -> Game:
    try:
        return access.game(game_id)
    except UnknownGame:
        if getattr(view, "unsent_too", False) and request.method == "GET" and not from_script(request):
            return Game(pk=str(game_id), uid=str(game_id), group=access.group)
        raise


def from_script(request: HttpRequest) -> bool:
    return "HX-Request" in request.headers or request.headers.get("Accept") == "application/json"


def _keyed(view: View, policy: str) -> View:
    @wraps(view)
    def guarded(request: HttpRequest, key: str, **arguments: Any) -> HttpResponseBase:
        access = open_link(key)
        if "game_id" in arguments:
            arguments["game"] = _game_for(view, request, access, arguments.pop("game_id"))
        if not access.can_score and (policy == "scorers" or request.method not in ("GET", "HEAD")):
            raise PermissionDenied
        request.access = access  # type: ignore[attr-defined]
        return view(request, access, **arguments)

    guarded.policy = policy  # type: ignore[attr-defined]
    return guarded


def access_of(request: HttpRequest) -> Access | None:
    """What the request's key opened, once a view's policy has let it in."""
    return getattr(request, "access", None)

"""Inviting other phones, and replacing links."""

from dataclasses import dataclass
from io import BytesIO

import segno
from django.conf import settings
from django.contrib import messages
from django.core.exceptions import BadRequest
from django.http import HttpRequest, HttpResponse
from django.http.request import split_domain_port
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.safestring import SafeString, mark_safe
from django.views.decorators.http import require_http_methods, require_safe

from scorekeeper.access import Access, LinkReplaced, player_required, watcher_required
from scorekeeper.actions.groups import replace_link
from scorekeeper.addresses import is_loopback, phone_hosts
from scorekeeper.keys import is_key
from scorekeeper.models import Game, Role
from scorekeeper.queries import group_key, watch_key

from .cookies import browser_id, remember_group

# What a link is for, as `?for=` names it.
SCORING, WATCHING_GAME, WATCHING_GROUP, OWNING = "scoring", "watching", "following", "owning"
_ROLES = {SCORING: Role.PLAYER, WATCHING_GROUP: Role.WATCHER, OWNING: Role.OWNER}


@dataclass(frozen=True)
class Invitation:
    origins: list[str]  # the likeliest first
    reachable: bool  # from another phone
    path: str
    key: str

    @property
    def origin(self) -> str:
        return self.origins[0]

    @property
    def url(self) -> str:
        return self.origin + self.path

    @property
    def qr_code(self) -> SafeString:
        code = segno.make(self.url, micro=False)
        return mark_safe(code.svg_inline(omitsize=True, light="#fff", svgclass=None, lineclass=None))


@player_required
@require_http_methods(["GET", "HEAD", "POST"])
def share_group(request: HttpRequest, access: Access) -> HttpResponse:
    return _share(request, access, None)


@watcher_required
@require_http_methods(["GET", "HEAD", "POST"])
def share_game(request: HttpRequest, access: Access, game: Game) -> HttpResponse:
    return _share(request, access, game)


@player_required
@require_safe
def game_qr_code(request: HttpRequest, access: Access, game: Game) -> HttpResponse:
    """Draw the player's link to one table, for the group's page."""
    invitation, image = _invitation(request, group_key(access.group, Role.PLAYER), game), BytesIO()
    segno.make(invitation.url, micro=False).save(image, kind="svg", omitsize=True, light="#fff")
    return HttpResponse(image.getvalue(), content_type="image/svg+xml")


def _share(request: HttpRequest, access: Access, game: Game | None) -> HttpResponse:
    if request.method == "POST":
        return _replace(request, access, game)
    offered = _offered(access, game)
    purpose = asked if (asked := request.GET.get("for")) in offered else offered[0]
    key = watch_key(game) if game and purpose == WATCHING_GAME else group_key(access.group, _ROLES[purpose])
    context = {
        "game": game,
        "tab": "more",
        "purpose": purpose,
        "offered": offered,
        "invitation": _invitation(request, key, None if purpose == WATCHING_GROUP else game),
    }
    response = render(request, "sharing/game.html" if game else "sharing/group.html", context)
    remember_group(request, response, access)
    return response


def _offered(access: Access, game: Game | None) -> list[str]:
    """Return what this link may pass on, which is nothing stronger than itself. The first is shown first."""
    allowed = {
        SCORING: access.can_score,
        WATCHING_GAME: game is not None,
        WATCHING_GROUP: access.sees_group,
        OWNING: access.is_owner,
    }
    return [purpose for purpose in allowed if allowed[purpose]]


def _replace(request: HttpRequest, access: Access, game: Game | None) -> HttpResponse:
    """Replace the link that the page showed. A repeat finds it replaced, and shows the same new link."""
    access.require_owner()
    key = request.POST.get("old", "")
    old = access.group.links.filter(key=key).first() if is_key(key) else None
    if old is None:
        raise BadRequest("The form came without the link to replace. Reload the page and try again.")
    new = replace_link(access.group, key, browser_id(request))
    if old == access.link:
        if new is None:
            raise LinkReplaced(old)
        access = Access(new)
    messages.success(request, "The old link no longer works. This is the new one.")
    purpose = WATCHING_GAME if old.game_id else next(name for name in _ROLES if _ROLES[name] == old.role)
    page = access.url("share", game.pk) if game else access.url("group_share")
    response = redirect(f"{page}?for={purpose}")
    remember_group(request, response, access)
    return response


def _invitation(request: HttpRequest, key: str, game: Game | None) -> Invitation:
    path = reverse("game", args=[key, game.pk]) if game else reverse("group", args=[key])
    return Invitation(*_origins(request), path, key)


def _origins(request: HttpRequest) -> tuple[list[str], bool]:
    """Return where another phone should go, and whether it can get there."""
    if settings.KINGS_PUBLIC_URL:
        return [settings.KINGS_PUBLIC_URL.rstrip("/")], True
    own, port = split_domain_port(request.get_host())
    hosts = phone_hosts(settings.KINGS_HOST) if is_loopback(own) or own == "0.0.0.0" else [own]
    return [f"{request.scheme}://{host}{':' + port if port else ''}" for host in hosts or [own]], bool(hosts)

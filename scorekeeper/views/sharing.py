"""Inviting other phones, and replacing links."""

from dataclasses import dataclass

import segno
from django.conf import settings
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.http.request import split_domain_port
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.safestring import SafeString, mark_safe
from django.views.decorators.http import require_http_methods

from scorekeeper.access import Access, LinkReplaced, scorers, watchers
from scorekeeper.actions.groups import replace_link
from scorekeeper.addresses import is_loopback, phone_hosts
from scorekeeper.models import Game
from scorekeeper.queries import watch_key

from .memory import remember_group


@dataclass(frozen=True)
class Invitation:
    origins: list[str]  # the likeliest first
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


@scorers
@require_http_methods(["GET", "HEAD", "POST"])
def share_group(request: HttpRequest, access: Access) -> HttpResponse:
    if request.method == "POST":
        return _replace_scoring_link(request, access, "group_share")
    origins, reachable = _origins(request)
    invitation = Invitation(origins, access.url("group"), access.key)
    context = {"tab": "more", "invitation": invitation, "reachable": reachable}
    return render(request, "group/share.html", context)


@watchers
@require_http_methods(["GET", "HEAD", "POST"])
def share_game(request: HttpRequest, access: Access, game: Game) -> HttpResponse:
    watching = not access.can_score or request.GET.get("for") == "watching"
    if request.method == "POST" and watching:
        if replace_link(access.group, _posted_key(request), game):
            messages.success(request, "The old watch link no longer works. This is the new one.")
        return redirect(access.url("share", game.pk) + "?for=watching")
    if request.method == "POST":
        return _replace_scoring_link(request, access, "share", game.pk)
    origins, reachable = _origins(request)
    key = watch_key(game) if watching else access.key
    context = {
        "game": game,
        "tab": "more",
        "watching": watching,
        "invitation": Invitation(origins, reverse("game", args=[key, game.pk]), key),
        "reachable": reachable,
    }
    return render(request, "game/share.html", context)


def _posted_key(request: HttpRequest) -> str:
    key = request.POST.get("old", "")
    return key if key.isprintable() else ""


def _replace_scoring_link(request: HttpRequest, access: Access, page: str, *args: int) -> HttpResponse:
    link = replace_link(access.group, access.key)
    if link is None:
        raise LinkReplaced
    messages.success(request, "The old link no longer works. Share this one with everyone who keeps score.")
    response = redirect(page, link.key, *args)
    remember_group(request, response, Access(link))
    return response


def _origins(request: HttpRequest) -> tuple[list[str], bool]:
    """Return where another phone should go, and whether it can get there."""
    if settings.KINGS_PUBLIC_URL:
        return [settings.KINGS_PUBLIC_URL.rstrip("/")], True
    own, port = split_domain_port(request.get_host())
    hosts = phone_hosts(settings.KINGS_HOST) if is_loopback(own) or own == "0.0.0.0" else [own]
    return [f"{request.scheme}://{host}{':' + port if port else ''}" for host in hosts or [own]], bool(hosts)

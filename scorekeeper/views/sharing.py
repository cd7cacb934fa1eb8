"""Inviting other phones, and replacing links."""

from collections.abc import Callable
from dataclasses import dataclass
from io import BytesIO

import segno
from django.conf import settings
from django.contrib import messages
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.http.request import split_domain_port
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_safe

from scorekeeper.access import Access, LinkReplaced, from_script, player_required, watcher_required
from scorekeeper.actions.groups import replace_link
from scorekeeper.addresses import is_loopback, phone_hosts
from scorekeeper.forms.hidden_fields import cleaned_data_or_400
from scorekeeper.forms.sharing import PurposeForm, ReplaceLinkForm
from scorekeeper.models import Game, Link, Role
from scorekeeper.queries import group_key, replacement_link, watch_key

from . import cookies
from .errors import error_response
from .tables.display import display_address

# What a link is for, as `?for=` names it.
SCORING, WATCHING_GAME, WATCHING_GROUP, OWNING = "scoring", "watching", "following", "owning"
_ROLE_FOR_PURPOSE = {SCORING: Role.PLAYER, WATCHING_GROUP: Role.WATCHER, OWNING: Role.OWNER}


@dataclass(frozen=True)
class Invitation:
    """One link as the Share page shows it: an address, a code to type and a QR code."""

    origins: list[str]  # the likeliest first
    reachable: bool  # from another phone
    path: str
    key: str

    @property
    def origin(self) -> str:
        """The scheme, host and port that another phone is likeliest to reach."""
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
    """Show a link to the group, or replace one."""
    return _share_page(request, access, None)


@watcher_required
@require_http_methods(["GET", "HEAD", "POST"])
def share_game(request: HttpRequest, access: Access, game: Game) -> HttpResponse:
    """Show a link that opens this game, or replace one."""
    return _share_page(request, access, game)


@player_required
@require_safe
def game_qr_code(request: HttpRequest, access: Access, game: Game) -> HttpResponse:
    """Draw the player's link to one table, for the group's page."""
    invitation, image = _invitation(request, group_key(access.group, Role.PLAYER), game), BytesIO()
    segno.make(invitation.url, micro=False).save(image, kind="svg", omitsize=True, light="#fff")
    return HttpResponse(image.getvalue(), content_type="image/svg+xml")


def _share_page(request: HttpRequest, access: Access, game: Game | None) -> HttpResponse:
    """Show the link that `?for=` asks for, if this link may pass it on. A POST replaces a link."""
    if request.method == "POST":
        return _replace_link(request, access, game)
    offered = _offered_purposes(access, game)
    purpose = PurposeForm(request.GET, offered).purpose
    key = (
        watch_key(game)
        if game and purpose == WATCHING_GAME
        else group_key(access.group, _ROLE_FOR_PURPOSE[purpose])
    )
    context = {
        "game": game,
        "tab": "more",
        "purpose": purpose,
        "offered": offered,
        "subject": _("%(group)s: the owner’s link to Kings") % {"group": access.group.display_name},
        "display": game and display_address(access, game),
        "invitation": _invitation(request, key, None if purpose in (WATCHING_GROUP, OWNING) else game),
    }
    response = render(request, "sharing/game.html" if game else "sharing/group.html", context)
    cookies.remember_group(request, response, access)
    return response


def _offered_purposes(access: Access, game: Game | None) -> list[str]:
    """Return what this link may pass on, which is nothing stronger than itself. The first is shown first."""
    allowed = {
        SCORING: access.can_score,
        WATCHING_GROUP: access.sees_group,
        WATCHING_GAME: game is not None,
        OWNING: access.is_owner,
    }
    return [purpose for purpose in allowed if allowed[purpose]]


def _replace_link(request: HttpRequest, access: Access, game: Game | None) -> HttpResponse:
    """Replace the link that the page showed. A repeat finds it replaced, and shows the same new link."""
    access.require_owner()
    old = cleaned_data_or_400(ReplaceLinkForm(request.POST, access.group))["old"]
    new = replace_link(access.group, old.key, cookies.browser_id(request))
    if old == access.link:
        if new is None:
            raise LinkReplaced(old)
        access = Access(new)
    messages.success(request, _("The old link no longer works. This is the new one."))
    purpose = (
        WATCHING_GAME
        if old.game_id
        else next(name for name in _ROLE_FOR_PURPOSE if _ROLE_FOR_PURPOSE[name] == old.role)
    )
    page = access.url("share", game.pk) if game else access.url("group_share")
    response = redirect(f"{page}?for={purpose}")
    cookies.remember_group(request, response, access)
    return response


def _invitation(request: HttpRequest, key: str, game: Game | None) -> Invitation:
    """Return the invitation to a game under that key, or to the group if there is no game."""
    path = reverse("game", args=[key, game.pk]) if game else reverse("group", args=[key])
    return Invitation(*_origins(request), path, key)


def _origins(request: HttpRequest) -> tuple[list[str], bool]:
    """Return where another phone should go, and whether it can get there."""
    if settings.KINGS_PUBLIC_URL:
        return [settings.KINGS_PUBLIC_URL.rstrip("/")], True
    own, port = split_domain_port(request.get_host())
    hosts = phone_hosts(settings.KINGS_HOST) if is_loopback(own) or own == "0.0.0.0" else [own]
    return [f"{request.scheme}://{host}{':' + port if port else ''}" for host in hosts or [own]], bool(hosts)


class ReplacedLinkMiddleware:
    """Middleware that answers for a key which has been replaced.

    The browser that replaced an owner's link may have missed the answer, which held the only copy of the new
    one. So that browser alone is led on to the new link.
    """

    def __init__(self, get_response: Callable[[HttpRequest], HttpResponseBase]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponseBase:
        return self.get_response(request)

    def process_exception(self, request: HttpRequest, exception: Exception) -> HttpResponse | None:
        if not isinstance(exception, LinkReplaced):
            return None
        old = exception.link
        new = None if from_script(request) else replacement_link(old, cookies.browser_id(request))
        if new and _missed_the_answer(request, old, new):
            asked = f"{request.path}?for={OWNING}" if request.method == "POST" else request.get_full_path()
            response = redirect(f"/g/{new.key}/{asked.split('/', 3)[3]}")
            cookies.remember_group(request, response, Access(new))
            return response
        if new:
            text = _("This link has been replaced. The new one is on the home page.")
        else:
            text = _("This link has been replaced. Ask someone at the table for the new one.")
        return error_response(request, 410, _("This link no longer works"), text)


def _missed_the_answer(request: HttpRequest, old: Link, new: Link) -> bool:
    """Return whether this request repeats the replacement, or comes from a browser that lacks the new key."""
    if request.method == "POST":
        form = ReplaceLinkForm(request.POST, old.group)
        return form.is_valid() and form.cleaned_data["old"] == old
    return new.key not in cookies.remembered_keys(request)

"""What a browser's cookies remember: its groups, and which player it is in each."""

import re
from hashlib import sha256

from django.conf import settings
from django.http import HttpRequest, HttpResponseBase

from scorekeeper.access import Access
from scorekeeper.models import Group, Link, Role
from scorekeeper.queries import current_player_id, replacement_link

MAX_REMEMBERED = 50
_GROUPS, _PLAYERS = "kings_groups", "kings_me"
_LONGEST_BROWSERS_ALLOW = 400 * 24 * 60 * 60


def known_keys(request: HttpRequest) -> list[str]:
    """Most recently used first."""
    return re.findall(r"[a-z0-9-]{24}", request.COOKIES.get(_GROUPS, ""))[:MAX_REMEMBERED]


def known_links(request: HttpRequest) -> list[Link]:
    """Return the strongest live link that this browser has to each group, most recently used first."""
    keys = known_keys(request)
    found = Link.objects.filter(key__in=keys, role__in=(Role.OWNER, Role.PLAYER)).select_related("group")
    best: dict[int, Link] = {}
    for known in sorted(found, key=lambda link: keys.index(link.key)):
        link = replacement_link(known, browser_id(request)) if known.revoked_at else known
        if link and (link.group_id not in best or link.role == Role.OWNER):
            best[link.group_id] = link
    return list(best.values())


def browser_id(request: HttpRequest) -> str:
    """Return a hash of the CSRF cookie, a secret that a browser has before it sends any form, or ""."""
    secret = request.COOKIES.get(settings.CSRF_COOKIE_NAME)
    return sha256(ascii(secret).encode()).hexdigest() if secret else ""


def remember_group(request: HttpRequest, response: HttpResponseBase, access: Access) -> None:
    """A player's link leaves a cookie with the owner's alone, so that no answer carries the stronger key."""
    if not access.can_score:
        return
    others = [key for key in known_keys(request) if key != access.key]
    owners = access.group.links.filter(key__in=others, role=Role.OWNER, revoked_at=None)
    if access.is_owner or not owners.exists():
        _keep(request, response, _GROUPS, [access.key, *others])
    if player_id := remembered_player_id(request, access.group):
        remember_player(request, response, access.group, player_id)


def forget_group(request: HttpRequest, response: HttpResponseBase, access: Access) -> None:
    """Forget this link and, if it is the owner's, the group's other links too."""
    keys = known_keys(request)
    links = access.group.links.filter(key__in=keys if access.is_owner else [access.key])
    if forgotten := set(links.values_list("key", flat=True)) & set(keys):
        _keep(request, response, _GROUPS, [key for key in keys if key not in forgotten])


def remembered_player_id(request: HttpRequest, group: Group) -> int | None:
    player_id = _players(request).get(group.pk)
    return player_id and current_player_id(group, player_id)


def remember_player(
    request: HttpRequest, response: HttpResponseBase, group: Group, player_id: int | None
) -> None:
    players = {group.pk: player_id} | {at: who for at, who in _players(request).items() if at != group.pk}
    _keep(request, response, _PLAYERS, [f"{at}:{who}" for at, who in players.items() if who])


def _players(request: HttpRequest) -> dict[int, int]:
    pairs = re.findall(r"([0-9]{1,18}):([0-9]{1,18})", request.COOKIES.get(_PLAYERS, ""))
    return {int(group): int(player) for group, player in pairs}


def _keep(request: HttpRequest, response: HttpResponseBase, name: str, values: list[str]) -> None:
    response.set_cookie(
        name,
        "|".join(values[:MAX_REMEMBERED]),
        max_age=_LONGEST_BROWSERS_ALLOW,
        secure=request.is_secure(),
        httponly=True,
        samesite="Lax",
    )

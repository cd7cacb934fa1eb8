"""What a browser's cookies remember: its groups, and which player it is in each."""

import re
from hashlib import sha256

from django.conf import settings
from django.http import HttpRequest, HttpResponseBase

from scorekeeper.access import Access
from scorekeeper.models import Group, Link, Role
from scorekeeper.queries import replacement_link

MAX_REMEMBERED = 50
_GROUPS_COOKIE, _PLAYERS_COOKIE = "kings_groups", "kings_me"
_MAX_AGE = 400 * 24 * 60 * 60  # the longest that browsers allow


def remembered_keys(request: HttpRequest) -> list[str]:
    """Return the keys in this browser's cookie, most recently used first."""
    return re.findall(r"[a-z0-9-]{24}", request.COOKIES.get(_GROUPS_COOKIE, ""))[:MAX_REMEMBERED]


def remembered_links(request: HttpRequest) -> list[Link]:
    """Return the strongest live link that this browser has to each group, most recently used first."""
    keys = remembered_keys(request)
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
    """Put this link first in the browser's cookie, unless it only watches.

    A player's link leaves alone a cookie that has the owner's, so that no answer carries the stronger key.
    """
    if not access.can_score:
        return
    others = [key for key in remembered_keys(request) if key != access.key]
    owners = access.group.links.filter(key__in=others, role=Role.OWNER, revoked_at=None)
    if access.is_owner or not owners.exists():
        _set_list_cookie(request, response, _GROUPS_COOKIE, [access.key, *others])


def forget_group(request: HttpRequest, response: HttpResponseBase, access: Access) -> None:
    """Forget this link and, if it is the owner's, the group's other links too."""
    keys = remembered_keys(request)
    links = access.group.links.filter(key__in=keys if access.is_owner else [access.key])
    if forgotten := set(links.values_list("key", flat=True)) & set(keys):
        _set_list_cookie(request, response, _GROUPS_COOKIE, [key for key in keys if key not in forgotten])


def remembered_player_id(request: HttpRequest, group: Group) -> int | None:
    """Return the id of the player whom the cookie names. A choice made in the app overrides it."""
    pairs = re.findall(r"([0-9]{1,18}):([0-9]{1,18})", request.COOKIES.get(_PLAYERS_COOKIE, ""))
    return next((int(player) for at, player in pairs if int(at) == group.pk), None)


def _set_list_cookie(request: HttpRequest, response: HttpResponseBase, name: str, values: list[str]) -> None:
    """Set a lasting cookie to the first MAX_REMEMBERED of these values."""
    response.set_cookie(
        name,
        "|".join(values[:MAX_REMEMBERED]),
        max_age=_MAX_AGE,
        secure=request.is_secure(),
        httponly=True,
        samesite="Lax",
    )

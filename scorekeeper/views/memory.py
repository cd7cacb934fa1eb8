"""What a browser's cookies remember: its groups, and which player it is in each."""

import re

from django.http import HttpRequest, HttpResponseBase

from scorekeeper.access import Access
from scorekeeper.models import Group
from scorekeeper.queries import current_player_id

MAX_REMEMBERED = 50
_GROUPS, _PLAYERS = "kings_groups", "kings_me"
_LONGEST_BROWSERS_ALLOW = 400 * 24 * 60 * 60


def known_keys(request: HttpRequest) -> list[str]:
    """Most recently used first."""
    return re.findall(r"[a-z0-9-]{24}", request.COOKIES.get(_GROUPS, ""))[:MAX_REMEMBERED]


def remember_group(request: HttpRequest, response: HttpResponseBase, access: Access) -> None:
    if access.can_score:
        others = [key for key in known_keys(request) if key != access.key]
        _keep(request, response, _GROUPS, [access.key, *others])
        if player_id := my_player(request, access.group):
            remember_player(request, response, access.group, player_id)


def forget_group(request: HttpRequest, response: HttpResponseBase, access: Access) -> None:
    _keep(request, response, _GROUPS, [key for key in known_keys(request) if key != access.key])


def my_player(request: HttpRequest, group: Group) -> int | None:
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

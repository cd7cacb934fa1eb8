"""The table app's addresses. A browser gets the shell with the data, and a script the data alone."""

from functools import wraps
from typing import Any
from uuid import UUID

from django.contrib.messages import get_messages
from django.http import Http404, HttpRequest, HttpResponse, HttpResponseBase, JsonResponse
from django.middleware.csrf import get_token
from django.shortcuts import redirect, render
from django.views.decorators.http import require_safe

from scorekeeper import queries
from scorekeeper.access import (
    Access,
    View,
    allow_unsent_game,
    player_required,
    public,
    wants_json,
    watcher_required,
)
from scorekeeper.models import Game
from scorekeeper.stats.player import rivalries
from scorekeeper.stats.scope import Scope
from scorekeeper.views import cookies
from scorekeeper.views.events import poll_ms

from .game_data import game_data
from .group_data import group_data


def render_shell(
    request: HttpRequest, data: dict[str, Any], template: str = "app/shell.html", **context: object
) -> HttpResponse:
    """Return the app's one page, with this data and any messages from the last request in it."""
    said = [{"text": str(message), "tone": message.level_tag} for message in get_messages(request)]
    return render(request, template, {"data": data | {"messages": said}, "poll_ms": poll_ms(), **context})


@public
@require_safe
def empty_shell(request: HttpRequest) -> HttpResponse:
    """Return the shell with no data, for the service worker to keep."""
    return render(request, "app/shell.html", {"data": None, "poll_ms": poll_ms()})


def skip_if_unchanged(view: View) -> View:
    """Answer `?since=<revision>` with 204, in one query, while that is still the game's revision."""

    @wraps(view)
    def wrapper(request: HttpRequest, key: str, game_id: int | UUID, **arguments: Any) -> HttpResponseBase:
        # No form here: polls are the commonest request, and building one would slow each.
        since = request.GET.get("since", "")
        if since.isdigit() and request.method == "GET" and since == str(queries.revision_for(key, game_id)):
            return HttpResponse(status=204)
        return view(request, key=key, game_id=game_id, **arguments)

    return wrapper


@skip_if_unchanged
@watcher_required
@allow_unsent_game
@require_safe
def game_screen(
    request: HttpRequest, access: Access, game: Game | None, seat: int | None = None
) -> HttpResponse:
    """Open one of a game's screens. A game that only the phone has gets no data."""
    if game is None:
        return render_shell(request, {})
    if wants_json(request):
        return _answer(request, access, JsonResponse(game_data(request, access, game)))
    if str(game.uid) in request.path:
        return redirect(request.get_full_path().replace(str(game.uid), str(game.pk)))
    data = {"game": game_data(request, access, game)}
    return _answer(request, access, render_shell(request, data, plain=access.url("plain_game", game.pk)))


@watcher_required
@require_safe
def group_screen(request: HttpRequest, access: Access) -> HttpResponse:
    """Open the group's Play tab. A watch link leads on to what it watches."""
    if not access.sees_group:
        return redirect("game", access.key, access.link.game_id)
    if not access.can_score:
        return redirect("group_display", access.key)
    return _open_group(request, access)


@player_required
@require_safe
def new_game_screen(request: HttpRequest, access: Access) -> HttpResponse:
    """Open New game."""
    return _open_group(request, access)


def _open_group(request: HttpRequest, access: Access) -> HttpResponse:
    data = group_data(request, access)
    if wants_json(request):
        return _answer(request, access, JsonResponse(data))
    return _answer(request, access, render_shell(request, {"group": data}, plain=access.url("plain_group")))


def _answer(request: HttpRequest, access: Access, response: HttpResponse) -> HttpResponse:
    """Set the cookies that a scorer needs. A kept shell sets none, so its data has to.

    A poll, or a fetch of something that is not on show, must not make this the browser's latest group.
    """
    if access.can_score and not request.GET.keys() & {"since", "unseen"}:
        get_token(request)
        cookies.remember_group(request, response, access)
    return response


@player_required
@require_safe
def head_to_head(request: HttpRequest, access: Access, player_id: int) -> HttpResponse:
    """Return how often a player finished ahead of, level with and behind each other, for their card."""
    if not access.group.players.filter(pk=player_id).exists():
        raise Http404
    met = rivalries(Scope(access.group.pk, player_id=player_id))
    return JsonResponse({each.player_id: [each.ahead, each.level, each.behind] for each in met})

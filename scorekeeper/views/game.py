"""The pages that follow a game live: the scoreboard with its sheet, and the table display."""

from functools import wraps
from typing import Any

from django.conf import settings
from django.core.cache import cache
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.middleware.csrf import get_token
from django.shortcuts import render
from django.template.loader import render_to_string
from django.utils.safestring import mark_safe
from django.views.decorators.http import require_safe

from scorekeeper import queries
from scorekeeper.access import Access, View, watchers
from scorekeeper.models import Game
from scorekeeper.rules.sheet import Seat, Sheet

from . import memory
from .board import board
from .errors import from_script
from .installing import release
from .script_data import live_state, pad_rules
from .sheet_table import sheet_table

_KEPT_SECONDS = 5
_ANY_TOKEN = mark_safe("<token>")  # players' text is escaped, so it can never be this


def polled(view: View) -> View:
    """Answer `?since=<revision>` with 204, in one query, while that is still the game's revision."""

    @wraps(view)
    def unless_unchanged(request: HttpRequest, key: str, game_id: int, **arguments: Any) -> HttpResponseBase:
        since = request.GET.get("since", "")
        if since.isdigit() and request.method == "GET" and since == str(queries.revision_for(key, game_id)):
            return HttpResponse(status=204)
        return view(request, key=key, game_id=game_id, **arguments)

    return unless_unchanged


@polled
@watchers
@require_safe
def scoreboard(request: HttpRequest, access: Access, game: Game, tab: str = "scores") -> HttpResponse:
    if from_script(request):
        return live_fragment(request, access, game)
    context = _scoreboard_context(request, access, game) | {
        "tab": tab,
        "pad_rules": pad_rules(game.house_rules),
    }
    response = render(request, "game/scoreboard.html", context)
    memory.remember_group(request, response, access)
    return response


def live_fragment(request: HttpRequest, access: Access, game: Game) -> HttpResponse:
    """Every phone at a table asks for the same one within seconds, so it is drawn once and briefly kept."""

    def draw() -> str:
        context = _scoreboard_context(request, access, game) | {"csrf_token": _ANY_TOKEN}
        return render_to_string("game/_live.html", context, request)

    me = memory.my_player(request, access.group)
    name = f"{access.key}:{game.uid}:{game.revision}:{game.changed_at.timestamp()}:{me}"
    # A summary tells of the group's records, which other games can change.
    html = draw() if game.finished else str(cache.get_or_set(name, draw, _KEPT_SECONDS))
    return HttpResponse(html.replace(_ANY_TOKEN, get_token(request)) if access.can_score else html)


@polled
@watchers
@require_safe
def display(request: HttpRequest, access: Access, game: Game) -> HttpResponse:
    template = "game/_display.html" if from_script(request) else "game/display.html"
    return render(request, template, _live_context(game, queries.sheet_of(game)))


def own_seat(request: HttpRequest, access: Access, sheet: Sheet) -> Seat | None:
    """The seat whose score alone this phone enters, if it has chosen one."""
    player_id = memory.my_player(request, access.group) if access.can_score else None
    return next((seat for seat in sheet.seats if seat.player_id == player_id and not seat.left), None)


def _live_context(game: Game, sheet: Sheet) -> dict[str, Any]:
    shown = board(game, sheet)
    state = {
        "uid": str(game.uid),
        "revision": game.revision,
        "release": release(),
        "pollMs": 1000 * settings.KINGS_POLL_SECONDS,
        "running": shown.running,
    }
    return {"game": game, "sheet": sheet, "board": shown, "state": state}


def _scoreboard_context(request: HttpRequest, access: Access, game: Game) -> dict[str, Any]:
    sheet = queries.sheet_of(game)
    me = own_seat(request, access, sheet)
    undo, redo = queries.undo_and_redo(game) if access.can_score else (None, None)
    rematch = queries.open_rematch(game) if access.can_score and sheet.finished else None
    path = access.url("game", game.pk)
    running_totals = request.GET.get("totals") == "running" and not from_script(request)
    context = _live_context(game, sheet)
    context["state"] |= {
        "path": path,
        "me": me and me.number,
        "rematch": rematch and access.url("game", rematch.pk),
    }
    context["state"] |= live_state(sheet, hidden=bool(game.deleted_at))
    table = sheet_table(sheet, running_totals, path if access.can_score else None)
    return context | {"path": path, "me": me, "undo": undo, "redo": redo, "rematch": rematch, "table": table}

"""The pages that follow a game live: the scoreboard with its sheet, and the table display."""

from functools import wraps
from typing import Any

from django.conf import settings
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import render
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
    return render(request, "game/_live.html", _scoreboard_context(request, access, game))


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
    running_totals = request.GET.get("totals") == "running"
    context = _live_context(game, sheet)
    context["state"] |= {
        "path": path,
        "me": me and me.number,
        "rematch": rematch and access.url("game", rematch.pk),
    }
    context["state"] |= live_state(sheet, hidden=bool(game.deleted_at))
    table = sheet_table(sheet, running_totals, path if access.can_score else None)
    return context | {"path": path, "me": me, "undo": undo, "redo": redo, "rematch": rematch, "table": table}

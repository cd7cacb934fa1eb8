"""The pages that follow a game live: the scoreboard with its sheet, and the table display."""

from functools import wraps
from typing import Any
from uuid import UUID

from django.core.cache import cache
from django.http import HttpRequest, HttpResponse, HttpResponseBase, JsonResponse
from django.middleware.csrf import get_token
from django.shortcuts import redirect, render
from django.templatetags.static import static
from django.views.decorators.http import require_safe

from scorekeeper import queries
from scorekeeper.access import Access, View, allow_unsent_game, from_script, watcher_required
from scorekeeper.forms.hands import SheetTabForm
from scorekeeper.forms.hidden_fields import cleaned_data_or_400
from scorekeeper.models import Game
from scorekeeper.rules.sheet import Sheet, SheetSeat
from scorekeeper.views import cookies
from scorekeeper.views.events import poll_ms
from scorekeeper.views.offline.installing import release_hash

from .board import board
from .state import game_state

_CACHE_SECONDS = 5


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
def scoreboard(request: HttpRequest, access: Access, game: Game, tab: str = "scores") -> HttpResponse:
    """Show a game's Scores or Sheet tab, or send a script its state.

    A game that only the phone has gets an empty page, which the phone fills in.
    """
    if from_script(request):
        return state_response(request, access, game)
    if game.is_unsent:
        response = render(request, "game/scoreboard.html", _page_context(access, game) | {"tab": tab})
    elif str(game.uid) in request.path:
        return redirect(request.get_full_path().replace(str(game.uid), str(game.pk)))
    else:
        totals = cleaned_data_or_400(SheetTabForm(request.GET))["totals"] == "running"
        # On the Scores tab only a wide screen shows the sheet, so it is left for site.js to draw.
        shown = {"tab": tab, "with_sheet": tab == "sheet", "running_totals": totals}
        response = render(request, "game/scoreboard.html", _live_context(request, access, game) | shown)
        # The browser asks for the pad's script before it reads the page, and need not scan it for others.
        response["Link"] = f"<{static('bundles/game.js')}>; rel=preload; as=script"
        response["Document-Policy"] = "expect-no-linked-resources"
    cookies.remember_group(request, response, access)
    return response


@skip_if_unchanged
@watcher_required
@require_safe
def display(request: HttpRequest, access: Access, game: Game) -> HttpResponse:
    """Show one game in large type for the whole table, or send a script its state."""
    if from_script(request):
        return state_response(request, access, game)
    return render(request, "game/display.html", _live_context(request, access, game))


def state_response(request: HttpRequest, access: Access, game: Game) -> HttpResponse:
    """Return the game's state as JSON. A page of the first release gets markup that makes it reload."""
    if "HX-Request" not in request.headers:
        return JsonResponse(state_for_phone(request, access, game))
    get_token(request)  # such a page asks here for a new one
    state = {"uid": str(game.uid), "revision": game.revision, "release": release_hash(), "pollMs": poll_ms()}
    path = access.url("game", game.pk)
    blank = {
        "path": path,
        "running": False,
        "me": None,
        "rematch": None,
        "seats": [],
        "dealers": [],
        "scores": {},
    }
    return render(request, "game/_outdated.html", {"state": state | blank})


def state_for_phone(
    request: HttpRequest, access: Access, game: Game, sheet: Sheet | None = None
) -> dict[str, Any]:
    """Return the game's state, with the seat that this phone scores for as "me".

    Every phone at a table asks for the same revision within seconds, so it is briefly cached.
    """

    def build_state() -> tuple[dict[str, Any], dict[int, int]]:
        current = sheet or queries.sheet_of(game)
        return game_state(access, game, current), {
            seat.player_id: seat.number for seat in _seats_at_table(current)
        }

    cache_key = f"{access.key}:{game.uid}:{game.revision}:{game.changed_at.timestamp()}:{release_hash()}"
    # An ending tells of the group's records, which other games can change.
    cached = None if game.finished or sheet else cache.get_or_set(cache_key, build_state, _CACHE_SECONDS)
    state, seats = cached or build_state()
    return state | {"me": seats.get(_own_player_id(request, access) or 0)}


def own_seat(request: HttpRequest, access: Access, sheet: Sheet) -> SheetSeat | None:
    """Return the seat whose score alone this phone enters, if it has chosen one."""
    player_id = _own_player_id(request, access)
    return next((seat for seat in _seats_at_table(sheet) if seat.player_id == player_id), None)


def _own_player_id(request: HttpRequest, access: Access) -> int | None:
    """Return the id of the player whom this phone's cookie names, if its link may score."""
    return cookies.remembered_player_id(request, access.group) if access.can_score else None


def _seats_at_table(sheet: Sheet) -> list[SheetSeat]:
    """Return the seats of those who have not left, or who leave after the current hand."""
    return [seat for seat in sheet.seats if not seat.left or seat.plays(sheet.current_hand)]


def _page_context(access: Access, game: Game) -> dict[str, Any]:
    """Return the context that a scoreboard needs even when the server does not have its game."""
    links = {"path": access.url("game", game.pk), "group_path": access.url("group")}
    return {"game": game, "can_score": access.can_score, "poll_ms": poll_ms(), **links}


def _live_context(request: HttpRequest, access: Access, game: Game) -> dict[str, Any]:
    """Return what the scoreboard's templates need. static/js/game/scoreboard.js builds the same."""
    sheet = queries.sheet_of(game)
    state = state_for_phone(request, access, game, sheet)
    shown = board(sheet)
    return _page_context(access, game) | {
        # Earlier steps would weigh on the first load. They come with the phone's copy of the group.
        "state": state | {"done": state["done"][-1:], "undone": state["undone"][-1:]},
        "board": None if game.deleted_at else shown,
        "rows": shown.rows,
        "records": state["records"],
        "running": not (sheet.finished or game.stopped or game.deleted_at),
        "me": state["me"] and sheet.seat(state["me"]),
        "undo": state["done"] and state["done"][-1],
        "redo": state["undone"] and state["undone"][-1],
        "rematched": any(rematch["open"] for rematch in state["rematches"]),
    }

"""Who sits where in a running game, and which of them this phone belongs to."""

import re

from django.contrib import messages
from django.core.exceptions import BadRequest
from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import redirect, render
from django.views.decorators.http import require_http_methods

from scorekeeper.access import Access, scorers
from scorekeeper.actions import people as actions
from scorekeeper.forms.posted import request_key, whole_number
from scorekeeper.models import Game
from scorekeeper.queries import sheet_of
from scorekeeper.rules.refusals import Refused
from scorekeeper.rules.seating import joining_hand
from scorekeeper.rules.sheet import Sheet

from . import memory
from .game import own_seat


@scorers
@require_http_methods(["GET", "HEAD", "POST"])
def people(request: HttpRequest, access: Access, game: Game) -> HttpResponse:
    error = ""
    if request.method == "POST":
        try:
            _act(game, request.POST)
        except Refused as refusal:
            error = str(refusal)
        else:
            return redirect("people" if "order" in request.POST else "game", access.key, game.pk)
    if game.finished or game.stopped or game.deleted_at:
        messages.error(request, error or "Seats can change only while a game is running.")
        return redirect("game", access.key, game.pk)
    sheet = sheet_of(game)
    context = {
        "game": game,
        "tab": "more",
        "sheet": sheet,
        "seats": _movable_seats(sheet),
        "playing": sheet.playing(sheet.current_hand),
        "dealer": sheet.dealer(sheet.current_hand),
        "joining_hand": joining_hand(sheet),
        "joining_points": sheet.highest_total(joining_hand(sheet) - 1),
        "roster": access.group.players.filter(hidden=False).exclude(seats__game=game).order_by("name_key"),
        "typed": request.POST,
        "error": error,
    }
    return render(request, "game/people.html", context, status=422 if error else 200)


def _act(game: Game, posted: QueryDict) -> None:
    key = request_key(posted)

    def number(field: str) -> int:
        return whole_number(posted.get(field, ""), field)

    if "order" in posted:
        actions.reorder(game, key, [whole_number(seat, "order") for seat in posted.get("order", "").split()])
    elif "dealer" in posted:
        actions.set_dealer(game, key, number("hand"), number("dealer"))
    elif "leaver" in posted:
        actions.leave(game, key, number("leaver"))
    elif "name" in posted:
        after = number("after") if posted.get("after") else None
        actions.join(game, key, posted.get("name", ""), _starting_points(posted.get("points", "")), after)
    else:
        raise BadRequest("The form did not say what to change.")


def _starting_points(text: str) -> int | None:
    if not re.fullmatch(r"[0-9]{0,9}", text.strip()):
        raise Refused("Starting points are a whole number, 0 or more.")
    return int(text) if text.strip() else None


def _movable_seats(sheet: Sheet) -> list[dict[str, object]]:
    """Each seat with the orders that its up and down buttons ask for."""
    seats = [seat for seat in sheet.seats if not seat.left]

    def swapped(first: int, second: int) -> str:
        order = [seat.number for seat in seats]
        order[first], order[second] = order[second], order[first]
        return " ".join(map(str, order))

    return [
        {
            "seat": seat,
            "colour": seat.colour,
            "up": swapped(at, at - 1) if at else "",
            "down": swapped(at, at + 1) if seat != seats[-1] else "",
        }
        for at, seat in enumerate(seats)
    ]


@scorers
@require_http_methods(["GET", "HEAD", "POST"])
def me(request: HttpRequest, access: Access, game: Game) -> HttpResponse:
    sheet = sheet_of(game)
    seats = [seat for seat in sheet.seats if not seat.left]
    if request.method != "POST":
        context = {"game": game, "tab": "more", "seats": seats, "me": own_seat(request, access, sheet)}
        return render(request, "game/me.html", context)
    chosen = next((seat.player_id for seat in seats if str(seat.number) == request.POST.get("seat")), None)
    response = redirect("game", access.key, game.pk)
    memory.remember_player(request, response, access.group, chosen)
    return response

"""Who sits where in a running game, and which of them this phone belongs to."""

from collections.abc import Callable
from typing import Any

from django import forms
from django.contrib import messages
from django.core.exceptions import BadRequest
from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import redirect, render
from django.views.decorators.http import require_http_methods

from scorekeeper.access import Access, player_required
from scorekeeper.actions import seating as actions
from scorekeeper.forms.hidden_fields import request_key
from scorekeeper.forms.seating import ComeBackForm, DealerForm, JoinForm, LeaveForm, OrderForm, StartForm
from scorekeeper.models import Game
from scorekeeper.queries import sheet_of
from scorekeeper.rules.refusals import Refused
from scorekeeper.rules.seating import arrivals, joining_hand, set_start
from scorekeeper.rules.sheet import Sheet
from scorekeeper.views import cookies

from .scoreboard import own_seat

# By a field that only that form sends. Each form's fields are its action's arguments, in order.
_CHANGES: dict[str, tuple[type[forms.Form], Callable[..., Game]]] = {
    "order": (OrderForm, actions.reorder),
    "dealer": (DealerForm, actions.set_dealer),
    "leaver": (LeaveForm, actions.leave),
    "back": (ComeBackForm, actions.come_back),
    "name": (JoinForm, actions.join),
    "start": (StartForm, actions.set_start),
}


@player_required
@require_http_methods(["GET", "HEAD", "POST"])
def people(request: HttpRequest, access: Access, game: Game) -> HttpResponse:
    error = sent = ""
    if request.method == "POST":
        sent = next((field for field in _CHANGES if field in request.POST), "")
        if not (error := _act(game, sent, request.POST)):
            return redirect("people" if sent == "order" else "game", access.key, game.pk)
    sheet, running = sheet_of(game), not (game.finished or game.stopped)
    starts = _starts(sheet, request.POST)
    if game.deleted_at or not (running or starts):
        messages.error(request, error or "Seats can change only while a game is running.")
        return redirect("game", access.key, game.pk)
    context = {
        "game": game,
        "tab": "more",
        "running": running,
        "starts": starts,
        "typed": {sent: request.POST},
        "error": error,
        **(_table(game, sheet, request.POST) if running else {}),
    }
    return render(request, "game/seating.html", context, status=422 if error else 200)


def _act(game: Game, sent: str, posted: QueryDict) -> str:
    """Make the change, and return why not, or ""."""
    if not sent:
        raise BadRequest("The form did not say what to change.")
    form_class, action = _CHANGES[sent]
    form, key = form_class(posted), request_key(posted)
    if not form.is_valid():
        return " ".join(str(errors[0]) for errors in form.errors.values())
    try:
        action(game, key, *(form.cleaned_data[name] for name in form.fields))
    except Refused as refusal:
        return str(refusal)
    return ""


def _table(game: Game, sheet: Sheet, posted: QueryDict) -> dict[str, Any]:
    hand, joining = sheet.current_hand, joining_hand(sheet)
    chosen = posted.get("last_hand")
    seated = [seat.player_id for seat in sheet.seats if not seat.left]
    return {
        "hand": hand,
        "is_last_hand": hand == sheet.rules.hands,
        "stays_for_hand": hand < sheet.rules.hands
        and (chosen == str(hand) if chosen else sheet.has_scores(hand)),
        "seats": _movable_seats(sheet),
        "leavers": [seat for seat in sheet.seats if seat.left],
        "playing": sheet.playing(hand),
        "dealer": sheet.dealer(hand),
        "joining_hand": joining if joining in sheet.hands else None,
        "joining_points": sheet.highest_total(joining - 1),
        "is_full": len(sheet.playing(joining)) >= sheet.rules.most_players,
        "roster": game.group.players.filter(hidden=False).exclude(pk__in=seated).order_by("name_key"),
    }


def _starts(sheet: Sheet, posted: QueryDict) -> list[dict[str, Any]]:
    """Return a row for each time that somebody joined or came back."""
    rows = []
    for seat in sheet.seats:
        for hand, points in arrivals(seat).items():
            level = set_start(sheet, seat.number, hand, None).total(seat, hand - 1)
            was_sent = (posted.get("start"), posted.get("hand")) == (str(seat.number), str(hand))
            text = posted.get("points", "") if was_sent else "" if points is None else str(points)
            rows.append({"seat": seat, "hand": hand, "points": points, "level": level, "text": text})
    return rows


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
            "up": swapped(at, at - 1) if at else "",
            "down": swapped(at, at + 1) if seat != seats[-1] else "",
        }
        for at, seat in enumerate(seats)
    ]


@player_required
@require_http_methods(["GET", "HEAD", "POST"])
def me(request: HttpRequest, access: Access, game: Game) -> HttpResponse:
    sheet = sheet_of(game)
    seats = [seat for seat in sheet.seats if not seat.left]
    if request.method != "POST":
        context = {"game": game, "tab": "more", "seats": seats, "me": own_seat(request, access, sheet)}
        return render(request, "game/me.html", context)
    chosen = next((seat.player_id for seat in seats if str(seat.number) == request.POST.get("seat")), None)
    response = redirect("game", access.key, game.pk)
    cookies.remember_player(request, response, access.group, chosen)
    return response

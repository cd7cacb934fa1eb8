"""Who sits where in a running game, and which of them this phone belongs to."""

from collections.abc import Callable
from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_http_methods

from scorekeeper.access import Access, player_required
from scorekeeper.actions import seating as actions
from scorekeeper.forms.hidden_fields import request_key
from scorekeeper.forms.seating import (
    ComeBackForm,
    DealerForm,
    JoinForm,
    LeaveForm,
    OrderForm,
    OwnSeatForm,
    SeatingForm,
    StartForm,
    posted_seating_form,
)
from scorekeeper.models import Game
from scorekeeper.queries import sheet_of
from scorekeeper.rules.refusals import Refused
from scorekeeper.rules.seating import arrivals, joining_hand, set_start
from scorekeeper.rules.sheet import Sheet
from scorekeeper.views import cookies

from .scoreboard import own_seat

_ACTIONS: dict[type[SeatingForm], Callable[..., Game]] = {
    OrderForm: actions.reorder,
    DealerForm: actions.set_dealer,
    LeaveForm: actions.leave,
    ComeBackForm: actions.come_back,
    JoinForm: actions.join,
    StartForm: actions.set_start,
}


@player_required
@require_http_methods(["GET", "HEAD", "POST"])
def seating(request: HttpRequest, access: Access, game: Game) -> HttpResponse:
    """Show the Players and dealer page, or make the change that one of its forms asks for."""
    form, error = None, ""
    if request.method == "POST":
        form = posted_seating_form(request.POST)
        if not (error := _apply_change(game, request_key(request.POST), form)):
            return redirect("people" if isinstance(form, OrderForm) else "game", access.key, game.pk)
    sheet, running = sheet_of(game), not (game.finished or game.stopped)
    starts = _arrival_rows(sheet, form)
    if game.deleted_at or not (running or starts):
        messages.error(request, error or "Seats can change only while a game is running.")
        return redirect("game", access.key, game.pk)
    context = {
        "game": game,
        "tab": "more",
        "running": running,
        "starts": starts,
        "typed": {form.marker: form.data} if form else {},
        "error": error,
        **(_running_game_context(game, sheet, form) if running else {}),
    }
    return render(request, "game/seating.html", context, status=422 if error else 200)


def _apply_change(game: Game, key: str, form: SeatingForm) -> str:
    """Run the form's action. Return why it could not be done, or "" if it was."""
    if not form.is_valid():
        return " ".join(str(errors[0]) for errors in form.errors.values())
    try:
        _ACTIONS[type(form)](game, key, *(form.cleaned_data[name] for name in form.fields))
    except Refused as refusal:
        return str(refusal)
    return ""


def _running_game_context(game: Game, sheet: Sheet, form: SeatingForm | None) -> dict[str, Any]:
    """Return the context for the forms that only a running game has: order, joining, leaving and dealer."""
    hand, joining = sheet.current_hand, joining_hand(sheet)
    chosen = form["last_hand"].value() if isinstance(form, LeaveForm) else None
    seated = [seat.player_id for seat in sheet.seats if not seat.left]
    return {
        "hand": hand,
        "is_last_hand": hand == sheet.rules.hands,
        "stays_for_hand": hand < sheet.rules.hands
        and (chosen == str(hand) if chosen else sheet.has_scores(hand)),
        "seats": _seat_order_rows(sheet),
        "leavers": [seat for seat in sheet.seats if seat.left],
        "playing": sheet.playing(hand),
        "dealer": sheet.dealer(hand),
        "joining_hand": joining if joining in sheet.hands else None,
        "joining_points": sheet.highest_total(joining - 1),
        "is_full": len(sheet.playing(joining)) >= sheet.rules.most_players,
        "roster": game.group.players.filter(hidden=False).exclude(pk__in=seated).order_by("name_key"),
    }


def _arrival_rows(sheet: Sheet, form: SeatingForm | None) -> list[dict[str, Any]]:
    """Return a row for each time that somebody joined or came back, with the text for its points box."""
    rows = []
    for seat in sheet.seats:
        for hand, points in arrivals(seat).items():
            level = set_start(sheet, seat.number, hand, None).total(seat, hand - 1)
            text = "" if points is None else str(points)
            if isinstance(form, StartForm) and form.is_for(seat.number, hand):
                text = form["points"].value() or ""
            rows.append({"seat": seat, "hand": hand, "points": points, "level": level, "text": text})
    return rows


def _seat_order_rows(sheet: Sheet) -> list[dict[str, object]]:
    """Return each seat at the table, with the seat orders that its up and down buttons post."""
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
def choose_own_seat(request: HttpRequest, access: Access, game: Game) -> HttpResponse:
    """Ask which seat this phone scores for, or keep the answer in a cookie."""
    sheet = sheet_of(game)
    seats = [seat for seat in sheet.seats if not seat.left]
    if request.method != "POST":
        context = {"game": game, "tab": "more", "seats": seats, "me": own_seat(request, access, sheet)}
        return render(request, "game/me.html", context)
    form = OwnSeatForm(request.POST)
    number = form.cleaned_data["seat"] if form.is_valid() else None
    chosen = next((seat.player_id for seat in seats if seat.number == number), None)
    response = redirect("game", access.key, game.pk)
    cookies.remember_player(request, response, access.group, chosen)
    return response

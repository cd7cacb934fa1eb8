"""A game's Players page: who sits where, who deals, and who comes and goes."""

from collections.abc import Callable
from typing import Any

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
    SeatingForm,
    StartForm,
    posted_seating_form,
)
from scorekeeper.models import Game
from scorekeeper.queries import sheet_of
from scorekeeper.rules.refusals import Refused
from scorekeeper.rules.seating import arrivals, joining_hand, set_start
from scorekeeper.rules.sheet import Sheet, SheetSeat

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
    """Show the Players page, or make the change that one of its forms asks for."""
    form, error = None, ""
    if request.method == "POST":
        form = posted_seating_form(request.POST)
        if not (error := _apply_change(game, request_key(request.POST), form)):
            # Seats are moved one step at a time, so that page stays, with the same person open.
            return redirect(
                request.get_full_path() if isinstance(form, OrderForm) else access.url("game", game.pk)
            )
    if game.deleted_at or not (error or access.may_change(game)):
        return redirect("game", access.key, game.pk)
    sheet = sheet_of(game)
    context = {
        "game": game,
        "tab": "more",
        "people": [_person(sheet, seat, form) for seat in sheet.seats],
        "open": request.GET.get("open"),
        "typed": form.data if isinstance(form, JoinForm) else {},
        "error": error,
        # An iPhone's number pad has no minus key.
        "numeric": not sheet.rules.going_out and min(map(sheet.total, sheet.seats)) >= 0,
        **(_running_game_context(game, sheet) if game.is_running else {}),
    }
    return render(request, "game/players.html", context, status=422 if error else 200)


def _apply_change(game: Game, key: str, form: SeatingForm) -> str:
    """Run the form's action. Return why it could not be done, or "" if it was."""
    if not form.is_valid():
        return " ".join(str(errors[0]) for errors in form.errors.values())
    try:
        _ACTIONS[type(form)](game, key, *(form.cleaned_data[name] for name in form.fields))
    except Refused as refusal:
        return str(refusal)
    return ""


def _running_game_context(game: Game, sheet: Sheet) -> dict[str, Any]:
    """Return what only a running game's page needs: the hand, its dealer, and the form for joining."""
    hand, joining = sheet.current_hand, joining_hand(sheet)
    seated = [seat for seat in sheet.seats if not seat.left]
    others = game.group.players.filter(hidden=False).exclude(pk__in=[seat.player_id for seat in seated])
    return {
        "hand": hand,
        "is_last_hand": hand == sheet.rules.hands,
        "dealer": sheet.dealer(hand),
        "seated": seated,
        "joining_hand": joining if joining in sheet.hands else None,
        "joining_points": sheet.highest_total(joining - 1),
        "is_full": len(sheet.playing(joining)) >= sheet.rules.most_players,
        "roster": others.order_by("name_key"),
    }


def _person(sheet: Sheet, seat: SheetSeat, form: SeatingForm | None) -> dict[str, Any]:
    """Return one line of the list: the seat, the orders that moving it gives, and its starting points."""
    starts = []
    for hand, points in arrivals(seat).items():
        level = set_start(sheet, seat.number, hand, None).total(seat, hand - 1)
        text = "" if points is None else str(points)
        if isinstance(form, StartForm) and form.is_for(seat.number, hand):
            text = form["points"].value() or ""
        starts.append({"hand": hand, "points": points, "level": level, "text": text})
    return {
        "seat": seat,
        "plays": seat.plays(sheet.current_hand),
        "has_score": sheet.points(sheet.current_hand, seat) is not None,
        "up": _order_after_moving(sheet, seat, -1),
        "down": _order_after_moving(sheet, seat, 1),
        "starts": starts,
    }


def _order_after_moving(sheet: Sheet, seat: SheetSeat, step: int) -> str:
    """Return the seat numbers with this one moved a step, or "" if it cannot move that way."""
    order = [each.number for each in sheet.seats if not each.left]
    if seat.left or not 0 <= (to := order.index(seat.number) + step) < len(order):
        return ""
    order.remove(seat.number)
    order.insert(to, seat.number)
    return " ".join(map(str, order))

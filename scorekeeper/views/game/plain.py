"""A game on one plain page, for printing and for browsers without scripts."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from scorekeeper.access import Access, player_required, watcher_required
from scorekeeper.actions import hands, starting
from scorekeeper.forms.hands import HandForm
from scorekeeper.forms.hidden_fields import request_key
from scorekeeper.models import Game
from scorekeeper.queries import sheet_of
from scorekeeper.rules.refusals import Questioned, Refused
from scorekeeper.rules.sheet import Sheet
from scorekeeper.views.app.commands import refusal_status

from .board import board, sheet_lines


@watcher_required
@require_safe
def plain_game(request: HttpRequest, access: Access, game: Game) -> HttpResponse:
    """Show the wild, the totals and the sheet, with the form for the hand in play."""
    sheet = sheet_of(game)
    form = (
        HandForm.from_sheet(sheet, sheet.current_hand)
        if access.may_change(game) and game.is_running
        else None
    )
    return _render(request, access, game, sheet, form)


@player_required
@require_http_methods(["GET", "HEAD", "POST"])
def hand(request: HttpRequest, access: Access, game: Game, hand: int) -> HttpResponse:
    """Show the same page with the form for any hand so far, or save that form."""
    if request.method == "POST":
        key, form = request_key(request.POST), HandForm(request.POST, hand)
        try:
            hands.save_hand(game, key, form.submission(game.house_rules))
        except Refused as refusal:
            form.add_refusal(refusal)
            return _render(request, access, game, sheet_of(game), form, refusal)
    elif (
        1 <= hand <= (sheet := sheet_of(game)).current_hand
        and not game.deleted_at
        and access.may_change(game)
    ):
        return _render(request, access, game, sheet, HandForm.from_sheet(sheet, hand))
    return redirect("plain_game", access.key, game.pk)


def _render(
    request: HttpRequest,
    access: Access,
    game: Game,
    sheet: Sheet,
    form: HandForm | None,
    refusal: Refused | None = None,
) -> HttpResponse:
    """Show the page. With a refusal, show that too, under its status code."""
    context = {
        "game": game,
        "board": None if game.deleted_at else board(sheet),
        "lines": sheet_lines(sheet),
        "sheet": sheet,
        "has_starts": any(map(sheet.start, sheet.seats)),
        "running": game.is_running,
        "may_change": access.may_change(game),
        "form": form,
        "rows": form and form.rows(sheet),
        "out_control": "checkbox" if sheet.rules.last_turn else "radio",
        "refusal": refusal,
        "questioned": isinstance(refusal, Questioned),
    }
    return render(request, "game/plain.html", context, status=refusal_status(refusal) if refusal else 200)


@player_required
@require_POST
def rematch(request: HttpRequest, access: Access, game: Game) -> HttpResponse:
    """Start a rematch, or find the game that this table is already playing, and go to it."""
    try:
        game = starting.rematch(game, request_key(request.POST))
    except Refused as refusal:
        messages.error(request, str(refusal))
    return redirect("plain_game", access.key, game.pk)

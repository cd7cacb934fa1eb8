"""Saving and correcting hands, undo and redo. The pad and the plain form post to the same views."""

from collections.abc import Callable
from dataclasses import asdict

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_http_methods, require_POST

from scorekeeper.access import Access, from_script, player_required
from scorekeeper.actions import hands
from scorekeeper.forms.hands import HandForm, HandPageForm, RedoForm, UndoForm
from scorekeeper.forms.hidden_fields import cleaned_data_or_400, request_key
from scorekeeper.models import Game
from scorekeeper.queries import sheet_of, undo_stacks
from scorekeeper.rules.refusals import Conflict, Questioned, Refused
from scorekeeper.rules.sheet import Sheet

from .scoreboard import own_seat, state_for_phone, state_response


@player_required
@require_http_methods(["GET", "HEAD", "POST"])
def hand(request: HttpRequest, access: Access, game: Game, hand: int) -> HttpResponse:
    """Show a hand's plain form, or save the scores posted for it by that form or by the pad."""
    rules = game.house_rules
    if not 1 <= hand <= rules.hands:
        raise Http404
    if request.method != "POST":
        return _show_hand(request, access, game, hand)
    key, form = request_key(request.POST), HandForm(request.POST, hand)
    try:
        saved = hands.save_hand(game, key, form.submission(rules))
    except Refused as refusal:
        if from_script(request):
            return _refusal_response(request, access, game, refusal)
        form.add_refusal(refusal)
        return _render_form(request, game, sheet_of(game), form, refusal)
    if from_script(request):
        return state_response(request, access, saved)
    return redirect("sheet" if form.cleaned_data["view"] == "sheet" else "game", access.key, game.pk)


def _show_hand(request: HttpRequest, access: Access, game: Game, hand: int) -> HttpResponse:
    """Show the form with the hand's stored scores. A phone that scores for one seat gets only that seat."""
    sheet = sheet_of(game)
    if game.deleted_at or hand > sheet.current_hand:
        return redirect("game", access.key, game.pk)
    query = cleaned_data_or_400(HandPageForm(request.GET))
    me = None if query["view"] == "sheet" else own_seat(request, access, sheet)
    only = me if me and me.plays(hand) else None
    form = HandForm.from_sheet(sheet, hand, query["out"], query["view"], only)
    return _render_form(request, game, sheet, form)


def _render_form(
    request: HttpRequest, game: Game, sheet: Sheet, form: HandForm, refusal: Refused | None = None
) -> HttpResponse:
    """Show the hand's plain form. With a refusal, show that too, under its status code."""
    context = {
        "game": game,
        "form": form,
        "rows": form.rows(sheet),
        "rules": sheet.rules,
        "out_control": "checkbox" if sheet.rules.last_turn and not form["partial"].value() else "radio",
        "wild": sheet.rules.wild(form.hand),
        "refusal": refusal,
        "questioned": isinstance(refusal, Questioned),
    }
    return render(request, "game/hand.html", context, status=_status_code(refusal) if refusal else 200)


def _status_code(refusal: Refused) -> int:
    """Return 409 for a conflict with another phone, and 422 for any other refusal."""
    return 409 if isinstance(refusal, Conflict) else 422


def _refusal_response(request: HttpRequest, access: Access, game: Game, refusal: Refused) -> JsonResponse:
    """Return the refusal as JSON, with the game's state, since the phone's copy may be out of date."""
    answer = {
        "state": state_for_phone(request, access, access.game(game.pk)),
        "message": " ".join([str(refusal), *dict.fromkeys(refusal.seats.values())]),
        "questioned": isinstance(refusal, Questioned),
        "clashes": [asdict(clash) for clash in refusal.clashes] if isinstance(refusal, Conflict) else [],
    }
    return JsonResponse(answer, status=_status_code(refusal))


@player_required
@require_POST
def undo(request: HttpRequest, access: Access, game: Game) -> HttpResponse:
    """Undo the change that the page showed. On an earlier day's game ask first, as the script does."""
    data = cleaned_data_or_400(UndoForm(request.POST))
    if game.played_on < access.group.today() and not (from_script(request) or data["sure"]):
        done, _ = undo_stacks(game)
        if step := next((step for step in done if step.id == data["change"]), None):
            return render(request, "game/undo.html", {"game": game, "step": step})
    return _run_action(request, access, game, lambda key: hands.undo(game, key, data["change"]))


@player_required
@require_POST
def redo(request: HttpRequest, access: Access, game: Game) -> HttpResponse:
    """Redo the change that the page showed."""
    change_id = cleaned_data_or_400(RedoForm(request.POST))["change"]
    return _run_action(request, access, game, lambda key: hands.redo(game, key, change_id))


@player_required
@require_POST
def take_back(request: HttpRequest, access: Access, game: Game) -> HttpResponse:
    """Cancel a save whose answer never came. The phone posts the same fields, which make the same key."""
    return _run_action(request, access, game, lambda key: hands.take_back(game, key))


def _run_action(
    request: HttpRequest, access: Access, game: Game, action: Callable[[str], Game]
) -> HttpResponse:
    """Call `action` with the request key. Send a script the game's state, and a page to the scoreboard."""
    try:
        game = action(request_key(request.POST))
    except Refused as refusal:
        if from_script(request):
            return _refusal_response(request, access, game, refusal)
        messages.error(request, str(refusal))
    if from_script(request):
        return state_response(request, access, game)
    return redirect("game", access.key, game.pk)

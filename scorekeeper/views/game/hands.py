"""Saving and correcting hands, undo and redo. The pad and the plain form post to the same views."""

from collections.abc import Callable
from dataclasses import asdict

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_http_methods, require_POST

from scorekeeper.access import Access, from_script, player_required
from scorekeeper.actions import hands
from scorekeeper.forms.hands import HandForm, SeatField
from scorekeeper.forms.hidden_fields import request_key, whole_number
from scorekeeper.models import Game
from scorekeeper.queries import sheet_of, undo_stacks
from scorekeeper.rules.refusals import Conflict, Questioned, Refused
from scorekeeper.rules.sheet import Sheet

from .scoreboard import own_seat, state_for_phone, state_response


@player_required
@require_http_methods(["GET", "HEAD", "POST"])
def hand(request: HttpRequest, access: Access, game: Game, hand: int) -> HttpResponse:
    rules = game.house_rules
    if not 1 <= hand <= rules.hands:
        raise Http404
    if request.method != "POST":
        return _blank_form(request, access, game, hand)
    form = HandForm.read(request.POST, hand)
    try:
        saved = hands.save_hand(game, request_key(request.POST), form.submission(rules))
    except Refused as refusal:
        if from_script(request):
            return _refusal_for_script(request, access, game, refusal)
        return _form_page(request, game, sheet_of(game), form, refusal)
    if from_script(request):
        return state_response(request, access, saved)
    return redirect("sheet" if request.POST.get("view") == "sheet" else "game", access.key, game.pk)


def _blank_form(request: HttpRequest, access: Access, game: Game, hand: int) -> HttpResponse:
    sheet = sheet_of(game)
    if game.deleted_at or hand > sheet.current_hand:
        return redirect("game", access.key, game.pk)
    me = None if request.GET.get("view") == "sheet" else own_seat(request, access, sheet)
    only = me if me and me.plays(hand) else None
    return _form_page(request, game, sheet, HandForm.showing(sheet, hand, request.GET.getlist("out"), only))


def _form_page(
    request: HttpRequest, game: Game, sheet: Sheet, form: HandForm, refusal: Refused | None = None
) -> HttpResponse:
    for number, message in refusal.seats.items() if refusal else ():
        form.fields.setdefault(number, SeatField()).error = message
    for clash in refusal.clashes if isinstance(refusal, Conflict) else ():
        form.fields[clash.seat].clash = clash
    context = {
        "game": game,
        "form": form,
        "rows": [
            (seat, form.fields[seat.number])
            for seat in sheet.playing(form.hand)
            if seat.number in form.fields
        ],
        "rules": sheet.rules,
        "out_control": "checkbox" if sheet.rules.last_turn and not form.partial else "radio",
        "wild": sheet.rules.wild(form.hand),
        "refusal": refusal,
        "questioned": isinstance(refusal, Questioned),
        "view": request.POST.get("view") or request.GET.get("view", ""),
    }
    return render(request, "game/hand.html", context, status=_status(refusal) if refusal else 200)


def _status(refusal: Refused) -> int:
    return 409 if isinstance(refusal, Conflict) else 422


def _refusal_for_script(request: HttpRequest, access: Access, game: Game, refusal: Refused) -> JsonResponse:
    """Say why, with the game as it stands: the phone may have been working from an older one."""
    answer = {
        "state": state_for_phone(request, access, access.game(game.pk)),
        "message": " ".join([str(refusal), *dict.fromkeys(refusal.seats.values())]),
        "questioned": isinstance(refusal, Questioned),
        "clashes": [asdict(clash) for clash in refusal.clashes] if isinstance(refusal, Conflict) else [],
    }
    return JsonResponse(answer, status=_status(refusal))


@player_required
@require_POST
def undo(request: HttpRequest, access: Access, game: Game) -> HttpResponse:
    # The page's script asks this itself.
    if game.played_on < access.group.today() and not from_script(request) and "sure" not in request.POST:
        step = next((step for step in undo_stacks(game)[0] if step.id == _change_id(request)), None)
        if step:
            return render(request, "game/undo.html", {"game": game, "step": step})
    return _step(request, access, game, lambda key: hands.undo(game, key, _change_id(request)))


@player_required
@require_POST
def redo(request: HttpRequest, access: Access, game: Game) -> HttpResponse:
    return _step(request, access, game, lambda key: hands.redo(game, key, _change_id(request)))


@player_required
@require_POST
def take_back(request: HttpRequest, access: Access, game: Game) -> HttpResponse:
    """Posted the very form of a save whose answer never came, which makes the same request key."""
    return _step(request, access, game, lambda key: hands.take_back(game, key))


def _change_id(request: HttpRequest) -> int:
    return whole_number(request.POST.get("change", ""), "change")


def _step(request: HttpRequest, access: Access, game: Game, act: Callable[[str], Game]) -> HttpResponse:
    try:
        game = act(request_key(request.POST))
    except Refused as refusal:
        if from_script(request):
            return _refusal_for_script(request, access, game, refusal)
        messages.error(request, str(refusal))
    return (
        state_response(request, access, game)
        if from_script(request)
        else redirect("game", access.key, game.pk)
    )

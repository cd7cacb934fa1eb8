import re
from collections.abc import Callable
from typing import Any

from django.forms import Form
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.urls import reverse
from django.views.decorators.http import require_POST, require_safe

from . import actions
from .actions import Refused, Saved
from .board import describe
from .forms import DailyForm, NewGameForm, PlayForm, RecordForm, SettingsForm, TicketForm
from .models import KEY_LIFE
from .players import LEVELS
from .record import Record
from .rules import PILES

COOKIE = "corner"
FOLLOWING_DEALS = {
    "next": actions.deal_next_hand,
    "another": actions.deal_another_game,
    "same": actions.deal_same_cards,
}


@require_safe
def table(request: HttpRequest) -> HttpResponse:
    choices = [field for field in NewGameForm(auto_id=False) if field.name not in TicketForm.base_fields]
    context = {"choices": choices, "settings": SettingsForm(auto_id=False), "levels": LEVELS, "piles": PILES}
    return render(request, "corner/table.html", {**context, "saved": _shown(_saved(request))})


@require_safe
def rules(request: HttpRequest) -> HttpResponse:
    return render(request, "corner/rules.html")


@require_POST
def deal(request: HttpRequest) -> HttpResponse:
    action = request.POST.get("action", "new")
    if action in FOLLOWING_DEALS:
        plain = TicketForm(request.POST)
        return _write(request, plain, lambda saved: FOLLOWING_DEALS[action](saved, plain.ticket))
    if action == "daily":
        daily = DailyForm(request.POST)
        return _write(
            request, daily, lambda saved: actions.start_daily(saved, daily.ticket, daily.cleaned_data["day"])
        )
    form = NewGameForm(request.POST)
    return _write(
        request,
        form,
        lambda saved: actions.start_game(saved, form.ticket, form.cleaned_data["level"], form.options),
    )


@require_POST
def play(request: HttpRequest) -> HttpResponse:
    form = PlayForm(request.POST)
    return _write(request, form, lambda saved: actions.play(saved, form.ticket, form.cleaned_data["action"]))


@require_POST
def record(request: HttpRequest) -> HttpResponse:
    form = RecordForm(request.POST)
    if request.POST.get("action") == "reset":
        return _write(request, form, actions.reset_record)
    return _write(request, form, lambda saved: actions.merge_record(saved, form.record))


def _write(request: HttpRequest, form: Form, change: Callable[[Saved | None], Saved | None]) -> HttpResponse:
    if not form.is_valid():
        return _refuse(request, " ".join(f"{name}: {errors[0]}" for name, errors in form.errors.items()), 400)
    try:
        saved = change(_saved(request))
    except Refused as refusal:
        return _refuse(request, str(refusal), 409)
    response = JsonResponse(_shown(saved))
    if saved:
        response.set_cookie(
            COOKIE,
            saved.key,
            max_age=KEY_LIFE,
            path=reverse("corner:table"),
            secure=request.is_secure(),
            httponly=True,
            samesite="Lax",
        )
    return response


def _refuse(request: HttpRequest, problem: str, status: int) -> HttpResponse:
    return JsonResponse({**_shown(_saved(request)), "problem": problem}, status=status)


def _saved(request: HttpRequest) -> Saved | None:
    key = request.COOKIES.get(COOKIE, "")
    return actions.load(key) if re.fullmatch("[0-9a-f]+", key) else None


def _shown(saved: Saved | None) -> dict[str, Any]:
    # "table" comes first, because that is how a page left open from the first release recognises an answer.
    return {
        "table": {"token": saved.token, **describe(saved.match)} if saved and saved.match else None,
        "record": (saved.record if saved else Record()).to_dict(),
    }

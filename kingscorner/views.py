import re
from collections.abc import Callable
from datetime import timedelta
from typing import Any

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.urls import reverse
from django.views.decorators.http import require_POST, require_safe

from . import actions
from .actions import Refused, Saved
from .board import describe
from .forms import NewGameForm, PlayForm, TicketForm
from .players import LEVELS
from .rules import PILES

COOKIE = "corner"
COOKIE_AGE = timedelta(days=365)


@require_safe
def table(request: HttpRequest) -> HttpResponse:
    choices = [field for field in NewGameForm() if field.name not in TicketForm.base_fields]
    context = {"choices": choices, "levels": LEVELS, "piles": PILES, "table": _shown(_saved(request))}
    return render(request, "corner/table.html", context)


@require_safe
def rules(request: HttpRequest) -> HttpResponse:
    return render(request, "corner/rules.html")


@require_POST
def deal(request: HttpRequest) -> HttpResponse:
    if request.POST.get("action") == "next":
        ticket = TicketForm(request.POST)
        return _write(request, ticket, lambda saved: actions.deal_next_hand(saved, ticket.ticket))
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


def _write(request: HttpRequest, form: TicketForm, change: Callable[[Saved | None], Saved]) -> HttpResponse:
    if not form.is_valid():
        return _refuse(request, " ".join(f"{name}: {errors[0]}" for name, errors in form.errors.items()), 400)
    try:
        saved = change(_saved(request))
    except Refused as refusal:
        return _refuse(request, str(refusal), 409)
    response = JsonResponse({"table": _shown(saved)})
    response.set_cookie(
        COOKIE,
        saved.key,
        max_age=COOKIE_AGE,
        path=reverse("corner:table"),
        secure=request.is_secure(),
        httponly=True,
        samesite="Lax",
    )
    return response


def _refuse(request: HttpRequest, problem: str, status: int) -> HttpResponse:
    return JsonResponse({"table": _shown(_saved(request)), "problem": problem}, status=status)


def _saved(request: HttpRequest) -> Saved | None:
    key = request.COOKIES.get(COOKIE, "")
    return actions.load(key) if re.fullmatch("[0-9a-f]+", key) else None


def _shown(saved: Saved | None) -> dict[str, Any] | None:
    return {"token": saved.token, **describe(saved.match)} if saved else None

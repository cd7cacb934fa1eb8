"""The game's two pages, and the addresses that its script posts to."""

import re
from typing import Any

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.urls import reverse
from django.views.decorators.http import require_POST, require_safe

from . import forms
from .actions import ActionRefused, SavedState, load_state
from .board import describe_match
from .board.names import LEVEL_NAMES
from .models import COOKIE_LIFETIME
from .record import Record
from .rules import PILES

COOKIE = "corner"
DEAL_FORMS: dict[str, type[forms.WriteForm]] = {
    "next": forms.NextHandForm,
    "another": forms.AnotherGameForm,
    "same": forms.SameCardsForm,
    "daily": forms.DailyForm,
}


@require_safe
def table(request: HttpRequest) -> HttpResponse:
    """Show the game's page, with the browser's saved game and record in it as JSON."""
    new_game = forms.NewGameForm(auto_id=False)
    context = {
        "choices": [field for field in new_game if field.name not in forms.TableForm.base_fields],
        "settings": forms.SettingsForm(auto_id=False),
        "levels": LEVEL_NAMES,
        "piles": PILES,
        "saved": _describe_state(_load_from_cookie(request)),
    }
    return render(request, "corner/table.html", context)


@require_safe
def rules(request: HttpRequest) -> HttpResponse:
    """Show how to play."""
    return render(request, "corner/rules.html")


@require_POST
def deal(request: HttpRequest) -> HttpResponse:
    """Make the deal that `action` names. With no such name, start a new game."""
    form_class = DEAL_FORMS.get(forms.ActionNameForm(request.POST).name, forms.NewGameForm)
    return _save_form(request, form_class(request.POST))


@require_POST
def play(request: HttpRequest) -> HttpResponse:
    """Make a move, end the turn or undo."""
    return _save_form(request, forms.PlayForm(request.POST))


@require_POST
def record(request: HttpRequest) -> HttpResponse:
    """Reset the record, or merge the browser's copy into it."""
    if forms.ActionNameForm(request.POST).name == "reset":
        return _save_form(request, forms.ResetRecordForm(request.POST))
    return _save_form(request, forms.MergeRecordForm(request.POST))


def _save_form(request: HttpRequest, form: forms.WriteForm) -> HttpResponse:
    """Carry out the form's action, and return the table and the record as JSON. Renew the cookie too."""
    if not form.is_valid():
        return _problem_response(request, form.problem, 400)
    try:
        saved = form.save(_load_from_cookie(request))
    except ActionRefused as refusal:
        return _problem_response(request, str(refusal), 409)
    response = JsonResponse(_describe_state(saved))
    if saved:
        response.set_cookie(
            COOKIE,
            saved.key,
            max_age=COOKIE_LIFETIME,
            path=reverse("corner:table"),
            secure=request.is_secure(),
            httponly=True,
            samesite="Lax",
        )
    return response


def _problem_response(request: HttpRequest, problem: str, status: int) -> HttpResponse:
    """Return the problem as JSON, with the true table so that the page can put itself right."""
    return JsonResponse({**_describe_state(_load_from_cookie(request)), "problem": problem}, status=status)


def _load_from_cookie(request: HttpRequest) -> SavedState | None:
    """Return what is saved under the key in the request's cookie, if anything."""
    key = request.COOKIES.get(COOKIE, "")
    return load_state(key) if re.fullmatch("[0-9a-f]+", key) else None


def _describe_state(saved: SavedState | None) -> dict[str, Any]:
    """Return the table and the record as the browser gets them."""
    return {
        "table": {"token": saved.token, **describe_match(saved.match)} if saved and saved.match else None,
        "record": (saved.record if saved else Record()).describe(),
    }

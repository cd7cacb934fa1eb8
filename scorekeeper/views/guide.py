"""The guide and its tools, by a preset's rules or by one game's."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from scorekeeper.access import Access, public, watchers
from scorekeeper.models import Game
from scorekeeper.rules.house_rules import PRESETS, STANDARD


@public
@require_safe
def without_game(request: HttpRequest) -> HttpResponse:
    return render(
        request,
        "guide/guide.html",
        {"rules": PRESETS.get(request.GET.get("rules", ""), STANDARD), "game": None},
    )


@watchers
@require_safe
def in_game(request: HttpRequest, access: Access, game: Game) -> HttpResponse:
    return render(request, "guide/guide.html", {"rules": game.house_rules, "game": game, "tab": "rules"})

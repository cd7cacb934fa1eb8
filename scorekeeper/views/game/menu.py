"""A game's less common actions: the More page, the log, rematch, stopping and deleting."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST, require_safe

from scorekeeper.access import Access, allow_unsent_game, owner_required, player_required, watcher_required
from scorekeeper.actions import games, starting
from scorekeeper.forms.hidden_fields import request_key
from scorekeeper.models import Game
from scorekeeper.queries import sheet_of
from scorekeeper.rules.refusals import Refused
from scorekeeper.rules.seating import arrivals
from scorekeeper.views.tables.display import display_address

from .scoreboard import own_seat


@watcher_required
@allow_unsent_game
@require_safe
def more(request: HttpRequest, access: Access, game: Game) -> HttpResponse:
    """Show a game's More tab."""
    if game.deleted_at:
        return redirect("game", access.key, game.pk)
    context: dict[str, object] = {"game": game, "tab": "more", "display": display_address(access, game)}
    if not game.is_unsent:
        sheet = sheet_of(game)
        context |= {"me": own_seat(request, access, sheet), "has_starts": any(map(arrivals, sheet.seats))}
    return render(request, "game/more.html", context)


@watcher_required
@require_safe
def log(request: HttpRequest, access: Access, game: Game) -> HttpResponse:
    """Show every change to a game, newest first."""
    if game.deleted_at:
        return redirect("game", access.key, game.pk)
    changes = game.changes.exclude(text="").order_by("-pk").values("text", "status", "made_at")
    return render(request, "game/log.html", {"game": game, "tab": "more", "changes": changes})


@player_required
@require_POST
def rematch(request: HttpRequest, access: Access, game: Game) -> HttpResponse:
    """Start a rematch, or find the one that another phone started, and go to its scoreboard."""
    try:
        game = starting.rematch(game, request_key(request.POST))
    except Refused as refusal:
        messages.error(request, str(refusal))
    return redirect("game", access.key, game.pk)


@player_required
@require_POST
def set_stopped(request: HttpRequest, access: Access, game: Game, stopped: bool) -> HttpResponse:
    """Stop or resume a game, and go to its scoreboard."""
    try:
        games.set_stopped(game, request_key(request.POST), stopped)
    except Refused as refusal:
        messages.error(request, str(refusal))
    return redirect("game", access.key, game.pk)


@owner_required
@require_POST
def set_deleted(request: HttpRequest, access: Access, game: Game, deleted: bool) -> HttpResponse:
    """Delete or restore a game, and go to its scoreboard."""
    games.set_deleted(game, request_key(request.POST), deleted)
    return redirect("game", access.key, game.pk)

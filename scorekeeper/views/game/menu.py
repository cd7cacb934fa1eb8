"""A game's log, and deleting and restoring it."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST, require_safe

from scorekeeper.access import Access, owner_required, watcher_required
from scorekeeper.actions import games
from scorekeeper.forms.hidden_fields import request_key
from scorekeeper.models import Game


@watcher_required
@require_safe
def log(request: HttpRequest, access: Access, game: Game) -> HttpResponse:
    """Show every change to a game, newest first."""
    if game.deleted_at:
        return redirect("game", access.key, game.pk)
    changes = game.changes.exclude(text="").order_by("-pk").values("text", "status", "made_at")
    return render(request, "game/log.html", {"game": game, "tab": "more", "changes": changes})


@owner_required
@require_POST
def set_deleted(request: HttpRequest, access: Access, game: Game, deleted: bool) -> HttpResponse:
    """Delete or restore a game, and go to its scoreboard."""
    games.set_deleted(game, request_key(request.POST), deleted)
    return redirect("game", access.key, game.pk)

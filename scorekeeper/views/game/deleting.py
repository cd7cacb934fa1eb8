"""Deleting and restoring a game."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_POST

from scorekeeper.access import Access, owner_required
from scorekeeper.actions import games
from scorekeeper.forms.hidden_fields import request_key
from scorekeeper.models import Game


@owner_required
@require_POST
def set_deleted(request: HttpRequest, access: Access, game: Game, deleted: bool) -> HttpResponse:
    """Delete or restore a game, and go to its scoreboard."""
    games.set_deleted(game, request_key(request.POST), deleted)
    return redirect("game", access.key, game.pk)

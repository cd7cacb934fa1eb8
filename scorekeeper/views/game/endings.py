"""Pausing, finishing and breaking a tie, from the pages that need no scripts."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_POST

from scorekeeper.access import Access, player_required
from scorekeeper.actions import endings, games
from scorekeeper.forms.endings import FinishForm, TieBreakForm
from scorekeeper.forms.hidden_fields import cleaned_data_or_400, request_key
from scorekeeper.models import Game
from scorekeeper.rules.refusals import Refused


@player_required
@require_POST
def set_paused(request: HttpRequest, access: Access, game: Game, paused: bool) -> HttpResponse:
    """Pause a game, or resume one that was paused or finished early."""
    with _refusal_as_message(request):
        if game.finished_early and not paused:
            endings.play_on(game, request_key(request.POST))
        else:
            games.set_stopped(game, request_key(request.POST), paused)
    return redirect("plain_game", access.key, game.pk)


@player_required
@require_POST
def finish(request: HttpRequest, access: Access, game: Game) -> HttpResponse:
    """Finish a game after its last complete hand."""
    with _refusal_as_message(request):
        endings.finish_now(game, request_key(request.POST), **cleaned_data_or_400(FinishForm(request.POST)))
    return redirect("plain_game", access.key, game.pk)


@player_required
@require_POST
def break_tie(request: HttpRequest, access: Access, game: Game) -> HttpResponse:
    """Record who won the tie-break, in a game with hands or in a past game."""
    with _refusal_as_message(request):
        endings.break_tie(game, request_key(request.POST), **cleaned_data_or_400(TieBreakForm(request.POST)))
    return redirect("past_game" if game.totals_only else "plain_game", access.key, game.pk)


@contextmanager
def _refusal_as_message(request: HttpRequest) -> Iterator[None]:
    """Show any refusal on the next page."""
    try:
        yield
    except Refused as refusal:
        messages.error(request, str(refusal))

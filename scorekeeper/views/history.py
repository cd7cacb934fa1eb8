"""Past games, and what is noted about each."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from scorekeeper.access import Access, owner_required, player_required
from scorekeeper.actions.games import set_details, set_left_out
from scorekeeper.forms.common import PageForm
from scorekeeper.forms.hidden_fields import request_key
from scorekeeper.forms.history import DetailsForm, HistoryFilter
from scorekeeper.models import Game
from scorekeeper.rules.refusals import Refused
from scorekeeper.stats.history import DELETED, matching_games

from .changes import steps_on_offer

GAMES_PER_PAGE = 20


@player_required
@require_safe
def history(request: HttpRequest, access: Access) -> HttpResponse:
    """List the games that match the filters, a page at a time. htmx gets only the list."""
    form, page_form = HistoryFilter(request.GET, access.group), PageForm(request.GET)
    games = matching_games(access.group, **form.cleaned_data) if form.is_valid() else Game.objects.none()
    context = {
        "tab": "history",
        "form": form,
        "filters": form.changed_data,
        "only_deleted": form.changed_data == ["show"] and form["show"].value() == DELETED,
        "page": page_form.paginate(games, GAMES_PER_PAGE),
        "is_paging": page_form.has_changed(),
    }
    only_results = request.headers.get("HX-Target") == "found"
    template = "history/_found.html" if only_results else "history/history.html"
    return render(request, template, context, status=422 if form.errors else 200)


@player_required
@require_http_methods(["GET", "HEAD", "POST"])
def game_details(request: HttpRequest, access: Access, game: Game) -> HttpResponse:
    """Show and save a game's title, note and date."""
    form = DetailsForm(request.POST if request.method == "POST" else None, game, access.group.today())
    if form.is_valid():
        try:
            set_details(game, request_key(request.POST), **form.cleaned_data)
            return redirect(access.url("game", game.pk))
        except Refused as refusal:
            form.add_error(None, str(refusal))
    context = {"tab": "more", "game": game, "form": form, "may_change": access.may_change(game)}
    context["steps"] = steps_on_offer(access, game, details_only=True)
    return render(request, "history/details.html", context, status=422 if form.errors else 200)


@owner_required
@require_POST
def leave_out(request: HttpRequest, access: Access, game: Game, left_out: bool) -> HttpResponse:
    """Leave a game out of the statistics, or count it again."""
    try:
        set_left_out(game, request_key(request.POST), left_out)
    except Refused as refusal:
        messages.error(request, str(refusal))
    return redirect("game_more", access.key, game.pk)

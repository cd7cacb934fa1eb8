"""The home page: the groups that this browser knows, joining one by its code, and making a new one."""

from typing import Any

from django.db.models import Prefetch, prefetch_related_objects
from django.forms import Form
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.views.decorators.http import require_http_methods, require_safe

from scorekeeper.access import Access, public
from scorekeeper.actions.groups import create_group
from scorekeeper.forms.group import GroupNameForm, JoinGroupForm
from scorekeeper.forms.hidden_fields import cleaned_data_or_400, request_key
from scorekeeper.models import Game, Link, Player
from scorekeeper.queries import sheet_of
from scorekeeper.rules.night import NIGHT_GAP
from scorekeeper.rules.refusals import Refused
from scorekeeper.views import cookies
from scorekeeper.views.game.board import board

_FIRST_PLAYERS = Player.objects.filter(hidden=False).order_by("pk")[:6]  # enough to tell groups apart


@public
@require_safe
def home(request: HttpRequest) -> HttpResponse:
    return _render_home(request)


@public
@require_http_methods(["GET", "POST"])
def join(request: HttpRequest) -> HttpResponse:
    """Open the group whose code was typed."""
    if request.method == "GET":
        return redirect("home")
    form = JoinGroupForm(request.POST)
    if form.is_valid():
        return redirect("group", form.cleaned_data["code"])
    return _render_home(request, join_form=form)


@public
@require_http_methods(["GET", "POST"])
def new_group(request: HttpRequest) -> HttpResponse:
    """Create a group, remember its owner's link in this browser, and open New game."""
    if request.method == "GET":
        return redirect("home")
    form = GroupNameForm(request.POST)
    try:
        link = create_group(cleaned_data_or_400(form)["name"], request_key(request.POST))
    except Refused as refusal:
        form.add_error("name", str(refusal))
        return _render_home(request, name_form=form)
    response = redirect("new_game", link.key)
    cookies.remember_group(request, response, Access(link))
    return response


def _render_home(request: HttpRequest, **invalid_forms: Form) -> HttpResponse:
    """Show the groups that this browser remembers, and any form that was refused."""
    links = cookies.remembered_links(request)
    prefetch_related_objects(links, Prefetch("group__players", _FIRST_PLAYERS, to_attr="first_players"))
    context = {"links": links, "playing": _game_to_continue(links), **invalid_forms}
    response = render(request, "home.html", context, status=422 if invalid_forms else 200)
    if links:
        response["X-Robots-Tag"] = "noindex, nofollow"
    return response


def _game_to_continue(links: list[Link]) -> dict[str, Any] | None:
    """Return the last running game to be scored in these groups, and how many its group has going."""
    by_group = {link.group_id: link for link in links}
    running = Game.objects.filter(group__in=by_group, deleted_at=None, finished=False, stopped=False)
    if not (game := running.order_by("-changed_at").first()):
        return None
    tables = running.filter(group=game.group_id, changed_at__gte=timezone.now() - NIGHT_GAP).count()
    return {"link": by_group[game.group_id], "game": game, "board": board(sheet_of(game)), "tables": tables}

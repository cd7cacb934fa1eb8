"""The home page: the groups that this browser knows, joining one by its code, and making a new one."""

from typing import Any

from django.conf import settings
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
from scorekeeper.models import Game, Group, Link, Player, Role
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
    """Ask for a group's code, and open that group."""
    form = JoinGroupForm(request.POST if request.method == "POST" else None)
    if form.is_valid():
        return redirect("group", form.cleaned_data["code"])
    context = {"join_form": form, "has_group": not settings.KINGS_HOSTED and Link.objects.exists()}
    return render(request, "group/join.html", context, status=422 if form.errors else 200)


@public
@require_http_methods(["GET", "POST"])
def new_group(request: HttpRequest) -> HttpResponse:
    """Create a group, remember its owner's link in this browser, and open New game.

    A home server's family has a group already, so a browser that has not chosen otherwise is led to that.
    """
    if request.method == "GET":
        return redirect("home")
    form, key = GroupNameForm(request.POST), request_key(request.POST)
    data = cleaned_data_or_400(form)
    others = Link.objects.filter(role=Role.OWNER).exclude(group__request_key=key)
    if not (settings.KINGS_HOSTED or data["separate"] or data["name"]) and others.exists():
        return redirect("join")
    # Strangers share a hosted server, and only the groups in one browser are ever seen together.
    own = Group.objects.filter(links__key__in=cookies.remembered_keys(request))
    try:
        link = create_group(data["name"], key, beside=own if settings.KINGS_HOSTED else None)
    except Refused as refusal:
        form.add_error("name", str(refusal))
        return _render_home(request, name_form=form)
    response = redirect("new_game", link.key)
    cookies.remember_group(request, response, Access(link))
    return response


def _render_home(request: HttpRequest, name_form: Form | None = None) -> HttpResponse:
    """Show the groups that this browser remembers, and any form that was refused."""
    links = cookies.remembered_links(request)
    prefetch_related_objects(links, Prefetch("group__players", _FIRST_PLAYERS, to_attr="first_players"))
    context: dict[str, Any] = {"links": links, "playing": _game_to_continue(links), "name_form": name_form}
    context["languages"] = settings.LANGUAGES  # Django's own list for templates would translate their names
    response = render(request, "home.html", context, status=422 if name_form else 200)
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

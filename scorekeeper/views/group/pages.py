"""A group's front page and its settings."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.middleware.csrf import get_token
from django.shortcuts import redirect, render
from django.template.loader import render_to_string
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from scorekeeper import queries
from scorekeeper.access import Access, from_script, player_required, watcher_required
from scorekeeper.actions.groups import rename_group
from scorekeeper.forms.group import GroupNameForm
from scorekeeper.models import Game, Group, Role
from scorekeeper.nights import Night, running_games, tonight
from scorekeeper.rules.house_rules import MIN_PLAYERS
from scorekeeper.rules.refusals import Refused
from scorekeeper.rules.tables import MAX_PEOPLE
from scorekeeper.views import cookies
from scorekeeper.views.game.board import board
from scorekeeper.views.offline.group_copy import group_copy

MAX_RUNNING_GAMES = MAX_PEOPLE // MIN_PLAYERS
RECENT_GAMES = 3


@watcher_required
@require_safe
def group(request: HttpRequest, access: Access) -> HttpResponse:
    """Show the group's games, or give a script the phone's copy. A watch link leads on to what it watches."""
    if not access.sees_group:
        return redirect("game", access.key, access.link.game_id)
    if not access.can_score:
        return redirect("group_display", access.key)
    answer = _group_json if from_script(request) else _group_page
    return answer(request, access, tonight(access.group))


def _group_page(request: HttpRequest, access: Access, night: Night) -> HttpResponse:
    """Show a card for each running game, the standings if there are several tables, and recent games."""
    running, recent = _running_and_recent_games(access.group, night)
    cards = [
        {
            "state": {"title": game.title, "uid": game.uid},
            "path": access.url("game", game.pk),
            "board": board(sheet),
            "names": [seat.name for seat in sheet.seats],
            "qr_code": game.pk in night.running_table_ids,
        }
        for game, sheet in zip(running, queries.sheets_of(running), strict=True)
    ]
    context = _night_context(access.group, night) | {
        "tab": "play",
        "cards": cards,
        "recent": recent,
        "round_is_over": night.round_is_over,
        "new_game_path": access.url("new_game"),
    }
    response = render(request, "group/group.html", context)
    cookies.remember_group(request, response, access)
    return response


def _group_json(request: HttpRequest, access: Access, night: Night) -> HttpResponse:
    """Return the phone's copy of the group, with the markup for the parts of the page about tables."""
    get_token(request)  # a phone whose token has gone asks here for a new one
    running, recent = _running_and_recent_games(access.group, night)
    context = _night_context(access.group, night)
    parts = {
        "tables": [str(game.uid) for game in running if game.pk in night.running_table_ids],
        "round": render_to_string("tables/_next_round.html", context, request).strip(),
        "standings": render_to_string("tables/_night.html", context, request).strip(),
    }
    return JsonResponse(group_copy(request, access, running, recent) | {"night": parts})


def _running_and_recent_games(group: Group, night: Night) -> tuple[list[Game], list[Game]]:
    """Return the running games, tonight's tables first, and the latest few of the others."""
    tables = night.running_table_ids
    running = list(running_games(group).order_by("-changed_at")[:MAX_RUNNING_GAMES])
    # Tables keep their places, so that no card moves under a finger.
    running.sort(key=lambda game: tables.index(game.pk) if game.pk in tables else len(tables))
    others = queries.undeleted_games(group).exclude(pk__in=[game.pk for game in running])
    return running, list(others[:RECENT_GAMES])


def _night_context(group: Group, night: Night) -> dict[str, object]:
    """Return the context for the parts of the group's page that are about tables."""
    return {"night": night, "watch_key": queries.group_key(group, Role.WATCHER)}


@player_required
@require_http_methods(["GET", "HEAD", "POST"])
def more(request: HttpRequest, access: Access) -> HttpResponse:
    """Show the Group tab's menu. A POST renames the group, which only its owner may."""
    initial = {"name": "" if access.group.unnamed else access.group.name}
    form = GroupNameForm(request.POST if request.method == "POST" else None, initial=initial)
    if form.is_valid():
        access.require_owner()
        try:
            rename_group(access.group, form.cleaned_data["name"])
            messages.success(request, "The group has its new name.")
            return redirect("group_more", access.key)
        except Refused as refusal:
            form.add_error("name", str(refusal))
    context = {"tab": "more", "name_form": form}
    return render(request, "group/more.html", context, status=422 if form.errors else 200)


@player_required
@require_POST
def forget(request: HttpRequest, access: Access) -> HttpResponse:
    """Take the group off this browser's home page. Its links keep working."""
    response = redirect("home")
    cookies.forget_group(request, response, access)
    return response

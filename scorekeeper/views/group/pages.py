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
from scorekeeper.models import Role
from scorekeeper.nights import running_games, tonight
from scorekeeper.rules.house_rules import MIN_PLAYERS
from scorekeeper.rules.refusals import Refused
from scorekeeper.rules.tables import MAX_PEOPLE
from scorekeeper.views import cookies
from scorekeeper.views.game.board import board
from scorekeeper.views.offline.group_copy import group_copy

MOST_RUNNING, RECENT_GAMES = MAX_PEOPLE // MIN_PLAYERS, 3


@watcher_required
@require_safe
def group(request: HttpRequest, access: Access) -> HttpResponse:
    if not access.sees_group:
        return redirect("game", access.key, access.link.game_id)
    if not access.can_score:
        return redirect("group_display", access.key)
    night = tonight(access.group)
    tables = [table.id for table in night.tables if table.running and night.has_several_tables]
    # Tables keep their places, so that no card moves under a finger.
    running = list(running_games(access.group).order_by("-changed_at")[:MOST_RUNNING])
    running.sort(key=lambda game: tables.index(game.pk) if game.pk in tables else len(tables))
    recent = list(
        queries.undeleted_games(access.group).exclude(pk__in=[game.pk for game in running])[:RECENT_GAMES]
    )
    about_night = {"night": night, "watch_key": queries.group_key(access.group, Role.WATCHER)}
    if from_script(request):
        get_token(request)  # a phone whose token has gone asks here for a new one
        parts = {
            "tables": [str(game.uid) for game in running if game.pk in tables],
            "round": render_to_string("tables/_next_round.html", about_night, request).strip(),
            "standings": render_to_string("tables/_night.html", about_night, request).strip(),
        }
        return JsonResponse(group_copy(request, access, running, recent) | {"night": parts})
    cards = [
        {
            "state": {"title": game.title, "uid": game.uid},
            "path": access.url("game", game.pk),
            "board": board(sheet),
            "names": [seat.name for seat in sheet.seats],
            "qr_code": game.pk in tables,
        }
        for game, sheet in zip(running, queries.sheets_of(running), strict=True)
    ]
    context = about_night | {
        "tab": "play",
        "cards": cards,
        "recent": recent,
        "round_is_over": night.round_is_over,
        "new_game_path": access.url("new_game"),
    }
    response = render(request, "group/group.html", context)
    cookies.remember_group(request, response, access)
    return response


@player_required
@require_http_methods(["GET", "HEAD", "POST"])
def more(request: HttpRequest, access: Access) -> HttpResponse:
    name, error = request.POST.get("name", "" if access.group.unnamed else access.group.name), ""
    if request.method == "POST":
        access.require_owner()
        try:
            rename_group(access.group, name)
        except Refused as refusal:
            error = str(refusal)
        else:
            messages.success(request, "The group has its new name.")
            return redirect("group_more", access.key)
    context = {"tab": "more", "name": name, "error": error}
    return render(request, "group/more.html", context, status=422 if error else 200)


@player_required
@require_POST
def forget(request: HttpRequest, access: Access) -> HttpResponse:
    response = redirect("home")
    cookies.forget_group(request, response, access)
    return response

"""The group's display: whatever is being played, at one table or at several."""

from math import ceil
from typing import Any

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.template.loader import render_to_string
from django.urls import reverse
from django.views.decorators.http import require_safe

from scorekeeper import queries
from scorekeeper.access import Access, from_script, group_watcher_required
from scorekeeper.models import Game, Role
from scorekeeper.nights import Night, tonight
from scorekeeper.rules.sheet import Sheet
from scorekeeper.rules.tables import seat_in_order
from scorekeeper.views.events import poll_ms
from scorekeeper.views.game.board import board
from scorekeeper.views.offline.installing import release_hash

_ROWS_IN_A_COLUMN = 24  # of the night's standings


@group_watcher_required
@require_safe
def group_display(request: HttpRequest, access: Access) -> HttpResponse:
    """Show the tables in play in large type. A script gets the same markup in JSON."""
    context = _display_context(access, tonight(access.group))
    if from_script(request):
        html = render_to_string("tables/_display.html", context, request)
        running = any(table["running"] for table in context["tables"])
        return JsonResponse({"release": release_hash(), "html": html, "running": running})
    return render(request, "tables/display.html", context | {"poll_ms": poll_ms()})


def display_address(access: Access, game: Game) -> str:
    """Return a game's display under a link that only watches. It is the group's while the game is in play."""
    if not access.sees_group:
        return access.url("display", game.pk)
    key = queries.group_key(access.group, Role.WATCHER)
    if game.is_unsent or any(table.id == game.pk for table in tonight(access.group).tables):
        return reverse("group_display", args=[key])
    return reverse("display", args=[key, game.pk])


def _display_context(access: Access, night: Night) -> dict[str, Any]:
    """Return the tables in play, or else the latest game, and the standings cut into columns."""
    tables = [_table_context(access, night.games_by_id[table.id], table.sheet) for table in night.tables]
    if not tables and (last := queries.undeleted_games(access.group).first()):
        tables = [_table_context(access, last, queries.sheet_of(last))]
    columns = ceil(len(night.standings) / _ROWS_IN_A_COLUMN) or 1
    return {"tables": tables, "standings_columns": seat_in_order(night.standings, columns)}


def _table_context(access: Access, game: Game, sheet: Sheet) -> dict[str, Any]:
    """Return what the display shows of one table: its game, address and scoreboard."""
    return {
        "game": game,
        "path": access.url("game", game.pk),
        "board": board(sheet),
        "running": game.is_running,
    }

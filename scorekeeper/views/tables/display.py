"""The table display: one game, or whatever the group is playing at one table or at several."""

from math import ceil
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.views.decorators.http import require_safe
from django_htmx.http import replace_url

from scorekeeper import queries
from scorekeeper.access import Access, group_watcher_required, watcher_required
from scorekeeper.models import Game, Role
from scorekeeper.nights import table_in_play_after, tonight
from scorekeeper.rules.sheet import Sheet
from scorekeeper.rules.tables import seat_in_order
from scorekeeper.views.events import poll_ms
from scorekeeper.views.game.board import board

_ROWS_IN_A_COLUMN = 24  # of the night's standings


@group_watcher_required
@require_safe
def group_display(request: HttpRequest, access: Access) -> HttpResponse:
    """Show the tables in play in large type, or else the latest game."""
    night = tonight(access.group)
    tables = [_table(night.games_by_id[table.id], table.sheet) for table in night.tables]
    if not tables and (last := queries.undeleted_games(access.group).first()):
        tables = [_table(last, queries.sheet_of(last))]
    columns = seat_in_order(night.standings, ceil(len(night.standings) / _ROWS_IN_A_COLUMN) or 1)
    return _render(request, access, tables, standings_columns=columns)


@watcher_required
@require_safe
def game_display(request: HttpRequest, access: Access, game: Game) -> HttpResponse:
    """Show one game in large type. Under a link to the group, move on to the table's next game."""
    shown = (access.sees_group and table_in_play_after(game)) or game
    response = _render(request, access, [_table(shown, queries.sheet_of(shown))])
    return replace_url(response, access.url("display", shown.pk))


def _table(game: Game, sheet: Sheet) -> dict[str, Any]:
    return {"game": game, "board": None if game.deleted_at else board(sheet), "running": game.is_running}


def _render(
    request: HttpRequest, access: Access, tables: list[dict[str, Any]], **context: object
) -> HttpResponse:
    """Show the display. htmx gets only the part that changes."""
    stream = (
        access.url("group_events") if access.sees_group else access.url("game_events", access.link.game_id)
    )
    template = "tables/_display.html" if "HX-Request" in request.headers else "tables/display.html"
    return render(request, template, {"tables": tables, "stream": stream, "poll_ms": poll_ms(), **context})


def display_address(access: Access, game: Game) -> str:
    """Return a game's display under a link that only watches. It is the group's while the game is in play."""
    if not access.sees_group:
        return access.url("display", game.pk)
    key = queries.group_key(access.group, Role.WATCHER)
    if any(table.id == game.pk for table in tonight(access.group).tables):
        return reverse("group_display", args=[key])
    return reverse("display", args=[key, game.pk])

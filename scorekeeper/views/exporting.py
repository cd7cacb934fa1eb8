"""The export pages, and the downloads that they offer."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from django.http import Http404, HttpRequest, HttpResponse, StreamingHttpResponse
from django.shortcuts import redirect, render
from django.utils.http import content_disposition_header
from django.utils.text import slugify
from django.views.decorators.http import require_safe

from scorekeeper.access import Access, player_required, watcher_required
from scorekeeper.exporting.chat import chat_text
from scorekeeper.exporting.csv_file import write_csv
from scorekeeper.exporting.json_file import write_json
from scorekeeper.exporting.records import GameRecord
from scorekeeper.exporting.stored import record_of, records_of, roster_of, rule_sets_of, seasons_of
from scorekeeper.exporting.xlsx_file import write_xlsx
from scorekeeper.forms.exporting import ExportForm
from scorekeeper.forms.hidden_fields import cleaned_data_or_400
from scorekeeper.models import Game, Group
from scorekeeper.queries import undeleted_games

_RECENT_IMPORTS = 10
_CONTENT_TYPES = {
    "json": "application/json",
    "csv": "text/csv; charset=utf-8",
    "xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
}


@watcher_required
@require_safe
def game_export(request: HttpRequest, access: Access, game: Game, kind: str) -> HttpResponse:
    """Return one game as a JSON, CSV or XLSX file."""
    if game.deleted_at and not access.can_score:
        raise Http404
    headers = _headers(kind, f"kings {game.played_on} {game.title}", download=kind != "json")
    return HttpResponse(_write(kind, [record_of(game)]), headers=headers)


@player_required
@require_safe
def group_export(request: HttpRequest, access: Access, kind: str) -> StreamingHttpResponse:
    """Stream all of a group's games as a JSON, CSV or XLSX file. Only its owner may ask for deleted ones."""
    group = access.group
    headers = _headers(kind, f"kings {group.name} {group.today()}", download=True)
    deleted_too = cleaned_data_or_400(ExportForm(request.GET))["deleted"] and access.is_owner
    records = records_of(group, deleted_too=deleted_too)
    headers["X-Accel-Buffering"] = "no"  # the browser's own list of downloads shows the progress
    return StreamingHttpResponse(_write(kind, records, group), headers=headers)


@watcher_required
@require_safe
def game_files(request: HttpRequest, access: Access, game: Game) -> HttpResponse:
    """Show a game's export page: its result as text for a chat, and its downloads."""
    if game.deleted_at and not access.can_score:
        return redirect("game", access.key, game.pk)
    text = chat_text(replace(record_of(game), title=game.display_title))
    context = {"tab": "more", "game": game, "text": text, "lines": text.count("\n") + 2}
    return render(request, "exporting/game.html", context)


@player_required
@require_safe
def group_files(request: HttpRequest, access: Access) -> HttpResponse:
    """Show the group's "Export and import" page."""
    group = access.group
    context = {
        "games": undeleted_games(group).count(),
        "imports": group.imports.order_by("-pk")[:_RECENT_IMPORTS],
    }
    return render(request, "exporting/group.html", {"tab": "more", **context})


def _write(kind: str, records: Iterable[GameRecord], group: Group | None = None) -> Iterator[bytes]:
    """Return the pieces of a file. A group's JSON also holds its roster, rule sets and seasons."""
    if kind == "json" and group:
        return write_json(records, roster_of(group), rule_sets_of(group), seasons_of(group))
    if kind == "json":
        return write_json(records)
    return write_csv(records) if kind == "csv" else write_xlsx(records)


def _headers(kind: str, name: str, *, download: bool) -> dict[str, str]:
    """Return the headers that give a file its type, and a safe file name made from `name`."""
    disposition = content_disposition_header(download, f"{slugify(name, allow_unicode=True)[:80]}.{kind}")
    return {"Content-Type": _CONTENT_TYPES[kind], "Content-Disposition": disposition or ""}

"""Taking games away as files."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from scorekeeper.access import Access, scorers, watchers
from scorekeeper.files.stored import record_of
from scorekeeper.files.writing.chat import chat_text
from scorekeeper.files.writing.json_file import write_json
from scorekeeper.models import Game
from scorekeeper.queries import kept_games


@watchers
@require_safe
def game_export(request: HttpRequest, access: Access, game: Game) -> HttpResponse:
    return HttpResponse(write_json([record_of(game)]), content_type="application/json")


@watchers
@require_safe
def game_files(request: HttpRequest, access: Access, game: Game) -> HttpResponse:
    return render(
        request, "files/game.html", {"tab": "more", "game": game, "text": chat_text(record_of(game))}
    )


@scorers
@require_safe
def group_files(request: HttpRequest, access: Access) -> HttpResponse:
    return render(request, "files/group.html", {"tab": "more", "games": kept_games(access.group).count()})

"""The group's players: rename, hide, shorten and merge."""

from django.contrib import messages
from django.db.models import Count, Q
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_http_methods, require_safe

from scorekeeper.access import Access, scorers
from scorekeeper.actions.roster import edit_player, merge_players
from scorekeeper.forms.posted import whole_number
from scorekeeper.models import Player
from scorekeeper.rules.names import MAX_SHORT_NAME
from scorekeeper.rules.refusals import Refused


@scorers
@require_safe
def roster(request: HttpRequest, access: Access) -> HttpResponse:
    games = Count("seats", filter=Q(seats__game__deleted_at=None))
    players = access.group.players.annotate(games=games).order_by("hidden", "name_key")
    return render(request, "group/roster.html", {"tab": "more", "players": players})


@scorers
@require_http_methods(["GET", "HEAD", "POST"])
def edit(request: HttpRequest, access: Access, player_id: int) -> HttpResponse:
    player = get_object_or_404(access.group.players, pk=player_id)
    merging, error = "into" in request.POST, ""
    if request.method == "POST":
        try:
            messages.success(request, (_merge if merging else _save)(request, player))
        except Refused as refusal:
            error = str(refusal)
        else:
            return redirect("roster", access.key)
    context = {
        "tab": "more",
        "player": player,
        "typed": request.POST if error and not merging else vars(player),
        "others": access.group.players.exclude(pk=player.pk).order_by("name_key"),
        "into": request.POST.get("into"),
        "error": error,
        "max_short_name": MAX_SHORT_NAME,
    }
    return render(request, "group/edit_player.html", context, status=422 if error else 200)


def _save(request: HttpRequest, player: Player) -> str:
    posted = request.POST
    edit_player(player, posted.get("name", ""), posted.get("short_name", ""), "hidden" in posted)
    return "Saved."


def _merge(request: HttpRequest, player: Player) -> str:
    kept = player.group.players.filter(pk=whole_number(request.POST.get("into", ""), "player")).first()
    if kept is None:
        raise Refused("That player is no longer on the roster.")
    spare_name = player.name
    merge_players(player, kept)
    return f"{spare_name}’s games now belong to {kept.name}."

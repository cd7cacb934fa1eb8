"""The group's players: their names and chips, and hiding, merging and deleting them."""

from django.contrib import messages
from django.db.models import Count, Q
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_http_methods, require_safe

from scorekeeper.access import Access, player_required
from scorekeeper.actions.removing_players import delete_player, merge_players
from scorekeeper.actions.roster import edit_player
from scorekeeper.forms.hidden_fields import whole_number
from scorekeeper.models import Game, Player
from scorekeeper.queries import current_player_id, sheet_of, undeleted_games
from scorekeeper.rules.chips import COLOURS, Chip
from scorekeeper.rules.names import MAX_SHORT_NAME
from scorekeeper.rules.refusals import Refused


@player_required
@require_safe
def roster(request: HttpRequest, access: Access) -> HttpResponse:
    games = Count("seats", filter=Q(seats__game__deleted_at=None))
    players = access.group.players.annotate(games=games).order_by("hidden", "name_key")
    return render(request, "group/roster.html", {"tab": "more", "players": players})


@player_required
@require_safe
def game_names(request: HttpRequest, access: Access, game: Game) -> HttpResponse:
    return render(request, "game/names.html", {"tab": "more", "game": game, "seats": sheet_of(game).seats})


@player_required
@require_http_methods(["GET", "HEAD", "POST"])
def edit(request: HttpRequest, access: Access, player_id: int) -> HttpResponse:
    """With `?game=`, the page belongs to that game, and saving leads back to it."""
    if {"into", "delete"} & set(request.POST):
        access.require_owner()
    player = access.group.players.filter(pk=player_id).first()
    if player is None:
        if request.method == "POST" and not {"into", "delete"} & set(request.POST):
            messages.warning(request, "Nothing was saved: that player has been merged or deleted.")
        return former_player(request, access, player_id, "edit_player")
    game, error = _game_asked_for(request, access), ""
    if request.method == "POST":
        try:
            return _carry_out(request, access, player, game)
        except Refused as refusal:
            error = str(refusal)
    games = access.group.games.filter(seats__player=player)
    context = {
        "tab": "more",
        "game": game,
        "player": player,
        "typed": vars(player) | ({"hidden": False} | request.POST.dict() if "name" in request.POST else {}),
        "colours": COLOURS,
        "others": access.group.players.exclude(pk=player.pk).order_by("name_key"),
        "games": games.aggregate(kept=Count("pk", filter=Q(deleted_at=None)), deleted=Count("deleted_at")),
        "into": request.POST.get("into"),
        "error": error,
        "max_short_name": MAX_SHORT_NAME,
    }
    return render(request, "group/edit_player.html", context, status=422 if error else 200)


def former_player(request: HttpRequest, access: Access, player_id: int, route: str) -> HttpResponse:
    """Redirect to that page for whoever a player was merged into, or to the roster after a deletion."""
    former = access.group.former_players.filter(number=player_id).order_by("pk").last()
    if former is None:
        raise Http404
    if former.merged_into_id is None:
        return redirect("roster" if access.can_score else "leaderboard", access.key)
    query = request.GET.urlencode()
    return redirect(access.url(route, former.merged_into_id) + (f"?{query}" if query else ""))


def _game_asked_for(request: HttpRequest, access: Access) -> Game | None:
    if "game" not in request.GET:
        return None
    return undeleted_games(access.group).filter(pk=whole_number(request.GET["game"], "game")).first()


def _carry_out(request: HttpRequest, access: Access, player: Player, game: Game | None) -> HttpResponse:
    posted = request.POST
    if "delete" in posted:
        delete_player(player)
        messages.success(request, f"{player.name} is deleted.")
        return redirect("roster", access.key)
    if "into" in posted:
        kept_id = current_player_id(access.group, whole_number(posted["into"], "player"))
        kept = access.group.players.filter(pk=kept_id).first()
        if kept is None:
            raise Refused("That player is no longer on the roster.")
        merge_players(player, kept)
        messages.success(request, f"{player.name}’s games now belong to {kept.name}.")
        return redirect(access.url("game", game.pk) if game else access.url("edit_player", kept.pk))
    colour = whole_number(posted.get("colour", str(player.colour)), "colour")
    chip = Chip(colour, posted.get("mark", player.mark))
    edit_player(player, posted.get("name", ""), posted.get("short_name", ""), "hidden" in posted, chip)
    if game:
        return redirect("game", access.key, game.pk)
    messages.success(request, "Saved.")
    return redirect("roster", access.key)

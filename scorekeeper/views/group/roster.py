"""The group's players: their names and chips, and hiding, merging and deleting them."""

from django.contrib import messages
from django.db.models import Count, Q
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.dateformat import format as format_date
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_safe

from scorekeeper.access import Access, player_required
from scorekeeper.actions.editing_players import edit_player
from scorekeeper.actions.removing_players import delete_player, merge_players
from scorekeeper.forms.hidden_fields import cleaned_data_or_400, data_if_sent
from scorekeeper.forms.roster import DeletePlayerForm, FromGameForm, MergePlayerForm, PlayerForm
from scorekeeper.models import Game, GroupChange, Player
from scorekeeper.permissions import may_edit_player
from scorekeeper.queries import current_player_id, undeleted_games
from scorekeeper.rules.chips import COLOURS, Chip
from scorekeeper.rules.names import MAX_SHORT_NAME, join_names
from scorekeeper.rules.refusals import Refused
from scorekeeper.views.changes import change_just_made

_CHANGES_LISTED = 5


@player_required
@require_safe
def roster(request: HttpRequest, access: Access) -> HttpResponse:
    """List the group's players, each with how many games they have."""
    games = Count("seats", filter=Q(seats__game__deleted_at=None))
    players = access.group.players.annotate(games=games).order_by("hidden", "name_key")
    change = change_just_made(access, GroupChange.Kind.EDIT, GroupChange.Kind.MERGE, GroupChange.Kind.DELETE)
    return render(request, "group/roster.html", {"tab": "more", "players": players, "change": change})


@player_required
@require_http_methods(["GET", "HEAD", "POST"])
def edit(request: HttpRequest, access: Access, player_id: int) -> HttpResponse:
    """Show a player's name and chip, and save, merge or delete them. With `?game=`, it leads back there."""
    merge_form = MergePlayerForm(data_if_sent(request.POST, "into"))
    delete_form = DeletePlayerForm(data_if_sent(request.POST, "delete"))
    is_removal = merge_form.is_bound or delete_form.is_bound
    is_save = request.method == "POST" and not is_removal
    if is_removal:
        access.require_owner()
    player = access.group.players.filter(pk=player_id).first()
    if player is None:
        if is_save:
            messages.warning(request, _("Nothing was saved: that player has been merged or deleted."))
        return redirect_from_former_player(request, access, player_id, "edit_player")
    game_id = cleaned_data_or_400(FromGameForm(request.GET))["game"]
    game = undeleted_games(access.group).filter(pk=game_id).first() if game_id else None
    form, error = PlayerForm(request.POST if is_save else None, player), ""
    try:
        if delete_form.is_bound:
            return _delete(request, access, player)
        if merge_form.is_bound:
            return _merge(request, access, player, merge_form, game)
        if is_save:
            return _save(request, access, player, form, game)
    except Refused as refusal:
        error = str(refusal)
    games = access.group.games.filter(seats__player=player)
    context = {
        "tab": "more",
        "game": game,
        "player": player,
        "form": form,
        "colours": {number: _(word) for number, word in COLOURS.items()},
        "others": access.group.players.exclude(pk=player.pk).order_by("name_key"),
        "games": games.aggregate(kept=Count("pk", filter=Q(deleted_at=None)), deleted=Count("deleted_at")),
        "into": merge_form["into"].value(),
        "error": error,
        "may_edit": may_edit_player(player),
        "changes": access.group.group_changes.filter(player=player.uid, undone_at=None).order_by("-pk")[
            :_CHANGES_LISTED
        ],
        "max_short_name": MAX_SHORT_NAME,
    }
    return render(request, "group/edit_player.html", context, status=422 if error else 200)


def _save(
    request: HttpRequest, access: Access, player: Player, form: PlayerForm, game: Game | None
) -> HttpResponse:
    """Save the player's names and chip, and go back to `game` or the roster. It may raise Refused."""
    data = cleaned_data_or_400(form)
    chip = Chip(data["colour"], data["mark"])
    unranked = data["unranked"] if access.is_owner else None
    edit_player(player, data["name"], data["short_name"], data["hidden"], chip, unranked)
    if game:
        return redirect("game", access.key, game.pk)
    messages.success(request, _("Saved."))
    return redirect("roster", access.key)


def _merge(
    request: HttpRequest, access: Access, player: Player, form: MergePlayerForm, game: Game | None
) -> HttpResponse:
    """Give the player's games to the one that the form names, or raise Refused."""
    kept_id = current_player_id(access.group, cleaned_data_or_400(form)["into"])
    kept = access.group.players.filter(pk=kept_id).first()
    if kept is None:
        raise Refused(_("That player is no longer in this group."))
    joined = merge_players(player, kept)
    messages.success(
        request, _("%(name)s’s games now belong to %(kept)s.") % {"name": player.name, "kept": kept.name}
    )
    for shared in joined:
        messages.warning(request, _describe_shared_game(shared, kept))
    return redirect(access.url("game", game.pk) if game else access.url("edit_player", kept.pk))


def _describe_shared_game(game: Game, kept: Player) -> str:
    """Return what a merge has done to a game that both players were in."""
    seats = game.seats.select_related("player")
    said = _("Both played in the game of %(day)s, where %(name)s now has %(total)s in all.") % {
        "day": format_date(game.played_on, _("j F Y")),
        "name": kept.name,
        "total": seats.get(player=kept).total,
    }
    if winners := join_names(seat.player.name for seat in seats if seat.won):
        said += " " + _("That game goes to %(names)s.") % {"names": winners}
    return said


def _delete(request: HttpRequest, access: Access, player: Player) -> HttpResponse:
    """Delete the player and go back to the roster, or raise Refused."""
    delete_player(player)
    messages.success(request, _("%(name)s is deleted.") % {"name": player.name})
    return redirect("roster", access.key)


def redirect_from_former_player(
    request: HttpRequest, access: Access, player_id: int, route: str
) -> HttpResponse:
    """Redirect to `route` for whoever a player was merged into, or to the roster after a deletion."""
    former = access.group.former_players.filter(number=player_id).order_by("pk").last()
    if former is None:
        raise Http404
    if former.merged_into_id is None:
        return redirect("roster" if access.can_score else "leaderboard", access.key)
    query = request.GET.urlencode()
    return redirect(access.url(route, former.merged_into_id) + (f"?{query}" if query else ""))

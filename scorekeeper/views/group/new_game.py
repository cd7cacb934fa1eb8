"""Choosing the players and starting a game."""

from django.http import HttpRequest, HttpResponse, JsonResponse, QueryDict
from django.shortcuts import redirect, render
from django.views.decorators.http import require_http_methods, require_POST

from scorekeeper.access import Access, player_required
from scorekeeper.actions.starting import AlreadyRematched, receive_game, start_game
from scorekeeper.forms.hidden_fields import request_key
from scorekeeper.forms.house_rules import HouseRulesForm
from scorekeeper.forms.new_game import Lineup, phone_zone
from scorekeeper.forms.phone_game import read_phone_game
from scorekeeper.nights import busy_player_names
from scorekeeper.queries import rule_choices
from scorekeeper.rules.house_rules import MAX_PLAYERS, MIN_PLAYERS
from scorekeeper.rules.names import MAX_NAME
from scorekeeper.rules.refusals import Refused
from scorekeeper.rules.tables import MAX_PEOPLE, max_table_size
from scorekeeper.views.game.scoreboard import state_for_phone


@player_required
@require_http_methods(["GET", "HEAD", "POST"])
def new_game(request: HttpRequest, access: Access) -> HttpResponse:
    posted, group = request.POST, access.group
    lineup = Lineup.read(posted)
    error = _arrange(lineup, posted)
    typed = posted.get("name", "") if error else ""
    starting = "start" in posted
    # Until one game is started, these people may yet be split into tables.
    players = max(MIN_PLAYERS, len(lineup.names)) if starting else MIN_PLAYERS
    rules_form = HouseRulesForm(posted or None, group.house_rules, rule_choices(group), players)
    if starting and not error and rules_form.is_valid():
        try:
            game = start_game(
                group,
                request_key(posted),
                lineup.names,
                lineup.dealer_index,
                rules_form.house_rules,
                phone_zone(posted),
            )
        except Refused as refusal:
            error = str(refusal)
        else:
            return redirect("game", access.key, game.pk)
    return new_game_page(
        request, access, lineup, rules_form, error, typed, status=422 if error or starting else 200
    )


def new_game_page(
    request: HttpRequest,
    access: Access,
    lineup: Lineup,
    rules_form: HouseRulesForm,
    error: str = "",
    typed: str = "",
    *,
    status: int,
) -> HttpResponse:
    roster = access.group.players.filter(hidden=False).order_by("name_key").values_list("name", flat=True)
    rooms = {name: max_table_size(offer.rules) for name, offer in rules_form.offers.items()}
    playing = busy_player_names(access.group)
    context = {
        "lineup": lineup,
        "roster": [{"name": name, "seated": lineup.has(name)} for name in roster],
        "typed": typed,
        "error": error,
        "rules_form": rules_form,
        "crowded": len(lineup.names) > max_table_size(rules_form.offer.rules),
        "busy": lineup.among(playing),
        "limits": {"people": MAX_PEOPLE, "players": MAX_PLAYERS, "name": MAX_NAME, "rooms": rooms},
        "playing": playing,
    }
    return render(request, "group/new_game.html", context, status=status)


@player_required
@require_POST
def start(request: HttpRequest, access: Access) -> HttpResponse:
    """Take a game that the phone has started, and answer with its state."""
    try:
        game = receive_game(access.group, read_phone_game(request.POST))
    except AlreadyRematched as clash:
        return JsonResponse(
            {"message": str(clash), "rival": state_for_phone(request, access, clash.other)}, status=409
        )
    except Refused as refusal:
        return JsonResponse({"message": str(refusal)}, status=422)
    return JsonResponse(state_for_phone(request, access, game))


def _arrange(lineup: Lineup, posted: QueryDict) -> str:
    """Do what the pressed button asks, as the page's script would have. Returns why not, or ""."""
    try:
        if picked := posted.get("pick"):
            (lineup.remove if lineup.has(picked) else lineup.add)(picked)
        lineup.remove(posted.get("remove", ""))
        lineup.move_up(posted.get("up", ""))
        # A name still in the field counts, whichever button was pressed.
        typed = posted.get("name", "")
        if typed.strip() and not ("start" in posted and lineup.has(typed)):
            lineup.add(typed)
    except Refused as refusal:
        return str(refusal)
    return ""

"""Choosing the players and starting a game."""

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_http_methods, require_POST

from scorekeeper.access import Access, player_required
from scorekeeper.actions.starting import AlreadyRematched, receive_game, start_game
from scorekeeper.forms.common import first_error
from scorekeeper.forms.hidden_fields import request_key
from scorekeeper.forms.house_rules import HouseRulesForm
from scorekeeper.forms.new_game import LineupForm, PhoneGameForm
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
    """Show the New game page, and start the game when Start game is pressed."""
    group, lineup = access.group, LineupForm(request.POST)
    lineup.full_clean()
    starting = lineup.cleaned_data["start"]
    # Until one game is started, these people may yet be split into tables.
    players = max(MIN_PLAYERS, len(lineup.names)) if starting else MIN_PLAYERS
    rules_form = HouseRulesForm(request.POST or None, group.house_rules, rule_choices(group), players)
    if starting and lineup.is_valid() and rules_form.is_valid():
        try:
            game = start_game(
                group,
                request_key(request.POST),
                lineup.names,
                lineup.dealer_index,
                rules_form.house_rules,
                lineup.cleaned_data["zone"],
            )
            return redirect("game", access.key, game.pk)
        except Refused as refusal:
            lineup.add_error(None, str(refusal))
    return render_new_game(
        request, access, lineup, rules_form, status=422 if lineup.errors or starting else 200
    )


def render_new_game(
    request: HttpRequest, access: Access, lineup: LineupForm, rules_form: HouseRulesForm, *, status: int
) -> HttpResponse:
    """Show the New game page with these players and rules, and any error in them."""
    roster = access.group.players.filter(hidden=False).order_by("name_key").values_list("name", flat=True)
    rooms = {name: max_table_size(offer.rules) for name, offer in rules_form.offers.items()}
    playing = busy_player_names(access.group)
    context = {
        "lineup": lineup,
        "roster": [{"name": name, "seated": lineup.has(name)} for name in roster],
        "typed": lineup["name"].value() if lineup.has_error("name") else "",
        "error": first_error(lineup),
        "rules_form": rules_form,
        "crowded": len(lineup.names) > max_table_size(rules_form.offer.rules),
        "busy": lineup.names_among(playing),
        "limits": {"people": MAX_PEOPLE, "players": MAX_PLAYERS, "name": MAX_NAME, "rooms": rooms},
        "playing": playing,
    }
    return render(request, "group/new_game.html", context, status=status)


@player_required
@require_POST
def receive_phone_game(request: HttpRequest, access: Access) -> HttpResponse:
    """Store a game that a phone has started, and answer with its state."""
    try:
        game = receive_game(access.group, PhoneGameForm(request.POST).phone_game())
    except AlreadyRematched as clash:
        return JsonResponse(
            {"message": str(clash), "rival": state_for_phone(request, access, clash.other)}, status=409
        )
    except Refused as refusal:
        return JsonResponse({"message": str(refusal)}, status=422)
    return JsonResponse(state_for_phone(request, access, game))

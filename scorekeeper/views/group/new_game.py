"""The parts of starting a game that the server draws: its own house rules, and a page without scripts."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_http_methods

from scorekeeper.access import Access, player_required
from scorekeeper.actions.saved_rules import keep_rules
from scorekeeper.actions.starting import start_game
from scorekeeper.forms.common import first_error
from scorekeeper.forms.hidden_fields import request_key
from scorekeeper.forms.house_rules import HouseRulesForm
from scorekeeper.forms.new_game import LineupForm
from scorekeeper.nights import tonight
from scorekeeper.queries import rule_choices
from scorekeeper.rules.game_rules import with_two_decks
from scorekeeper.rules.house_rules import MIN_PLAYERS
from scorekeeper.rules.refusals import Refused
from scorekeeper.views.app.group_data import running_and_recent_games
from scorekeeper.views.house_rules import is_redraw


@player_required
@require_http_methods(["GET", "HEAD", "POST"])
def own_rules(request: HttpRequest, access: Access) -> HttpResponse:
    """Show the house rules form, or keep its rules and go back to New game with them.

    New game's players are in the address, and go back unchanged.
    """
    group, choices, lineup = access.group, rule_choices(access.group), request.GET.copy()
    chosen = choices.get(lineup.get("rules", ""), group.house_rules)
    form = HouseRulesForm(request.POST or None, chosen, choices)
    if form.is_valid() and not is_redraw(request):
        try:
            lineup["rules"] = keep_rules(group, form.house_rules).name
            return redirect(f"{access.url('new_game')}?{lineup.urlencode()}")
        except Refused as refusal:
            form.add_error("name", str(refusal))
    return render(request, "house_rules/own.html", {"rules_form": form}, status=422 if form.errors else 200)


@player_required
@require_http_methods(["GET", "HEAD", "POST"])
def plain_group(request: HttpRequest, access: Access) -> HttpResponse:
    """Show the running games and a form for a new one, and start it when Start game is pressed."""
    group, lineup = access.group, LineupForm(request.POST)
    lineup.full_clean()
    names, starting = lineup.names, lineup.cleaned_data["start"]
    adding_deck = request.POST.get("start") == "two decks"
    players = max(MIN_PLAYERS, len(names)) if starting and not adding_deck else MIN_PLAYERS
    rules_form = HouseRulesForm(request.POST or None, group.house_rules, rule_choices(group), players)
    is_valid = rules_form.is_valid()
    doubled = with_two_decks(rules_form.house_rules, len(names))
    if starting and lineup.is_valid() and is_valid:
        rules = doubled if doubled and adding_deck else rules_form.house_rules
        try:
            game = start_game(group, request_key(request.POST), names, 0, rules)
            return redirect("plain_game", access.key, game.pk)
        except Refused as refusal:
            lineup.add_error(None, str(refusal))
    context = {
        "tab": "play",
        "running": running_and_recent_games(group, tonight(group))[0],
        "names": names,
        "typed": lineup["name"].value() if lineup.has_error("name") else "",
        "error": first_error(lineup),
        "rules_form": rules_form,
        "needs_two_decks": bool(doubled),
    }
    return render(request, "group/plain.html", context, status=422 if lineup.errors or starting else 200)

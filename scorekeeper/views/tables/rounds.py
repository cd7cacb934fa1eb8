"""Several tables: splitting people up, and drawing the next round."""

from urllib.parse import urlencode

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_POST
from django_htmx.http import HttpResponseClientRedirect

from scorekeeper.access import Access, player_required
from scorekeeper.actions.rounds import draw_next_round, start_tables
from scorekeeper.forms.hidden_fields import cleaned_data_or_400, request_key
from scorekeeper.forms.new_game import LineupForm
from scorekeeper.forms.tables import NextRoundForm, SeatingPlanForm
from scorekeeper.models import Group
from scorekeeper.nights import busy_player_names, tonight
from scorekeeper.queries import rule_choices
from scorekeeper.rules.names import name_key
from scorekeeper.rules.refusals import Refused
from scorekeeper.rules.tables import max_table_size
from scorekeeper.stats.leaderboard import player_tallies
from scorekeeper.stats.scope import Scope


@player_required
@require_http_methods(["GET", "HEAD", "POST"])
def split_into_tables(request: HttpRequest, access: Access) -> HttpResponse:
    """Show the Tables page for New game's players and rules. Only Start games stores anything."""
    group, sent = access.group, request.POST or request.GET
    lineup, plan_form = LineupForm(sent), SeatingPlanForm(sent)
    data, rules_name = cleaned_data_or_400(lineup), cleaned_data_or_400(plan_form)["rules"]
    new_game = (
        f"{access.url('new_game')}?{urlencode({'player': lineup.names, 'rules': rules_name}, doseq=True)}"
    )
    try:
        if not (rules := rule_choices(group).get(rules_name)):
            raise Refused(_("Those rules have been renamed or deleted. Choose a game."))
        plan = plan_form.arrange(lineup.names, max_table_size(rules), lambda: _ranks(group))
        if request.method == "POST" and data["start"]:
            start_tables(group, request_key(request.POST), plan.tables, rules, data["zone"])
            return redirect("group", access.key)
    except Refused as refusal:
        if lineup.names:
            messages.error(request, str(refusal))
        return HttpResponseClientRedirect(new_game) if "HX-Request" in request.headers else redirect(new_game)
    context = {
        "plan": plan,
        "people": len(lineup.names),
        "rules": rules,
        "zone": data["zone"],
        "new_game": new_game,
        "tables_taken": tonight(group).next_table[1] - 1,
        "busy": lineup.names_among(busy_player_names(group)),
    }
    return render(request, "tables/plan.html", context)


@player_required
@require_POST
def next_round(request: HttpRequest, access: Access) -> HttpResponse:
    """Start the night's next round, and go back to the group's page."""
    data = cleaned_data_or_400(NextRoundForm(request.POST))
    try:
        draw_next_round(access.group, data["after"], by_result=data["by"] == "result")
    except Refused as refusal:
        messages.error(request, str(refusal))
    return redirect("group", access.key)


def _ranks(group: Group) -> dict[str, int]:
    """Return each player's rank by name key: by tonight's standings, if any, and then by all-time wins."""
    night = tonight(group)
    names = [row.seat.name for row in night.standings if row.place] if night.round_number else []
    all_time = sorted(player_tallies(Scope(group.pk), ""), key=lambda tally: (-tally.wins, -tally.win_rate))
    keys = dict.fromkeys(map(name_key, [*names, *(tally.name for tally in all_time)]))
    return {key: rank for rank, key in enumerate(keys)}

"""Several tables: splitting people up, and drawing the next round."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_http_methods, require_POST

from scorekeeper.access import Access, player_required
from scorekeeper.actions.rounds import draw_next_round, start_tables
from scorekeeper.forms.hidden_fields import request_key, whole_number
from scorekeeper.forms.house_rules import HouseRulesForm
from scorekeeper.forms.new_game import Lineup, phone_zone
from scorekeeper.forms.seating_plan import SeatingPlan
from scorekeeper.models import Group
from scorekeeper.nights import busy_player_names, tonight
from scorekeeper.queries import rule_choices
from scorekeeper.rules.names import name_key
from scorekeeper.rules.refusals import Refused
from scorekeeper.rules.tables import max_table_size
from scorekeeper.stats.leaderboard import tallies
from scorekeeper.stats.scope import Scope
from scorekeeper.views.group.new_game import new_game_page


@player_required
@require_http_methods(["GET", "HEAD", "POST"])
def split(request: HttpRequest, access: Access) -> HttpResponse:
    """Take New game's form, and show the tables. Nothing is stored until they are started."""
    if request.method != "POST":
        return redirect("new_game", access.key)
    posted, group = request.POST, access.group
    lineup = Lineup.read(posted)
    rules_form = HouseRulesForm(posted, group.house_rules, rule_choices(group))
    try:
        if (typed := posted.get("name", "")).strip() and not lineup.has(typed):
            lineup.add(typed)
        if not rules_form.is_valid():
            return new_game_page(request, access, lineup, rules_form, status=422)
        plan = SeatingPlan(lineup.names, max_table_size(rules_form.house_rules))
        plan.arrange(posted, lambda: _ranks(group))
        if "start" in posted:
            start_tables(group, request_key(posted), plan.tables, rules_form.house_rules, phone_zone(posted))
            return redirect("group", access.key)
    except Refused as refusal:
        typed = "" if lineup.has(typed) else typed
        return new_game_page(request, access, lineup, rules_form, str(refusal), typed, status=422)
    context = {
        "plan": plan,
        "rules": rules_form.house_rules,
        "tables_taken": tonight(group).next_table[1] - 1,
        "busy": lineup.among(busy_player_names(group)),
        "carried": [(name, posted[name]) for name in posted if name.startswith("rules-") or name == "zone"],
    }
    return render(request, "tables/plan.html", context)


@player_required
@require_POST
def next_round(request: HttpRequest, access: Access) -> HttpResponse:
    after = whole_number(request.POST.get("after", ""), "round")
    try:
        draw_next_round(access.group, after, by_result=request.POST.get("by") == "result")
    except Refused as refusal:
        messages.error(request, str(refusal))
    return redirect("group", access.key)


def _ranks(group: Group) -> dict[str, int]:
    """Rank by tonight's standings if several tables have played, and after that by games won of all time."""
    night = tonight(group)
    names = [row.seat.name for row in night.standings if row.place] if night.round_number else []
    all_time = sorted(tallies(Scope(group.pk), ""), key=lambda tally: (-tally.wins, -tally.win_rate))
    keys = dict.fromkeys(map(name_key, [*names, *(tally.name for tally in all_time)]))
    return {key: rank for rank, key in enumerate(keys)}

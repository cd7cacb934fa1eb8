"""The leaderboard, the records and each player's page."""

from dataclasses import replace

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from scorekeeper.access import Access, scorers
from scorekeeper.charts.player import trend, wild_bars
from scorekeeper.forms.stats import Choices, StatsFilter
from scorekeeper.stats.counted import RuleSet, Scope, rule_sets, usual_rules, years
from scorekeeper.stats.leaderboard import ranked, tallies
from scorekeeper.stats.player import average_by_wild, rivalries, streaks, whole_games
from scorekeeper.stats.records import best_marks

from .roster import former_player

_ORDERS = [
    ("wins", "Wins"),
    ("rate", "Win rate"),
    ("average", "Average"),
    ("outs", "Hands won"),
    ("games", "Games"),
]


@scorers
@require_safe
def leaderboard(request: HttpRequest, access: Access) -> HttpResponse:
    sets = rule_sets(access.group.pk)
    form = StatsFilter(request.GET, year=_periods(access), rules=_all_or_one(sets), order=_ORDERS)
    scope = Scope(access.group.pk, int(form.chosen("year") or 0), form.chosen("rules"))
    compared, order = usual_rules(scope, sets), form.chosen("order")
    rows = ranked(tallies(scope, compared.key), order) if compared else []
    return _show(request, "leaderboard", form, sets, compared, rows=rows, order=order, year=scope.year)


@scorers
@require_safe
def records(request: HttpRequest, access: Access) -> HttpResponse:
    sets = rule_sets(access.group.pk)
    form = StatsFilter(request.GET, rules=_all_or_one(sets)[1:])
    compared = next((each for each in sets if each.key == form.chosen("rules")), None)
    marks = best_marks(access.group.pk, compared.rules) if compared else {}
    return _show(request, "records", form, sets, compared, records=marks)


@scorers
@require_safe
def player(request: HttpRequest, access: Access, player_id: int) -> HttpResponse:
    player = access.group.players.filter(pk=player_id).first()
    if player is None:
        return former_player(request, access, player_id, "player")
    sets = rule_sets(access.group.pk)
    form = StatsFilter(request.GET, year=_periods(access), rules=_all_or_one(sets))
    everyone = Scope(access.group.pk, int(form.chosen("year") or 0), form.chosen("rules"))
    # The group's usual rules, not the player's, so that the average is the one on the leaderboard.
    compared, scope = usual_rules(everyone, sets), replace(everyone, player_id=player.pk)
    tally = next(iter(tallies(scope, compared.key)), None) if compared else None
    if not (compared and tally):
        return _show(request, "player", form, sets, None, player=player)
    figures = {"tally": tally, "streaks": streaks(scope), "rivalries": rivalries(scope)}
    return _show(
        request, "player", form, sets, compared, player=player, **figures, **_totals(scope, compared)
    )


def _totals(scope: Scope, compared: RuleSet) -> dict[str, object]:
    scope = replace(scope, rules_key=compared.key)
    games, averages = whole_games(scope), average_by_wild(scope, compared.rules)
    if not (games and averages):
        return {}
    return {
        "best": min(games, key=lambda game: game.total),
        "trend": trend([(game.day, game.total, game.won) for game in games]),
        "wilds": wild_bars(averages),
    }


def _periods(access: Access) -> Choices:
    return [("", "All time"), *((year, str(year)) for year in years(access.group.pk))]


def _all_or_one(sets: list[RuleSet]) -> Choices:
    return [("", "All rules"), *((each.key, each.name) for each in sets)]


def _show(
    request: HttpRequest,
    page: str,
    form: StatsFilter,
    sets: list[RuleSet],
    compared: RuleSet | None,
    **figures: object,
) -> HttpResponse:
    context = {"tab": "stats", "page": page, "form": form, "rule_sets": sets, "compared": compared}
    return render(request, f"stats/{page}.html", context | figures)

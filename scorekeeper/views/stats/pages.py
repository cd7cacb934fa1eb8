"""The leaderboard, the records and each player's page."""

from dataclasses import replace
from datetime import date

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from scorekeeper.access import Access, group_watcher_required
from scorekeeper.charts.player import trend, wild_bars
from scorekeeper.forms.stats import Choices, StatsFilter
from scorekeeper.models import Season
from scorekeeper.stats.leaderboard import games_for_a_place, ranked, tallies
from scorekeeper.stats.player import Played, average_by_wild, games_played, rivalries, streaks
from scorekeeper.stats.records import record_rankings
from scorekeeper.stats.scope import RuleSet, Scope, rule_sets, usual_rules, years
from scorekeeper.stats.seasons import Lead
from scorekeeper.views.group.roster import former_player

_ORDERS = [
    ("wins", "Wins"),
    ("rate", "Win rate"),
    ("average", "Average"),
    ("outs", "Hands won"),
    ("games", "Games"),
]
_RATING = ("rating", "Rating")


@group_watcher_required
@require_safe
def leaderboard(request: HttpRequest, access: Access) -> HttpResponse:
    sets, seasons = rule_sets(access.group.pk), _seasons(access)
    season = seasons.get(request.GET.get("season", ""))
    orders = [_RATING, *_ORDERS] if season else [*_ORDERS, _RATING]
    form = StatsFilter(request.GET, **_periods(access, seasons), rules=_all_or_one(sets), order=orders)
    scope, order = _scope(access, form, season), form.chosen("order")
    compared = usual_rules(scope, sets)
    everyone = tallies(scope, compared.key) if compared else []
    figures = {"rows": ranked(everyone, order), "order": order, "needed": games_for_a_place(everyone)}
    if season and not scope.rules_key:  # a season is won over all its games
        first = [tally for place, tally in ranked(everyone, "rating") if place == 1]
        figures["lead"] = Lead(season, [tally.name for tally in first], [tally.chip for tally in first])
    when = {"season": season, "has_seasons": bool(seasons), "today": access.group.today()}
    return _show(request, "leaderboard", form, sets, compared, **figures, **when)


@group_watcher_required
@require_safe
def records(request: HttpRequest, access: Access) -> HttpResponse:
    sets = rule_sets(access.group.pk)
    form = StatsFilter(request.GET, rules=_all_or_one(sets)[1:])
    compared = next((each for each in sets if each.key == form.chosen("rules")), None)
    marks = record_rankings(access.group.pk, compared.rules) if compared else {}
    return _show(
        request, "records", form, sets, compared, records=marks, has_seasons=access.group.seasons.exists()
    )


@group_watcher_required
@require_safe
def player(request: HttpRequest, access: Access, player_id: int) -> HttpResponse:
    player = access.group.players.filter(pk=player_id).first()
    if player is None:
        return former_player(request, access, player_id, "player")
    sets, seasons = rule_sets(access.group.pk), _seasons(access)
    form = StatsFilter(request.GET, **_periods(access, seasons), rules=_all_or_one(sets))
    season = seasons.get(request.GET.get("season", ""))
    everyone = _scope(access, form, season)
    # The group's usual rules, not the player's, so that the average is the one on the leaderboard.
    compared, scope = usual_rules(everyone, sets), replace(everyone, player_id=player.pk)
    tally = next(iter(tallies(scope, compared.key)), None) if compared else None
    if not (compared and tally):
        return _show(request, "player", form, sets, None, player=player)
    games = games_played(scope, compared.key)
    figures = {"tally": tally, "streaks": streaks(games), "rivalries": rivalries(scope), "season": season}
    return _show(
        request, "player", form, sets, compared, player=player, **figures, **_totals(games, compared)
    )


def _totals(games: list[Played], compared: RuleSet) -> dict[str, object]:
    whole = [game for game in games if game.total is not None]
    if not whole:
        return {}
    totals, averages = [game.total or 0 for game in whole], average_by_wild(whole, compared.rules)
    return {
        "best": whole[totals.index(min(totals))],
        "trend": trend(totals, [game.won for game in whole], whole[0].day, whole[-1].day),
        "wilds": wild_bars(averages) if averages else None,
    }


def _seasons(access: Access) -> dict[str, Season]:
    return {str(season.pk): season for season in access.group.seasons.all()}


def _periods(access: Access, seasons: dict[str, Season]) -> dict[str, Choices]:
    return {
        "year": [("", "All time"), *((year, str(year)) for year in years(access.group.pk))],
        "season": [(pk, season.name) for pk, season in seasons.items()],
    }


def _scope(access: Access, form: StatsFilter, season: Season | None) -> Scope:
    days = (season.first_day, season.last_day) if season else None
    if not season and (year := int(form.chosen("year") or 0)):
        days = (date(year, 1, 1), date(year, 12, 31))
    return Scope(access.group.pk, days, form.chosen("rules"))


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

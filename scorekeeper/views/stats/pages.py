"""The leaderboard, the records and each player's page."""

from dataclasses import replace

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from scorekeeper.access import Access, group_watcher_required
from scorekeeper.charts.player import trend_chart, wild_chart
from scorekeeper.forms.stats import PeriodFilter, RecordsFilter, StatsFilter
from scorekeeper.stats.leaderboard import games_for_a_place, player_tallies, rank_players
from scorekeeper.stats.player import PlayerGame, average_by_wild, games_played, rivalries, streaks
from scorekeeper.stats.records import record_rankings
from scorekeeper.stats.scope import RuleSet, most_played_rules, rule_sets
from scorekeeper.stats.seasons import SeasonLead
from scorekeeper.views.group.roster import redirect_from_former_player


@group_watcher_required
@require_safe
def leaderboard(request: HttpRequest, access: Access) -> HttpResponse:
    """Rank the players over all time, a year or a season."""
    sets = rule_sets(access.group.pk)
    form = PeriodFilter(request.GET, access.group, sets, ranking=True)
    scope, season, order = form.scope, form.chosen_season, form.chosen("order")
    compared = most_played_rules(scope, sets)
    tallies = player_tallies(scope, compared.key) if compared else []
    context = _base_context("leaderboard", form, sets, compared) | {
        "rows": rank_players(tallies, order),
        "order": order,
        "needed": games_for_a_place(tallies),
        "season": season,
        "has_seasons": form.has_seasons,
        "today": access.group.today(),
    }
    if season and not scope.rules_key:  # a season is won over all its games
        first = [tally for place, tally in rank_players(tallies, "rating") if place == 1]
        context["lead"] = SeasonLead(season, [tally.name for tally in first], [tally.chip for tally in first])
    return render(request, "stats/leaderboard.html", context)


@group_watcher_required
@require_safe
def records(request: HttpRequest, access: Access) -> HttpResponse:
    """Show the records under one rule set, the most played unless another is chosen."""
    sets = rule_sets(access.group.pk)
    form = RecordsFilter(request.GET, sets)
    compared = next((each for each in sets if each.key == form.chosen("rules")), None)
    context = _base_context("records", form, sets, compared) | {
        "records": record_rankings(access.group.pk, compared.rules) if compared else {},
        "has_seasons": access.group.seasons.exists(),
    }
    return render(request, "stats/records.html", context)


@group_watcher_required
@require_safe
def player(request: HttpRequest, access: Access, player_id: int) -> HttpResponse:
    """Show one player's figures, charts, streaks and rivalries, for the leaderboard's period and rules."""
    player = access.group.players.filter(pk=player_id).first()
    if player is None:
        return redirect_from_former_player(request, access, player_id, "player")
    sets = rule_sets(access.group.pk)
    form = PeriodFilter(request.GET, access.group, sets)
    # The group's usual rules, not the player's, so that the average is the one on the leaderboard.
    compared, scope = most_played_rules(form.scope, sets), replace(form.scope, player_id=player.pk)
    tally = next(iter(player_tallies(scope, compared.key)), None) if compared else None
    context = _base_context("player", form, sets, compared if tally else None) | {"player": player}
    if compared and tally:
        games = games_played(scope, compared.key)
        context |= _chart_context(games, compared) | {
            "tally": tally,
            "streaks": streaks(games),
            "rivalries": rivalries(scope),
            "season": form.chosen_season,
        }
    return render(request, "stats/player.html", context)


def _base_context(
    page: str, form: StatsFilter, sets: list[RuleSet], compared: RuleSet | None
) -> dict[str, object]:
    """Return what stats/base.html needs. `compared` is the rules whose totals count, if any games do."""
    return {"tab": "stats", "page": page, "form": form, "rule_sets": sets, "compared": compared}


def _chart_context(games: list[PlayerGame], compared: RuleSet) -> dict[str, object]:
    """Return a player's best game and charts, or nothing if they have no whole game under those rules."""
    whole = [game for game in games if game.total is not None]
    if not whole:
        return {}
    totals, averages = [game.total or 0 for game in whole], average_by_wild(whole, compared.rules)
    return {
        "best": whole[totals.index(min(totals))],
        "trend": trend_chart(totals, [game.won for game in whole], whole[0].day, whole[-1].day),
        "wilds": wild_chart(averages) if averages else None,
    }

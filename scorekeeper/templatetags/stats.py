"""Parts of history and statistics for other pages to show: `{% load stats %}`."""

from collections.abc import Iterable

from django import template

from scorekeeper.charts.race import race
from scorekeeper.models import Game
from scorekeeper.rules.sheet import Sheet
from scorekeeper.stats import records
from scorekeeper.stats.history import rows_of

register = template.Library()


@register.inclusion_tag("stats/_race.html")
def race_chart(sheet: Sheet) -> dict[str, object]:
    """Needs race.css."""
    return {"race": race(sheet)}


@register.inclusion_tag("stats/_fallen.html")
def fallen_records(game: Game) -> dict[str, object]:
    """For scorers only: it tells of the group's other games."""
    return {"fallen": records.fallen_records(game)}


@register.inclusion_tag("history/_games.html", takes_context=True)
def game_list(context: template.Context, games: Iterable[Game]) -> dict[str, object]:
    """Needs history.css."""
    return {"rows": rows_of(games), "key": context["key"]}

"""Parts of history and statistics for other pages to show: `{% load stats %}`."""

from collections.abc import Iterable

from django import template

from scorekeeper.models import Game
from scorekeeper.stats.history import summarise_games

register = template.Library()


@register.inclusion_tag("history/_games.html", takes_context=True)
def game_list(context: template.Context, games: Iterable[Game]) -> dict[str, object]:
    """Draw a list of games with their results. The page needs history.css."""
    return {"rows": summarise_games(games), "key": context["key"], "access": context["access"]}

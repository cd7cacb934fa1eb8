"""Tags and filters that several pages use."""

import secrets
from collections.abc import Iterable

from django import template
from django.utils.html import format_html
from django.utils.safestring import SafeString

from scorekeeper.models import Game
from scorekeeper.rules import cards, language, names
from scorekeeper.stats.history import summarise_games

register = template.Library()


@register.simple_tag(takes_context=True)
def form_keys(context: template.Context) -> SafeString:
    """Return the hidden fields of a form that writes: the CSRF token, and a key that makes a repeat safe."""
    return format_html(
        '<input type="hidden" name="csrfmiddlewaretoken" value="{}">'
        '<input type="hidden" name="request" value="{}">',
        context["csrf_token"],
        secrets.token_hex(16),
    )


@register.filter
def plural(rank: str) -> str:
    return cards.plural(rank)


@register.filter
def join_names(people: Iterable[str]) -> str:
    return names.join_names(people)


@register.filter
def ordinal(place: int) -> str:
    return language.ordinal(place)


@register.inclusion_tag("history/_games.html", takes_context=True)
def game_list(context: template.Context, games: Iterable[Game]) -> dict[str, object]:
    """Draw a list of games with their results. The page needs game_list.css."""
    return {"rows": summarise_games(games), "key": context["key"], "access": context["access"]}

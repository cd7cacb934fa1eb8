"""Rate limits, by route name. docs/limits.md shows how they leave room for a club behind one address."""

from math import ceil

from django.db import Error as DatabaseError
from django.http import HttpRequest, HttpResponse
from django.utils.deprecation import MiddlewareMixin
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, ngettext

from kingsserver.outages import outage_response
from scorekeeper.forms.commands import starts_a_game
from scorekeeper.views.errors import error_response

from .counting import Rate, take

_MINUTE, _HOUR = 60, 3600
_GAMES = Rate("new games", 1000, _HOUR)
_DEALS = Rate("deals", 3000, _HOUR)
WRITES = Rate("changes", 3000, _MINUTE)
RATES = {
    "new_group": Rate("new groups", 200, _HOUR),
    "plain_group": _GAMES,
    "rematch": _GAMES,
    "split": _GAMES,
    "next_round": _GAMES,
    "corner:deal": _DEALS,
    "corner:record": _DEALS,
    "import": Rate("imports", 300, _HOUR),
}
_REFUSALS = {
    "new games": gettext_lazy("Too many new games have come from this network, so this one has to wait."),
    "deals": gettext_lazy("Too many deals have come from this network, so this one has to wait."),
    "changes": gettext_lazy("Too many changes have come from this network, so this one has to wait."),
    "new groups": gettext_lazy("Too many new groups have come from this network, so this one has to wait."),
    "imports": gettext_lazy("Too many imports have come from this network, so this one has to wait."),
}


class RateLimits(MiddlewareMixin):
    """Answers 429 to a POST that is over its route's rate.

    It comes after the CSRF check, so that another site cannot use up a visitor's allowance.
    """

    def process_view(self, request: HttpRequest, *view: object) -> HttpResponse | None:
        if request.method != "POST" or not request.resolver_match:
            return None
        rate = _rate_for(request, request.resolver_match.view_name)
        try:
            wait = take(rate, request.META.get("REMOTE_ADDR", ""))
        except DatabaseError as failure:
            if response := outage_response(request, failure):
                return response
            raise
        return _too_many_response(request, rate, wait) if wait else None


def _rate_for(request: HttpRequest, route: str) -> Rate:
    """Return the route's rate. The app's commands share a route, and one of them starts a game."""
    if route == "command" and starts_a_game(request.body):
        return _GAMES
    return RATES.get(route, WRITES)


def _too_many_response(request: HttpRequest, rate: Rate, wait: int) -> HttpResponse:
    minutes = ceil(wait / _MINUTE)
    when = ngettext("Try again in a minute.", "Try again in %(count)s minutes.", minutes) % {"count": minutes}
    text = f"{_REFUSALS[rate.what]} {when}"
    response = error_response(request, 429, _("Not so fast"), text, resend=True)
    response["Retry-After"] = wait
    return response

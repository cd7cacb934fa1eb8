"""A short cut past Django's middleware for the commonest request by far: a poll that finds no news."""

from collections.abc import Iterable
from functools import lru_cache
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from django.db import Error as DatabaseError
from django.urls import Resolver404, resolve

from kingsapp.hosts import is_for_us
from scorekeeper.queries import revision_for

_POLLED = ("game", "sheet", "display")
_HEADERS = (("Cache-Control", "no-store"), ("X-Robots-Tag", "noindex, nofollow"))


def with_quick_polls(django: WSGIApplication) -> WSGIApplication:
    """It only ever gives the 204 that the view would. Anything else, a failure included, goes to Django."""

    def application(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        if not _is_unchanged_poll(environ):
            return django(environ, start_response)
        start_response("204 No Content", list(_HEADERS))
        return []

    return application


def _is_unchanged_poll(environ: WSGIEnvironment) -> bool:
    name, _, since = environ.get("QUERY_STRING", "").partition("=")
    if name != "since" or not since.isdigit() or environ["REQUEST_METHOD"] != "GET" or not is_for_us(environ):
        return False
    try:
        game = _polled_game(environ["PATH_INFO"])
        return game is not None and since == str(revision_for(*game))
    except (Resolver404, DatabaseError):
        return False


@lru_cache(maxsize=4096)
def _polled_game(path: str) -> tuple[str, int] | None:
    match = resolve(path)
    return (match.kwargs["key"], match.kwargs["game_id"]) if match.view_name in _POLLED else None

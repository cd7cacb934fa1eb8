"""Middleware that answers 503, with the cause, while the database is restarting, damaged or full."""

import logging
from selectors import EVENT_READ, DefaultSelector

from django.db import InterfaceError, InternalError, OperationalError, connection
from django.http import HttpRequest, HttpResponse
from django.utils.deprecation import MiddlewareMixin

from scorekeeper.views.errors import error_response

from .database.failures import how_to_restore, is_damage
from .database.served_file import served_file

# InternalError is what a PostgreSQL that has turned read-only raises.
_OUTAGE_ERRORS = (InterfaceError, InternalError, OperationalError)
_RETRY_SECONDS = 3

logger = logging.getLogger(__name__)


class Outages(MiddlewareMixin):
    """Drops a dead connection before each request, and turns a database failure into a 503."""

    def process_request(self, request: HttpRequest) -> HttpResponse | None:
        if connection.vendor == "postgresql" and connection.connection and _connection_is_closed():
            connection.close()
        if served_file.has_moved():
            logger.error("The database file has been moved, deleted or replaced. Restart Kings.")
            return _unavailable(request, "The server’s database file has moved, so Kings must be restarted.")
        return None

    def process_exception(self, request: HttpRequest, exception: Exception) -> HttpResponse | None:
        return outage_response(request, exception)


def _connection_is_closed() -> bool:
    """Return whether PostgreSQL has closed the connection.

    An idle connection has something to read only once it is closing. Django's CONN_HEALTH_CHECKS would cost a
    query on every request.
    """
    if connection.connection.closed:
        return True
    with DefaultSelector() as selector:
        selector.register(connection.connection.fileno(), EVENT_READ)
        return bool(selector.select(0))


def outage_response(request: HttpRequest, failure: Exception) -> HttpResponse | None:
    """Return a 503 that explains a database failure, or None for any other exception."""
    if is_damage(failure):
        served_file.is_damaged = True
        logger.error("The database is damaged. %s", how_to_restore())
        return _unavailable(request, "The server’s database is damaged, and must be restored from a backup.")
    if not isinstance(failure, _OUTAGE_ERRORS):
        return None
    logger.error("The database failed: %s", failure)
    if request.method == "POST":
        return _unavailable(request, "The server’s database is down or its disk is full.")
    return _unavailable(request, "The server cannot reach its scores just now. Try again in a moment.")


def _unavailable(request: HttpRequest, why: str) -> HttpResponse:
    """Return a 503. For a POST it says that nothing was saved, and offers to send it again."""
    if request.method == "POST":
        text = f"Not saved: {why[0].lower()}{why[1:]} It is safe to send this again."
        response = error_response(request, 503, "Not saved yet", text, resend=True)
    else:
        response = error_response(request, 503, "Scores out of reach", why)
    response["Retry-After"] = _RETRY_SECONDS
    return response

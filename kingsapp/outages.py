"""When the database is restarting, damaged or out of room: say so, and carry on once it is back."""

import logging
from selectors import EVENT_READ, DefaultSelector

from django.db import InterfaceError, InternalError, OperationalError, connection
from django.http import HttpRequest, HttpResponse
from django.utils.deprecation import MiddlewareMixin

from scorekeeper.views.errors import problem

from .database.condition import served_file
from .database.failures import how_to_restore, is_damage

# InternalError is what a PostgreSQL that has turned read-only raises.
_OUTAGES = (InterfaceError, InternalError, OperationalError)
_RETRY_SECONDS = 3

logger = logging.getLogger(__name__)


class Outages(MiddlewareMixin):
    def process_request(self, request: HttpRequest) -> HttpResponse | None:
        if connection.vendor == "postgresql" and connection.connection and _has_hung_up():
            connection.close()
        if served_file.has_moved():
            logger.error("The database file has been moved, deleted or replaced. Restart Kings.")
            return _unavailable(request, "The server’s database file has moved, so Kings must be restarted.")
        return None

    def process_exception(self, request: HttpRequest, exception: Exception) -> HttpResponse | None:
        return outage_response(request, exception)


def _has_hung_up() -> bool:
    """An idle server speaks only to say goodbye. CONN_HEALTH_CHECKS would add a query to every poll."""
    if connection.connection.closed:
        return True
    with DefaultSelector() as selector:
        selector.register(connection.connection.fileno(), EVENT_READ)
        return bool(selector.select(0))


def outage_response(request: HttpRequest, failure: Exception) -> HttpResponse | None:
    """Return None if the failure is not the database's fault."""
    if is_damage(failure):
        served_file.is_damaged = True
        logger.error("The database is damaged. %s", how_to_restore())
        return _unavailable(request, "The server’s database is damaged, and must be restored from a backup.")
    if not isinstance(failure, _OUTAGES):
        return None
    logger.error("The database failed: %s", failure)
    if request.method == "POST":
        return _unavailable(request, "The server’s database is down or its disk is full.")
    return _unavailable(request, "The server cannot reach its scores just now. Try again in a moment.")


def _unavailable(request: HttpRequest, why: str) -> HttpResponse:
    if request.method == "POST":
        text = f"Not saved: {why[0].lower()}{why[1:]} It is safe to send this again."
        response = problem(request, 503, "Not saved yet", text, resend=True)
    else:
        response = problem(request, 503, "Scores out of reach", why)
    response["Retry-After"] = _RETRY_SECONDS
    return response

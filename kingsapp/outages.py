"""When the database is restarting or its disk is full: say so, and carry on once it is back."""

import logging
from selectors import EVENT_READ, DefaultSelector

from django.db import InterfaceError, InternalError, OperationalError, connection
from django.http import HttpRequest, HttpResponse
from django.utils.deprecation import MiddlewareMixin

from scorekeeper.views.errors import problem

# InternalError is what a PostgreSQL that has turned read-only raises.
OUTAGES = (InterfaceError, InternalError, OperationalError)
_RETRY_SECONDS = 3

logger = logging.getLogger(__name__)


class Outages(MiddlewareMixin):
    def process_request(self, request: HttpRequest) -> None:
        if connection.vendor == "postgresql" and connection.connection and _has_hung_up():
            connection.close()

    def process_exception(self, request: HttpRequest, exception: Exception) -> HttpResponse | None:
        return unavailable(request, exception) if isinstance(exception, OUTAGES) else None


def _has_hung_up() -> bool:
    """An idle server speaks only to say goodbye. CONN_HEALTH_CHECKS would add a query to every poll."""
    if connection.connection.closed:
        return True
    with DefaultSelector() as selector:
        selector.register(connection.connection.fileno(), EVENT_READ)
        return bool(selector.select(0))


def unavailable(request: HttpRequest, failure: Exception) -> HttpResponse:
    logger.error("The database failed: %s", failure)
    if request.method == "POST":
        text = "Not saved: the server’s database is down or its disk is full. It is safe to send this again."
        response = problem(request, 503, "Not saved yet", text, resend=True)
    else:
        text = "The server cannot reach its scores just now. Try again in a moment."
        response = problem(request, 503, "Back in a moment", text)
    response["Retry-After"] = _RETRY_SECONDS
    return response

"""Middleware that answers 503, with the cause, while the database is down, damaged, full or restoring."""

import logging
from collections.abc import Callable
from contextlib import ExitStack

from django.db import InterfaceError, InternalError, OperationalError
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.utils.deprecation import MiddlewareMixin
from django.utils.translation import gettext as _

from scorekeeper.views.errors import error_response

from .database.failures import DISK_FULL, how_to_restore, is_damage
from .database.served_file import served_file
from .database.write_gate import BeingRestored, writing

# InternalError is what a PostgreSQL that has turned read-only raises.
_OUTAGE_ERRORS = (InterfaceError, InternalError, OperationalError)
_RETRY_SECONDS = 3

logger = logging.getLogger(__name__)


class Outages(MiddlewareMixin):
    """Turns a database failure into a 503."""

    def process_request(self, request: HttpRequest) -> HttpResponse | None:
        if served_file.has_moved():
            logger.error("The database file has been moved, deleted or replaced. Restart Kings.")
            return _unavailable(
                request,
                reading=_("The server’s database file has moved, so Kings must be restarted."),
                saving=_("Not saved: the server’s database file has moved, so Kings must be restarted."),
            )
        return None

    def process_exception(self, request: HttpRequest, exception: Exception) -> HttpResponse | None:
        return outage_response(request, exception)


class WriteGate:
    """Makes a restore wait for the POSTs under way, and answers 503 to new ones until it has ended."""

    def __init__(self, get_response: Callable[[HttpRequest], HttpResponseBase]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponseBase:
        if request.method != "POST":
            return self.get_response(request)
        with ExitStack() as held:
            try:
                held.enter_context(writing(wait=False))
            except BeingRestored:
                return _unavailable(request, saving=_("Not saved: the server is restoring a backup."))
            except OSError as failure:
                logger.error("The data folder cannot be written to: %s", failure)
                return _unavailable(request, saving=_(DISK_FULL))
            response = self.get_response(request)
            if response.streaming:  # an import or an erasure does its work as the response is read
                response._resource_closers.append(held.pop_all().close)  # type: ignore[attr-defined]
            return response


def outage_response(request: HttpRequest, failure: Exception) -> HttpResponse | None:
    """Return a 503 that explains a database failure, or None for any other exception."""
    if is_damage(failure):
        served_file.is_damaged = True
        logger.error("The database is damaged. %s", how_to_restore())
        return _unavailable(
            request,
            reading=_("The server’s database is damaged, and must be restored from a backup."),
            saving=_("Not saved: the server’s database is damaged, and must be restored from a backup."),
        )
    if not isinstance(failure, _OUTAGE_ERRORS):
        return None
    logger.error("The database failed: %s", failure)
    return _unavailable(
        request,
        reading=_("The server cannot reach its scores just now. Try again in a moment."),
        saving=_("Not saved: the server’s database is down or its disk is full."),
    )


def _unavailable(request: HttpRequest, *, saving: str, reading: str = "") -> HttpResponse:
    """Return a 503 that says `reading`. To a POST it says `saving`, and offers to send it again."""
    if request.method == "POST":
        text = saving + " " + _("It is safe to send this again.")
        response = error_response(request, 503, _("Not saved yet"), text, resend=True)
    else:
        response = error_response(request, 503, _("Scores out of reach"), reading)
    response["Retry-After"] = _RETRY_SECONDS
    return response

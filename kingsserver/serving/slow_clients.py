"""Keeping slow and stalled clients away from the threads. uvicorn itself would wait for them for ever."""

import asyncio
import logging
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from io import BytesIO
from tempfile import SpooledTemporaryFile
from typing import IO
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from django.core.handlers.asgi import ASGIRequest
from django.utils import translation
from starlette.datastructures import MutableHeaders
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from kingsserver.database.failures import DISK_FULL
from scorekeeper.rules.language import gettext_noop

IDLE_SECONDS = 75  # longer than a proxy's 60, so that the proxy is the one to hang up
_PIECE_BYTES = 64 * 1024
_LEAVING = "kings.leaving"  # in the scope: a task that ends when the client has gone
_HANG_UP = {"Connection": "close"}
_TOO_SLOW = gettext_noop("Not saved: it took too long to reach the server. Go back and send it again.")

logger = logging.getLogger(__name__)


@dataclass(frozen=True)
class WholeBody:
    """Middleware that calls `app` only once a request's body has arrived, so that an upload holds no thread.

    A body over `largest` bytes is not waited for. Its size is passed on, for `refuser` to answer.
    """

    app: ASGIApp
    largest: int
    refuser: ASGIApp

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        headers = MutableHeaders(scope=scope)
        with SpooledTemporaryFile(_PIECE_BYTES) as body:

            async def replay() -> Message:
                piece = body.read(_PIECE_BYTES)
                return {"type": "http.request", "body": piece, "more_body": bool(piece)}

            refusal: ASGIApp | None = None
            try:
                if int(headers.get("content-length", 0)) <= self.largest:
                    headers["content-length"] = str(await self._store(receive, body))
                if int(headers["content-length"]) > self.largest:
                    refusal = self.refuser
            except EOFError:
                return None
            except TimeoutError:
                refusal = PlainTextResponse(_translate(scope, _TOO_SLOW), 408, _HANG_UP)
            except OSError as failure:
                logger.error("A request could not be stored: %s", failure)
                refusal = PlainTextResponse(_translate(scope, DISK_FULL), 503)
            if refusal:  # listening would ask for more of the body, and take its arrival for leaving
                return await refusal(scope, replay, send)
            scope[_LEAVING] = leaving = asyncio.ensure_future(receive())
            try:
                await self.app(scope, replay, send)
            finally:
                leaving.cancel()

    async def _store(self, receive: Receive, body: IO[bytes]) -> int:
        """Write the body to a file until it ends or is too large, and return its size so far."""
        size, more = 0, True
        while more and size <= self.largest:
            async with asyncio.timeout(IDLE_SECONDS):
                message = await receive()
            if message["type"] == "http.disconnect":
                raise EOFError
            size, more = size + body.write(message.get("body", b"")), message.get("more_body", False)
        body.seek(0)
        return size


def _translate(scope: Scope, message: str) -> str:
    """Return a message in the language of a request that will not reach Django."""
    with translation.override(translation.get_language_from_request(ASGIRequest(scope, BytesIO()))):
        return translation.gettext(message)


def unless_abandoned(django: WSGIApplication) -> WSGIApplication:
    """Return an application that does no work for a client who left while their request was queued."""

    def application(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        leaving = environ["asgi.scope"].get(_LEAVING)
        if not (leaving and leaving.done()):
            return django(environ, start_response)
        start_response("408 Request Timeout", [])
        return []

    return application


def with_patience(send: Send) -> Send:
    """Return a `send` that drops the rest of a response once the client has stopped reading it."""
    is_reading = True

    async def send_or_drop(message: Message) -> None:
        nonlocal is_reading
        if is_reading:
            is_reading = False
            with suppress(TimeoutError):
                async with asyncio.timeout(IDLE_SECONDS):
                    await send(message)
                    is_reading = True

    return send_or_drop

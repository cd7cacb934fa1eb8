"""Keeping slow and stalled clients away from the threads. uvicorn itself would wait for them for ever."""

import asyncio
import logging
from contextlib import suppress
from dataclasses import dataclass
from tempfile import SpooledTemporaryFile
from typing import IO

from starlette.datastructures import MutableHeaders
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

IDLE_SECONDS = 75  # longer than a proxy's 60, so that the proxy is the one to hang up
_PIECE_BYTES = 64 * 1024
_HANG_UP = {"Connection": "close"}

logger = logging.getLogger(__name__)


@dataclass(frozen=True)
class WholeBody:
    """Middleware that calls `app` only once a request's body has arrived, so that an upload holds no thread.

    A body over `largest` bytes is not waited for. Its size is passed on, for Django to refuse.
    """

    app: ASGIApp
    largest: int

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        headers = MutableHeaders(scope=scope)
        with SpooledTemporaryFile(_PIECE_BYTES) as body:

            async def replay() -> Message:
                piece = body.read(_PIECE_BYTES)
                return {"type": "http.request", "body": piece, "more_body": bool(piece)}

            app = self.app
            try:
                if int(headers.get("content-length", 0)) <= self.largest:
                    headers["content-length"] = str(await self._store(receive, body))
            except EOFError:
                return
            except TimeoutError:
                app = PlainTextResponse("The request took too long.", 408, _HANG_UP)
            except OSError as failure:
                logger.error("A request could not be stored: %s", failure)
                app = PlainTextResponse(
                    "Not saved: the server's disk is full. It is safe to send this again.", 503
                )
            await app(scope, replay, send)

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

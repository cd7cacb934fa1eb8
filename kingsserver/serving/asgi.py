"""The ASGI application: Django in pools of threads, and the event streams outside them."""

import asyncio
import logging
import os
from collections.abc import AsyncIterator, Callable
from contextlib import AbstractContextManager, ExitStack, asynccontextmanager, nullcontext, suppress
from threading import Timer
from typing import Any
from wsgiref.types import WSGIApplication

from a2wsgi import WSGIMiddleware
from django.urls import Resolver404, resolve
from sse_starlette.sse import AppStatus
from starlette.routing import Router
from starlette.types import ASGIApp, Receive, Scope, Send

from kingsserver.limits.sizes import largest_body
from kingsserver.live.streams import Streams
from kingsserver.live.watcher import Watcher

from .slow_clients import WholeBody, with_patience

# Long work has threads of its own, so that it never keeps a table waiting. Their number is its limit.
THREADS, EXPORTS_AT_ONCE, IMPORTS_AT_ONCE = 8, 2, 1
_EXPORTS = ("group_export", "group_csv", "group_xlsx")
_IMPORTS = ("import", "take_back_import", "erase")
_EXIT_SECONDS = 0.2

# Once it is stopping, uvicorn would report each request that it cuts off as an error.
logging.getLogger("uvicorn.error").addFilter(lambda record: not AppStatus.should_exit)


class Application:
    """Serves a WSGI application over ASGI. `chores` runs from start-up to shutdown."""

    def __init__(
        self, django: WSGIApplication, chores: Callable[[], AbstractContextManager[Any]] = nullcontext
    ) -> None:
        self._tables, self._exports, self._imports = (
            _in_threads(django, threads) for threads in (THREADS, EXPORTS_AT_ONCE, IMPORTS_AT_ONCE)
        )
        self._watcher, self._chores = Watcher(), chores
        self._streams = Streams(self._tables, self._watcher)
        self._router = Router(default=self._answer, lifespan=self._lifespan, redirect_slashes=False)
        self._under_way = 0

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        await self._router(scope, receive, send)

    async def _answer(self, scope: Scope, receive: Receive, send: Send) -> None:
        """Hand a request to the streams, or to the threads for its kind of work."""
        if scope["type"] != "http":
            return await self._tables(scope, receive, send)
        # X_Forwarded_For would otherwise pass for the X-Forwarded-For that a proxy sets.
        scope["headers"] = [(name, value) for name, value in scope["headers"] if b"_" not in name]
        route = _route(scope["path"])
        if route.endswith("_events") and scope["method"] == "GET":
            return await self._streams(scope, receive, send)
        is_import = route in _IMPORTS and scope["method"] == "POST"
        threads = self._imports if is_import else self._exports if route in _EXPORTS else self._tables
        self._under_way += 1
        try:
            await WholeBody(threads, largest_body(route))(scope, receive, with_patience(send))
        except asyncio.CancelledError:
            self._under_way += 1  # its thread cannot be cancelled
            raise
        finally:
            self._under_way -= 1

    @asynccontextmanager
    async def _lifespan(self, _: object) -> AsyncIterator[None]:
        """Run the watcher and the chores. Afterwards, do not let a long import keep the process alive."""
        chores = ExitStack()
        await asyncio.to_thread(chores.enter_context, self._chores())
        self._watcher.start()
        yield
        await asyncio.gather(self._watcher.stop(), asyncio.to_thread(chores.close))
        if self._under_way and AppStatus.should_exit:
            # Whatever it has not committed is rolled back, as after a power cut.
            leave = Timer(_EXIT_SECONDS, os._exit, [0])
            leave.daemon = True
            leave.start()


def _in_threads(django: WSGIApplication, threads: int) -> ASGIApp:
    """Return Django behind a pool of threads. Their output is queued, so none waits for a reader."""
    return WSGIMiddleware(django, workers=threads, send_queue_size=0)  # type: ignore[arg-type, return-value]


def _route(path: str) -> str:
    """Return the name of a path's route, or ""."""
    with suppress(Resolver404):
        return resolve(path).view_name
    return ""

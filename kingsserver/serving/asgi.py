"""The ASGI application: Django in pools of threads, and the event streams outside them."""

import asyncio
import logging
import os
from collections.abc import AsyncIterator, Callable
from contextlib import AbstractContextManager, ExitStack, asynccontextmanager, nullcontext, suppress
from threading import current_thread, main_thread
from typing import Any
from wsgiref.types import WSGIApplication

from a2wsgi import WSGIMiddleware
from django.urls import Resolver404, resolve
from starlette.routing import Router
from starlette.types import ASGIApp, Receive, Scope, Send

from kingsserver.limits.sizes import largest_body
from kingsserver.live.streams import Streams
from kingsserver.live.watcher import Watcher

from .slow_clients import WholeBody, unless_abandoned, with_patience
from .stopping import is_not_about_stopping, on_stop_signal

# Saves never queue behind pages, nor pages behind long work. The number of threads is each kind's limit.
READING_THREADS, SAVING_THREADS, EXPORTS_AT_ONCE, IMPORTS_AT_ONCE = 4, 4, 2, 1
_EXPORTS = ("group_export", "group_csv", "group_xlsx")
_IMPORTS = ("import", "take_back_import", "erase")


logging.getLogger("uvicorn.error").addFilter(is_not_about_stopping)


class Application:
    """Serves a WSGI application over ASGI. `chores` runs from start-up to shutdown."""

    def __init__(
        self, django: WSGIApplication, chores: Callable[[], AbstractContextManager[Any]] = nullcontext
    ) -> None:
        self._reads = _in_threads(unless_abandoned(django), READING_THREADS)
        self._saves = _in_threads(django, SAVING_THREADS)
        self._exports = _in_threads(unless_abandoned(django), EXPORTS_AT_ONCE)
        self._imports = _in_threads(unless_abandoned(django), IMPORTS_AT_ONCE)
        self._watcher, self._chores = Watcher(), chores
        self._streams = Streams(WholeBody(self._reads, 0, refuser=self._reads), self._watcher)
        self._router = Router(default=self._answer, lifespan=self._lifespan, redirect_slashes=False)
        self._was_cut_off = False

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        await self._router(scope, receive, send)

    async def _answer(self, scope: Scope, receive: Receive, send: Send) -> None:
        """Hand a request to the streams, or to the threads for its kind of work."""
        if scope["type"] != "http":
            return await self._reads(scope, receive, send)
        # X_Forwarded_For would otherwise pass for the X-Forwarded-For that a proxy sets.
        scope["headers"] = [(name, value) for name, value in scope["headers"] if b"_" not in name]
        route = _route(scope["path"])
        if route.endswith("_events") and scope["method"] == "GET":
            return await self._streams(scope, receive, send)
        if scope["method"] == "POST":
            threads = self._imports if route in _IMPORTS else self._saves
        else:
            threads = self._exports if route in _EXPORTS else self._reads
        whole_body = WholeBody(threads, largest_body(route), refuser=self._reads)
        try:
            await whole_body(scope, receive, with_patience(send))
        except asyncio.CancelledError:
            self._was_cut_off = True  # and its thread cannot be
            raise

    @asynccontextmanager
    async def _lifespan(self, _: object) -> AsyncIterator[None]:
        """Run the watcher and the chores. Afterwards, do not let a long import keep the process alive."""
        chores = ExitStack()
        await asyncio.to_thread(chores.enter_context, self._chores())
        self._watcher.start()
        on_stop_signal(self._watcher.close)
        yield
        await asyncio.gather(self._watcher.stop(), asyncio.to_thread(chores.close))
        if self._was_cut_off and current_thread() is main_thread():
            os._exit(0)  # whatever it has not committed is rolled back, as after a power cut


def _in_threads(django: WSGIApplication, threads: int) -> ASGIApp:
    """Return Django behind a pool of threads. Their output is queued, so none waits for a reader."""
    return WSGIMiddleware(django, workers=threads, send_queue_size=0)  # type: ignore[arg-type, return-value]


def _route(path: str) -> str:
    """Return the name of a path's route, or ""."""
    with suppress(Resolver404):
        return resolve(path).view_name
    return ""

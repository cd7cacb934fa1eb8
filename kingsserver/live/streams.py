"""Streams of server-sent events. Django lets a page in, and from then on it holds no thread."""

import asyncio
from collections.abc import AsyncGenerator
from contextlib import aclosing

from starlette.datastructures import Headers
from starlette.responses import StreamingResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from scorekeeper.topics import Topic
from scorekeeper.views.events import TOPIC

from .open_files import allow_many_files
from .watcher import Watcher

BEAT_SECONDS = 20
_STREAMS_SHARE = 0.6  # of the open files, so that there is always room for a save
_HEADERS = {"content-type": "text/event-stream", "x-accel-buffering": "no"}  # or nginx holds events back


class Streams:
    """Streams the topic that Django's answer names. With no room, Django's 204 tells the page to poll."""

    def __init__(self, django: ASGIApp, watcher: Watcher) -> None:
        self._django, self._watcher = django, watcher
        self._room = allow_many_files() * _STREAMS_SHARE

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        answer: list[Message] = []
        has_left = False

        async def listen() -> Message:
            nonlocal has_left
            message = await receive()
            has_left = message["type"] == "http.disconnect"  # which some servers say only once
            return message

        async def keep(message: Message) -> None:
            answer.append(message)

        await self._django(scope, listen, keep)
        if TOPIC in scope and not has_left and self._watcher.followers < self._room:
            headers = Headers(raw=answer[0]["headers"]).items()
            kept = {name: value for name, value in headers if not name.startswith("content-")}
            async with aclosing(self._events(scope[TOPIC])) as events:
                await StreamingResponse(events, headers=kept | _HEADERS)(scope, receive, send)
        else:
            for message in answer:
                await send(message)

    async def _events(self, topic: Topic) -> AsyncGenerator[str, None]:
        """Yield the topic's value at once and after each change, until it is gone or the server stops."""
        sent, changed = "", asyncio.Event()
        with self._watcher.follow(topic, changed) as feed:
            while feed.value is not None:
                if self._watcher.is_closing:
                    return
                changed.clear()
                if feed.value not in (sent, ""):
                    game = _event("game", feed.game) if sent and feed.game else ""
                    sent = feed.value
                    yield f"{game}data: {sent}\n\n"
                try:
                    async with asyncio.timeout(BEAT_SECONDS):
                        await changed.wait()
                except TimeoutError:
                    yield _event("beat")
        yield _event("gone")


def _event(name: str, data: str = ".") -> str:
    return f"event: {name}\ndata: {data}\n\n"  # a browser shows scripts only an event that has data

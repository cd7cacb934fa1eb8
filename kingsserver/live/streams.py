"""Streams of server-sent events. Django lets a page in, and from then on it holds no thread."""

import asyncio
from collections.abc import AsyncIterator

from sse_starlette import EventSourceResponse, ServerSentEvent
from starlette.datastructures import Headers
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from scorekeeper.topics import Topic
from scorekeeper.views.events import TOPIC

from .open_files import allow_many_files
from .watcher import Watcher

BEAT_SECONDS = 20
_STREAMS_SHARE = 0.6  # of the open files, so that there is always room for a save


class Streams:
    """Streams the topic that Django's answer names. With no room, Django's 204 tells the page to poll."""

    def __init__(self, django: ASGIApp, watcher: Watcher) -> None:
        self._django, self._watcher = django, watcher
        self._room = allow_many_files() * _STREAMS_SHARE

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        answer: list[Message] = []

        async def keep(message: Message) -> None:
            answer.append(message)

        await self._django(scope, receive, keep)
        if TOPIC in scope and self._watcher.followers < self._room:
            headers = Headers(raw=answer[0]["headers"]).items()
            await EventSourceResponse(
                self._events(scope[TOPIC]),
                headers={name.title(): value for name, value in headers if not name.startswith("content-")},
                sep="\n",
                ping=BEAT_SECONDS,
                ping_message_factory=lambda: _event("beat"),
            )(scope, receive, send)
        else:
            for message in answer:
                await send(message)

    async def _events(self, topic: Topic) -> AsyncIterator[ServerSentEvent]:
        """Yield the topic's value at once and after each change, until it is gone."""
        sent, changed = "", asyncio.Event()
        with self._watcher.follow(topic, changed) as feed:
            while feed.value is not None:
                changed.clear()
                if feed.value not in (sent, ""):
                    yield ServerSentEvent(sent := feed.value, sep="\n")
                await changed.wait()
        yield _event("gone")


def _event(name: str) -> ServerSentEvent:
    return ServerSentEvent(".", event=name, sep="\n")  # a browser shows scripts only an event that has data

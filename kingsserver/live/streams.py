"""One page's stream of server-sent events."""

import asyncio
from collections.abc import AsyncGenerator, Callable
from time import monotonic

from scorekeeper.topics import Topic

from .watcher import Watcher

BEAT_SECONDS = 20
HEADERS = [(b"content-type", b"text/event-stream"), (b"x-accel-buffering", b"no")]

# A browser shows an event to scripts only if it has a data line.
_BEAT = b"event: beat\ndata: .\n\n"
_GONE = b"event: gone\ndata: .\n\n"


async def events(
    watcher: Watcher, topic: Topic, wake: asyncio.Event, ended: Callable[[], bool]
) -> AsyncGenerator[bytes, None]:
    """Yield events until the topic is gone, or `wake` is set and `ended()` is true."""
    sent, next_beat = "", monotonic() + BEAT_SECONDS
    with watcher.follow(topic, wake) as feed:
        while not ended():
            wake.clear()
            if feed.value is None:
                yield _GONE
                return
            if feed.value not in (sent, ""):
                sent = feed.value
                yield f"data: {sent}\n\n".encode()
            elif monotonic() >= next_beat:
                next_beat = monotonic() + BEAT_SECONDS
                yield _BEAT
            else:
                timer = asyncio.get_running_loop().call_later(next_beat - monotonic(), wake.set)
                await wake.wait()
                timer.cancel()

"""Reading the topics that pages follow, and waking those pages when a value differs.

An announced group is read at once. All the others are swept about every second, which finds whatever was
written by a command, by another program, or by a process that died before it could announce.
"""

import asyncio
import json
import logging
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass, field
from time import monotonic, thread_time

from django.core.serializers.json import DjangoJSONEncoder
from django.db import Error as DatabaseError
from django.db import connections
from django.http import Http404
from django.utils import translation

from scorekeeper.access import LinkReplaced, access_for_key
from scorekeeper.topics import Topic, current_values
from scorekeeper.views.app.game_data import shared_game_data

from .announcing import listening

_SWEEP_SECONDS = 1
_SWEEP_SHARE = 0.02  # of the time; a server with many pages open sweeps less often
_GROUPS_AT_ONCE = 50  # an announced group waits for at most one such step of a sweep

logger = logging.getLogger(__name__)


@dataclass(slots=True)
class Feed:
    """A topic's latest value, and the events that wake its followers."""

    value: str | None = ""  # "" until it has been read, and None once the link no longer reaches it
    game: str = ""  # the game at that value as JSON, if it has changed while followed
    followers: set[asyncio.Event] = field(default_factory=set)

    def wake(self) -> None:
        for follower in self.followers:
            follower.set()


class Watcher:
    """Keeps every followed topic's feed up to date. It runs on the event loop, and queries in a thread."""

    def __init__(self) -> None:
        self.followers, self.is_closing = 0, False
        self._feeds: dict[int, dict[Topic, Feed]] = {}
        self._announced: set[int] = set()
        self._wake = asyncio.Event()
        self._thread = ThreadPoolExecutor(1, "watcher")
        self._task: asyncio.Task[None] | None = None
        self._listening = ExitStack()

    def start(self) -> None:
        """Watch in the background, unless already doing so."""
        if not self._task:
            loop = asyncio.get_running_loop()
            self._task = loop.create_task(self._watch())
            self._listening.enter_context(
                listening(lambda group_id: loop.call_soon_threadsafe(self._read_soon, group_id))
            )

    def close(self) -> None:
        """Wake every follower, to find that the server is stopping."""
        self.is_closing = True
        for feeds in self._feeds.values():
            for feed in feeds.values():
                feed.wake()

    async def stop(self) -> None:
        if self._task:
            self._task.cancel()
        await asyncio.to_thread(self._listening.close)
        self._thread.submit(connections.close_all)
        self._thread.shutdown(wait=False)

    @contextmanager
    def follow(self, topic: Topic, follower: asyncio.Event) -> Iterator[Feed]:
        """Yield the topic's feed, and set `follower` whenever its value changes."""
        self.start()  # not every server reports its start-up
        feeds = self._feeds.setdefault(topic.group_id, {})
        feed = feeds.setdefault(topic, Feed())
        feed.followers.add(follower)
        self.followers += 1
        if not feed.value:
            feed.value = ""  # a link that was gone has just been let in again, as after a restore
            self._read_soon(topic.group_id)
        try:
            yield feed
        finally:
            self.followers -= 1
            feed.followers.remove(follower)
            if not feed.followers:
                del feeds[topic]
            if not feeds:
                del self._feeds[topic.group_id]

    def _read_soon(self, group_id: int) -> None:
        """Have a group's topics read at once, if any page follows them."""
        if group_id in self._feeds:
            self._announced.add(group_id)
            self._wake.set()

    async def _watch(self) -> None:
        """Sweep every followed group for ever, reading announced groups in between."""
        while True:
            groups, cost = list(self._feeds), 0.0
            for start in range(0, len(groups), _GROUPS_AT_ONCE):
                await self._read_announced()
                cost += await self._read(groups[start : start + _GROUPS_AT_ONCE])
            next_sweep = monotonic() + max(_SWEEP_SECONDS, cost / _SWEEP_SHARE)
            while (wait := next_sweep - monotonic()) > 0:
                with suppress(TimeoutError):
                    async with asyncio.timeout(wait):
                        await self._wake.wait()
                await self._read_announced()

    async def _read_announced(self) -> None:
        """Read the topics of the groups that have been announced since the last call."""
        groups = list(self._announced)
        self._announced.clear()
        self._wake.clear()
        for start in range(0, len(groups), _GROUPS_AT_ONCE):
            await self._read(groups[start : start + _GROUPS_AT_ONCE])

    async def _read(self, groups: list[int]) -> float:
        """Read those groups' topics, wake the followers of changed ones, and return the processor time."""
        feeds = {topic: feed for group in groups for topic, feed in self._feeds.get(group, {}).items()}
        if not feeds:
            return 0
        known = {topic: feed.value for topic, feed in feeds.items()}
        changes, cost = await asyncio.wrap_future(self._thread.submit(_query, known))
        for topic, (value, game) in changes.items():
            feeds[topic].value, feeds[topic].game = value, game
            feeds[topic].wake()
        return cost


def _query(known: dict[Topic, str | None]) -> tuple[dict[Topic, tuple[str | None, str]], float]:
    """Return the value and the game of each topic that has changed, and the processor time of looking."""
    began = thread_time()
    try:
        changed = {topic: value for topic, value in current_values(known).items() if value != known[topic]}
        cost = thread_time() - began
        # A page that has only just come has the game already.
        games = {topic: _describe(topic) for topic in changed if topic.game_id and known[topic]}
        return {topic: (value, games.get(topic, "")) for topic, value in changed.items()}, cost
    except DatabaseError:  # requests report the outage, and the next sweep tries again
        connections.close_all()
    except Exception:
        logger.exception("Open pages could not be checked for changes")
    return {}, 0


def _describe(topic: Topic) -> str:
    """Return a topic's game as JSON. After a failure it returns "", and the pages fetch it themselves."""
    try:
        access = access_for_key(topic.key)
        with translation.override(topic.language):
            game = shared_game_data(access, access.game(topic.game_id or 0))
            return json.dumps(game, cls=DjangoJSONEncoder, separators=(",", ":"))
    except (Http404, LinkReplaced, DatabaseError):
        return ""
    except Exception:
        logger.exception("A game could not be described")
        return ""

"""Two changes to waitress, for many phones that each ask very little, very often."""

from collections import deque
from selectors import EVENT_READ, EVENT_WRITE, DefaultSelector
from socket import socket
from time import monotonic
from typing import Any, NoReturn

from waitress import wasyncore
from waitress.channel import HTTPChannel
from waitress.task import WSGITask

_TICK_SECONDS = 1


class Sockets(dict[int, Any]):
    """By number. Waitress's own loop asks each what it wants on every turn; this one asks the changed."""

    def __init__(self) -> None:
        self._selector = DefaultSelector()
        self.changed: deque[int] = deque()  # any thread may add to it

    def __setitem__(self, number: int, handler: Any) -> None:
        super().__setitem__(number, handler)
        self.changed.append(number)

    def __delitem__(self, number: int) -> None:
        super().__delitem__(number)
        self.changed.append(number)

    def serve_forever(self) -> NoReturn:
        while True:
            self.changed.extend(self)  # waitress marks the long silent for closing, and tells nobody
            tick = monotonic() + _TICK_SECONDS
            while monotonic() < tick:
                self._turn()

    def _turn(self) -> None:
        while self.changed:
            self._watch(self.changed.popleft())
        for key, events in self._selector.select(_TICK_SECONDS):
            self.changed.append(key.fd)
            for event, handle in ((EVENT_READ, wasyncore.read), (EVENT_WRITE, wasyncore.write)):
                if events & event and key.data is self.get(key.fd):
                    handle(self[key.fd])

    def _watch(self, number: int) -> None:
        handler = self.get(number)
        wanted = handler and EVENT_READ * bool(handler.readable()) | EVENT_WRITE * bool(handler.writable())
        key = self._selector.get_map().get(number)
        if key and key.data is handler and key.events == wanted:
            return
        if key:
            self._selector.unregister(number)
        if wanted:
            self._selector.register(number, wanted, handler)


class _ServerOfOne:
    """The server as one channel sees it, so that the loop learns which channel is waking it."""

    def __init__(self, server: Any, sockets: Sockets, number: int) -> None:
        self._server, self._sockets, self._number = server, sockets, number

    def __getattr__(self, name: str) -> Any:
        return getattr(self._server, name)

    def pull_trigger(self) -> None:
        self._sockets.changed.append(self._number)
        self._server.pull_trigger()


class _Task(WSGITask):
    request: Any

    def set_close_on_finish(self) -> None:
        """Waitress hangs up after a 204, which would cost each poll a new connection and its round trip."""
        asked_to = self.version != "1.1" or self.request.headers.get("CONNECTION", "").lower() == "close"
        if self.has_body or asked_to:
            super().set_close_on_finish()


class Channel(HTTPChannel):
    task_class = _Task

    def __init__(self, server: Any, sock: socket, addr: Any, adj: Any, map: Sockets) -> None:  # noqa: A002
        own: Any = _ServerOfOne(server, map, sock.fileno())
        super().__init__(own, sock, addr, adj, map)

"""Hanging up on clients that stall. uvicorn itself waits for ever for a request, or for a slow reader."""

import asyncio
import socket
import sys
from collections import OrderedDict
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import cache
from time import monotonic
from typing import Any

from uvicorn.protocols.http.h11_impl import H11Protocol

IDLE_SECONDS = 75  # longer than a proxy's 60, so that the proxy is the one to hang up
_MOST_FILES = (40_000, 10_240)  # the second is all that macOS allows


@cache
def connection_limit() -> int:
    """Raise the process's limit on open files, and return how many of them connections may take."""
    if sys.platform == "win32":
        return _MOST_FILES[-1]
    import resource

    _, ceiling = resource.getrlimit(resource.RLIMIT_NOFILE)
    for files in _MOST_FILES:
        with suppress(ValueError, OSError):
            wanted = files if ceiling == resource.RLIM_INFINITY else min(ceiling, files)
            resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, ceiling))
            break
    return resource.getrlimit(resource.RLIMIT_NOFILE)[0] * 3 // 4


class Clients:
    """A server's open connections, and how long it has waited for each."""

    def __init__(self) -> None:
        self.count = 0
        # Those that the server is waiting for, and since when. The longest wait is first.
        self.awaited: OrderedDict[Client, float] = OrderedDict()

    def add(self, client: "Client") -> None:
        """Count a new connection. Over the limit, close the one that has stalled longest."""
        self.count += 1
        if self.count > connection_limit():
            next(iter(self.awaited), client).hang_up()

    async def drop_stalled(self) -> None:
        """Close, for ever, the connections that have made no progress for IDLE_SECONDS."""
        while True:
            await asyncio.sleep(1)
            while self.awaited and next(iter(self.awaited.values())) < monotonic() - IDLE_SECONDS:
                next(iter(self.awaited)).hang_up()


class Client:
    """One connection, which the application finds in its scope's state."""

    def __init__(self, clients: Clients) -> None:
        self._clients = clients
        self.transport: asyncio.Transport | None = None
        self.ended = False  # it has gone, or the server is stopping
        self.wake = asyncio.Event()  # set when it ends, and by whatever else its request waits for

    def made_progress(self) -> None:
        """Restart the clock on how long the server has waited for this client."""
        if self.transport:
            self._clients.awaited[self] = monotonic()
            self._clients.awaited.move_to_end(self)

    @contextmanager
    def waiting_for_server(self) -> Iterator[None]:
        """Stop the client's clock while the block runs, because the delay is the server's."""
        self._clients.awaited.pop(self, None)
        try:
            yield
        finally:
            self.made_progress()

    def end(self) -> None:
        """Tell whatever is serving this client to stop."""
        self.ended = True
        self.wake.set()

    def hang_up(self) -> None:
        """Close the connection at once."""
        self._clients.awaited.pop(self, None)
        if self.transport:
            self.transport.abort()
            self.transport = None
        self.end()


class Protocol(H11Protocol):
    """uvicorn's HTTP protocol, extended to keep a `Client` up to date."""

    def __init__(self, *, app_state: dict[str, Any], **others: Any) -> None:
        self._clients: Clients = app_state["clients"]
        self._client = Client(self._clients)
        super().__init__(app_state={"client": self._client}, **others)

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        with suppress(OSError):  # or a body would wait for its headers to be acknowledged
            transport.get_extra_info("socket").setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, True)
        self._client.transport = transport
        self._clients.add(self._client)
        self._client.made_progress()

    def connection_lost(self, exc: Exception | None) -> None:
        super().connection_lost(exc)
        self._clients.count -= 1
        self._client.transport = None
        self._client.hang_up()

    def shutdown(self) -> None:
        """End streams, big jobs and stalled connections at once, but let a save that has begun finish."""
        if self._client in self._clients.awaited:
            self._client.hang_up()
        else:
            super().shutdown()
            self._client.end()
            asyncio.get_running_loop().call_later(1, self._hang_up_if_awaited)

    def _hang_up_if_awaited(self) -> None:
        """Close the connection if the server is waiting for the client, or else look again in a second."""
        if self._client in self._clients.awaited:
            self._client.hang_up()
        elif self._client.transport:
            asyncio.get_running_loop().call_later(1, self._hang_up_if_awaited)

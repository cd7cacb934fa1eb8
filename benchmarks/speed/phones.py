"""Phones that follow and save as the table app does, cheaply enough to run thousands."""

import asyncio
import gzip
import json
import re
import secrets
from collections import Counter
from contextlib import suppress
from time import perf_counter

POLL_SECONDS, TIMEOUT, RETRY_SECONDS = 2, 8, 3
SILENCE_SECONDS = 45  # two heartbeats missed


class Phone:
    def __init__(self, port: int, game: str, errors: Counter[int]) -> None:
        """`errors` counts failed requests and broken streams by status, with 0 for no answer."""
        self.port, self.game, self.errors = port, game, errors
        self.revision, self.token = 0, secrets.token_hex(16)
        self.shown: dict[int, float] = {}  # when it first had each revision
        self.listening = asyncio.Event()
        self.idle: list[tuple[asyncio.StreamReader, asyncio.StreamWriter]] = []

    async def poll(self) -> None:
        while True:
            await self._fetch()
            await asyncio.sleep(POLL_SECONDS)

    async def follow(self) -> None:
        """Hold an event stream, and open another whenever it breaks."""
        while True:
            status = 0
            with suppress(OSError, EOFError):
                reader, writer = await asyncio.open_connection("127.0.0.1", self.port)
                try:
                    writer.write(self._message(f"GET {self.game}events/", "Accept: text/event-stream\r\n"))
                    if (answer := int((await reader.readuntil(b"\r\n\r\n"))[9:12])) == 200:
                        await self._read_events(reader)
                    status = answer
                finally:
                    writer.close()
            self.errors[status] += 1
            await asyncio.sleep(RETRY_SECONDS)

    async def _read_events(self, reader: asyncio.StreamReader) -> None:
        while True:
            async with asyncio.timeout(SILENCE_SECONDS):
                event = await reader.readuntil(b"\n\n")
            if b"event: game" in event:
                self._show(event)
            elif found := re.search(rb"data: (\d+)", event):
                self.listening.set()
                while int(found[1]) > self.revision and await self._fetch() != 200:
                    await asyncio.sleep(RETRY_SECONDS)

    def _show(self, game: bytes) -> None:
        self.revision = max(self.revision, int(re.findall(rb'"revision": ?(\d+)', game)[0]))
        self.shown.setdefault(self.revision, perf_counter())

    async def _fetch(self) -> int:
        """Ask for anything newer than this phone's revision, and return the status."""
        return await self._request(f"GET {self.game}?since={self.revision}")

    async def save(self, hand: int, points: list[int], shown: list[int] | None = None) -> bool:
        """Send a hand, again with the same key until the server answers. Return whether it was saved."""
        group, uid = self.game.rstrip("/").split("games/")
        entries = [
            {"seat": seat, "points": score, "shown": shown and shown[seat - 1]}
            for seat, score in enumerate(points, start=1)
        ]
        command = {"version": 3, "kind": "hand", "id": secrets.token_hex(16), "game": uid}
        body = json.dumps(command | {"hand": hand, "entries": entries})
        headers = (
            f"X-CSRFToken: {self.token}\r\nOrigin: http://127.0.0.1:{self.port}\r\n"
            f"Content-Type: application/json\r\nContent-Length: {len(body)}\r\n"
        )
        for _ in range(10):
            status = await self._request(f"POST {group}commands/", headers, body)
            if status not in (0, 429) and status < 500:
                return status == 200
            await asyncio.sleep(RETRY_SECONDS)
        return False

    def _message(self, line: str, headers: str, body: str = "") -> bytes:
        return (
            f"{line} HTTP/1.1\r\nHost: 127.0.0.1:{self.port}\r\nAccept-Encoding: gzip\r\n"
            f"Cookie: csrftoken={self.token}\r\n{headers}\r\n{body}"
        ).encode()

    async def _request(self, line: str, headers: str = "", body: str = "") -> int:
        """Send a request, note the revision or the error, and return the status."""
        message = self._message(line, f"Accept: application/json\r\n{headers}", body)
        try:
            async with asyncio.timeout(TIMEOUT):
                status, text = await self._exchange(message)
        except (OSError, EOFError):
            status, text = 0, b""
        if status == 200:
            self._show(text)
        elif status != 204:
            self.errors[status] += 1
        return status

    async def _exchange(self, message: bytes) -> tuple[int, bytes]:
        """Send a request, and return its status and body. Like a browser, it reuses idle connections."""
        while self.idle and self.idle[-1][0].at_eof():
            self.idle.pop()[1].close()
        reader, writer = (
            self.idle.pop() if self.idle else await asyncio.open_connection("127.0.0.1", self.port)
        )
        try:
            writer.write(message)
            head = (await reader.readuntil(b"\r\n\r\n")).lower()
            length = re.search(rb"content-length: (\d+)", head)
            body = await reader.readexactly(int(length[1])) if length else b""
        except BaseException:
            writer.close()
            raise
        if b"connection: close" in head:
            writer.close()
        else:
            self.idle.append((reader, writer))
        return int(head[9:12]), gzip.decompress(body) if b"content-encoding: gzip" in head else body

    def close(self) -> None:
        for _, writer in self.idle:
            writer.close()

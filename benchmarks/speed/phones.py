"""Phones that behave as static/js/game/live.js and outbox.js do, cheaply enough to run a thousand."""

import asyncio
import gzip
import re
import secrets
from collections import Counter
from dataclasses import dataclass, field
from time import perf_counter
from urllib.parse import urlencode

POLL_SECONDS, LONGEST_BACK_OFF, TIMEOUT, RETRY_SECONDS = 2, 8, 8, 3


@dataclass
class Tally:
    seconds: dict[str, list[float]] = field(default_factory=lambda: {"poll": [], "update": [], "save": []})
    errors: Counter[int] = field(default_factory=Counter)  # by status; 0 is no answer


class Phone:
    def __init__(self, port: int, game: str, tally: Tally) -> None:
        self.port, self.game, self.tally = port, game, tally
        self.revision, self.token = 0, secrets.token_hex(16)
        self.idle: list[tuple[asyncio.StreamReader, asyncio.StreamWriter]] = []

    async def open(self) -> None:
        await self._request(f"GET {self.game}", "")

    async def follow(self, until: float) -> None:
        failures, due = 0, perf_counter()
        while due < until:
            await asyncio.sleep(due - perf_counter())
            status = await self._request(f"GET {self.game}?since={self.revision}", "HX-Request: true\r\n")
            # From when it was due, so that a stall in this process cannot hide one in the server.
            self.tally.seconds["poll" if status == 204 else "update"].append(perf_counter() - due)
            failures = 0 if status in (200, 204) else failures + 1
            due = perf_counter() + min(POLL_SECONDS * 2**failures, LONGEST_BACK_OFF)

    async def save(self, hand: int, points: list[int]) -> bool:
        """Sent again, with the same key, until the server gives a verdict. True if it was saved."""
        fields = {"request": secrets.token_hex(16)}
        for seat, score in enumerate(points, start=1):
            fields |= {f"shown-{seat}": "", f"score-{seat}": str(score)}
        headers = (
            f"HX-Request: true\r\nX-CSRFToken: {self.token}\r\nOrigin: http://127.0.0.1:{self.port}\r\n"
            f"Content-Type: application/x-www-form-urlencoded\r\nContent-Length: {len(urlencode(fields))}\r\n"
        )
        for _ in range(10):
            started = perf_counter()
            status = await self._request(f"POST {self.game}hands/{hand}/", headers, urlencode(fields))
            self.tally.seconds["save"].append(perf_counter() - started)
            if status not in (0, 429) and status < 500:
                return status == 200
            await asyncio.sleep(RETRY_SECONDS)
        return False

    async def _request(self, line: str, headers: str, body: str = "") -> int:
        message = (
            f"{line} HTTP/1.1\r\nHost: 127.0.0.1:{self.port}\r\nAccept: */*\r\nAccept-Encoding: gzip\r\n"
            f"Cookie: csrftoken={self.token}\r\n{headers}\r\n{body}"
        )
        try:
            async with asyncio.timeout(TIMEOUT):
                status, text = await self._exchange(message.encode())
        except (OSError, EOFError):
            status, text = 0, b""
        if status == 200:
            self.revision = max(self.revision, int(re.findall(rb'"revision": ?(\d+)', text)[0]))
        elif status != 204:
            self.tally.errors[status] += 1
        return status

    async def _exchange(self, message: bytes) -> tuple[int, bytes]:
        """Like a browser, it keeps connections open and makes another if those are busy or closed."""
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

"""Reading a request and sending its response over ASGI."""

from collections.abc import AsyncGenerator, Awaitable, Callable
from contextlib import aclosing
from typing import IO, Any

from scorekeeper.importing.limits import MAX_IMPORT_REQUEST_BYTES

from .clients import Client
from .wsgi_calls import Head

Message = dict[str, Any]
Receive = Callable[[], Awaitable[Message]]
Send = Callable[[Message], Awaitable[None]]


class Exchange:
    """One request and its response. It tells the `Client` which side is being waited for."""

    def __init__(self, client: Client, receive: Receive, send: Send) -> None:
        self.client, self._receive, self._send = client, receive, send

    async def read_body(self, file: IO[bytes], largest: int) -> int | None:
        """Write the body to `file` and return its size, or None if the client left.

        Bytes past `largest` are counted but not kept, so that Django can refuse the request.
        """
        size, more = 0, True
        while more and size <= 2 * MAX_IMPORT_REQUEST_BYTES:
            self.client.made_progress()
            message = await self._receive()
            if message["type"] == "http.disconnect":
                return None
            size, more = size + len(message["body"]), message["more_body"]
            if size <= largest:
                file.write(message["body"])
        file.seek(0)
        return size

    async def send_head(self, head: Head) -> None:
        await self._send({"type": "http.response.start", "status": head.status, "headers": head.headers})

    async def send_whole(self, head: Head, content: bytes) -> None:
        await self.send_head(head)
        await self.send_end(content)

    async def send_pieces(self, pieces: AsyncGenerator[bytes, None]) -> None:
        async with aclosing(pieces):
            while True:
                with self.client.waiting_for_server():
                    piece = await anext(pieces, None)
                if piece is None:
                    return
                await self._send({"type": "http.response.body", "body": piece, "more_body": True})

    async def send_end(self, content: bytes = b"") -> None:
        await self._send({"type": "http.response.body", "body": content})

    async def cut_off(self) -> None:
        """Close the connection without ending the response."""
        self.client.hang_up()
        while (await self._receive())["type"] != "http.disconnect":
            pass

"""Running a long request in a thread of its own, which never waits for the client to read."""

import asyncio
import logging
import os
from collections.abc import AsyncGenerator
from contextlib import suppress
from tempfile import SpooledTemporaryFile
from threading import Lock, Thread
from wsgiref.types import WSGIApplication, WSGIEnvironment

from django.db import connections

from scorekeeper.jobs import JOB, Job, JobAbandoned, JobQueue

from .clients import Client
from .wsgi_calls import Head, call

PIECE_BYTES = 64 * 1024

logger = logging.getLogger(__name__)


class JobThread:
    """Runs one big job. The thread writes the response to a temporary file, which the event loop reads."""

    def __init__(self, client: Client, turns: JobQueue) -> None:
        self._job = Job(turns, lambda: client.ended or self._output.closed)
        self._client, self._loop = client, asyncio.get_running_loop()
        self._output, self._lock = SpooledTemporaryFile(PIECE_BYTES), Lock()  # noqa: SIM115
        self._head: Head | None = None
        self._ended = False
        self.complete = False

    def start(self, django: WSGIApplication, environ: WSGIEnvironment, slots: asyncio.Semaphore) -> None:
        """Start the thread, which releases one of `slots` when it ends."""
        environ[JOB] = self._job
        # A daemon, so that Ctrl-C does not wait for it.
        Thread(target=self._run, args=[django, environ, slots], daemon=True).start()

    async def head(self) -> Head | None:
        """Wait for the response's status and headers. Return None if the job failed or the client left."""
        while not (self._head or self._ended or self._client.ended):
            await self._wait_for_change()
        return self._head

    async def pieces(self) -> AsyncGenerator[bytes, None]:
        """Yield the response's body as the thread writes it."""
        position = 0
        while not self._client.ended:
            ended = self._ended
            with self._lock:
                self._output.seek(position)
                piece = self._output.read(PIECE_BYTES)
            position += len(piece)
            if piece:
                yield piece
            elif ended:
                return
            else:
                await self._wait_for_change()

    def close(self) -> None:
        """Close the temporary file. Whatever the thread writes after that is dropped."""
        with self._lock, suppress(OSError):  # a full disk, which the thread has reported
            self._output.close()

    async def _wait_for_change(self) -> None:
        """Wait until the thread has written more or has ended, or the client has left."""
        await self._client.wake.wait()
        self._client.wake.clear()

    def _run(self, django: WSGIApplication, environ: WSGIEnvironment, slots: asyncio.Semaphore) -> None:
        """Call Django in this thread, write its response to the temporary file, and release the slot."""
        try:
            with suppress(JobAbandoned), call(django, environ) as (self._head, pieces):
                self._write(b"")
                for piece in pieces:
                    self._write(piece)
                self.complete = True
        except Exception:
            logger.exception("A long request failed")
        finally:
            self._ended = True
            self._job.end()
            with suppress(RuntimeError):  # the server has stopped
                self._loop.call_soon_threadsafe(self._client.wake.set)
                self._loop.call_soon_threadsafe(slots.release)
            connections.close_all()

    def _write(self, piece: bytes) -> None:
        """Add a piece to the temporary file and wake the sender. Raise JobAbandoned if the client left."""
        self._job.stop_if_abandoned()
        with self._lock:
            if self._output.closed:
                return
            self._output.seek(0, os.SEEK_END)
            self._output.write(piece)
        self._loop.call_soon_threadsafe(self._client.wake.set)

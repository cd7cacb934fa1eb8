"""The ASGI application. Its event loop does the reading and sending, so a slow client holds no thread."""

import asyncio
import logging
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from tempfile import SpooledTemporaryFile
from wsgiref.types import WSGIApplication, WSGIEnvironment

from django.urls import Resolver404, resolve

from kingsserver.limits.sizes import largest_body
from kingsserver.live import streams
from kingsserver.live.watcher import Watcher
from scorekeeper.jobs import JobQueue
from scorekeeper.views.events import TOPIC

from .clients import Clients, connection_limit
from .exchange import Exchange, Message, Receive, Send
from .jobs import PIECE_BYTES, JobThread
from .wsgi_calls import Head, call_to_end, environ_of, path_of

THREADS = 4
JOB_THREADS = 32  # all but one of the big ones are only waiting
_STREAMS_SHARE = 0.8  # of the connections, so that there is always room for a save
_DISK_FULL = b"Not saved: the server's disk is full. It is safe to send this again."


logger = logging.getLogger(__name__)


class Application:
    """Calls Django's WSGI application in a thread for each request, and serves event streams itself."""

    def __init__(self, django: WSGIApplication) -> None:
        self._django = django
        self._threads = ThreadPoolExecutor(THREADS, "request")
        self._job_slots = asyncio.Semaphore(JOB_THREADS)
        self._turns = JobQueue()
        self._watcher = Watcher()

    async def __call__(self, scope: Message, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            await self._lifespan(scope["state"], receive, send)
        else:
            await self._answer(scope, Exchange(scope["state"]["client"], receive, send))

    async def _lifespan(self, state: Message, receive: Receive, send: Send) -> None:
        """Handle ASGI's lifespan: run the background tasks from start-up to shutdown."""
        await receive()
        state["clients"] = clients = Clients()
        dropping = asyncio.create_task(clients.drop_stalled())
        async with self._watcher.running():
            await send({"type": "lifespan.startup.complete"})
            await receive()
            self._threads.shutdown()
        dropping.cancel()
        await send({"type": "lifespan.shutdown.complete"})

    async def _answer(self, scope: Message, exchange: Exchange) -> None:
        """Read a request, have Django answer it, and send the response or the stream that it allows."""
        route, is_job = _route(path_of(scope))
        body = SpooledTemporaryFile(PIECE_BYTES)  # noqa: SIM115 (a job's thread may outlive this call)
        try:
            size = await exchange.read_body(body, largest_body(route))
        except OSError as failure:
            logger.error("A request could not be stored: %s", failure)
            await exchange.send_whole(Head(503, [(b"content-type", b"text/plain")]), _DISK_FULL)
            return
        if size is None:
            return
        environ = environ_of(scope, body, size)
        if is_job:
            await self._answer_as_job(environ, exchange)
            return
        with body, exchange.client.waiting_for_server():
            head, content = await asyncio.wrap_future(
                self._threads.submit(call_to_end, self._django, environ)
            )
        topic = environ.get(TOPIC)
        del environ, body  # a stream lasts for hours
        if topic and self._watcher.followers < connection_limit() * _STREAMS_SHARE:
            client = exchange.client
            kept = [header for header in head.headers if not header[0].startswith(b"content-")]
            await exchange.send_head(Head(200, kept + streams.HEADERS))
            await exchange.send_pieces(
                streams.events(self._watcher, topic, client.wake, lambda: client.ended)
            )
            await exchange.send_end()
        else:
            await exchange.send_whole(head, content)

    async def _answer_as_job(self, environ: WSGIEnvironment, exchange: Exchange) -> None:
        """Answer a big job from a thread of its own, sending its response as it is written."""
        client = exchange.client
        with closing(JobThread(client, self._turns)) as job:
            with client.waiting_for_server():
                await self._job_slots.acquire()
                if client.ended:
                    self._job_slots.release()
                else:
                    job.start(self._django, environ, self._job_slots)
                head = await job.head()
            if head:
                await exchange.send_head(head)
                await exchange.send_pieces(job.pieces())
            if job.complete and not client.ended:
                await exchange.send_end()
            else:
                await exchange.cut_off()  # so that half a download does not pass for a whole one


def _route(path: str) -> tuple[str, bool]:
    """Return the route's name, and whether its view is a big job."""
    with suppress(Resolver404):
        match = resolve(path)
        return match.view_name, hasattr(match.func, "big_job")
    return "", False

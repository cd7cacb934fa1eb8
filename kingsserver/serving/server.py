"""Running uvicorn, in this process or in several."""

import gc
import signal
import sys
from collections.abc import Callable
from contextlib import suppress
from multiprocessing import parent_process
from socket import socket
from typing import Any

import django
from uvicorn import Config, Server
from uvicorn.supervisors import Multiprocess

from . import clients
from .application import load_application

# A save gives up the interpreter at each of its rows and queries. With Python's default of 5 ms, a busy
# thread would make it wait that long every time.
_SWITCH_SECONDS = 0.0005
# A full collection stops every thread, for a third of a second with 5,000 streams open, and finds little.
_SMALL_COLLECTIONS_PER_FULL = 200


def serve(listener: socket, workers: int, ready: Callable[[], None]) -> None:
    """Serve until Ctrl-C or SIGTERM, replacing any worker that dies. Call `ready` once started."""
    config = uvicorn_config(_make_application, workers=workers, callback_notify=_stop_if_orphaned)
    with suppress(KeyboardInterrupt):
        if workers > 1:
            load_application()  # so that a failure is reported once, and before the address
            supervisor = Multiprocess(config, [listener])
            ready()
            supervisor.run()
        else:
            config.load()
            ready()
            Server(config).run([listener])


def uvicorn_config(make_application: Callable[[], Any], **options: Any) -> Config:
    """Return uvicorn's settings for serving Kings, with `options` added."""
    return Config(
        make_application,
        factory=True,
        interface="asgi3",
        lifespan="on",
        loop="asyncio",
        http=clients.Protocol,
        ws="none",
        log_config=None,  # Django's, which hides keys
        access_log=False,
        proxy_headers=False,  # `TrustedProxy` decides; the default believes anything on loopback
        server_header=False,
        timeout_keep_alive=clients.IDLE_SECONDS,
        timeout_notify=1,
        timeout_worker_healthcheck=30,
        h11_max_incomplete_event_size=32_768,
        **options,
    )


def _make_application() -> Any:
    """Build the ASGI application in a worker, and tune the interpreter for many open streams."""
    django.setup()  # a worker is a new interpreter
    from .asgi import Application

    application = Application(load_application())
    sys.setswitchinterval(_SWITCH_SECONDS)
    gc.freeze()  # what is loaded by now stays, so collections need not look at it
    gc.set_threshold(*gc.get_threshold()[:2], _SMALL_COLLECTIONS_PER_FULL)
    return application


async def _stop_if_orphaned() -> None:
    """Stop a worker whose supervisor has been killed, or it would keep the port."""
    if (parent := parent_process()) and not parent.is_alive():
        signal.raise_signal(signal.SIGTERM)

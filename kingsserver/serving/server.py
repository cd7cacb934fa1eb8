"""Running uvicorn, in this process or in several."""

import signal
from collections.abc import Callable
from contextlib import suppress
from multiprocessing import parent_process
from socket import socket
from typing import Any

from django.conf import settings
from starlette.types import ASGIApp
from uvicorn import Config, Server
from uvicorn.importer import import_from_string
from uvicorn.supervisors import Multiprocess

from .slow_clients import IDLE_SECONDS

_GRACE_SECONDS = 0.6  # on stopping, for streams to end and saves to finish


def serve(listener: socket, workers: int, ready: Callable[[], None]) -> None:
    """Serve until Ctrl-C or SIGTERM, replacing any worker that dies. Call `ready` once started."""
    config = uvicorn_config("kingsapp.asgi:application", workers=workers, callback_notify=_stop_if_orphaned)
    import_from_string(config.app)  # so that a failure is reported once, and before the address
    ready()
    with suppress(KeyboardInterrupt):
        if workers > 1:
            Multiprocess(config, sockets=[listener]).run()
        else:
            Server(config).run([listener])


def uvicorn_config(application: ASGIApp | str, **options: Any) -> Config:
    """Return uvicorn's settings for serving Kings, with `options` added."""
    return Config(
        application,
        lifespan="on",
        ws="none",
        log_config=None,  # Django's, which hides keys
        log_level="warning" if settings.KINGS_HOSTED or settings.DEBUG else "error",
        access_log=False,
        proxy_headers=False,  # `TrustedProxy` decides; the default believes anything on loopback
        server_header=False,
        timeout_keep_alive=IDLE_SECONDS,
        timeout_graceful_shutdown=_GRACE_SECONDS,  # type: ignore[arg-type]
        timeout_notify=1,
        timeout_worker_healthcheck=30,
        h11_max_incomplete_event_size=32_768,
        **options,
    )


async def _stop_if_orphaned() -> None:
    """Stop a worker whose supervisor has been killed, or it would keep the port."""
    if (parent := parent_process()) and not parent.is_alive():
        signal.raise_signal(signal.SIGTERM)

"""Serving with waitress, which runs anywhere and stops cleanly."""

import select
import signal
from collections.abc import Callable
from contextlib import suppress
from socket import socket

from django.core.wsgi import get_wsgi_application
from waitress.server import create_server


def serve(listener: socket, ready: Callable[[], None]) -> None:
    server = create_server(
        get_wsgi_application(),
        sockets=[listener],
        ident="Kings",
        connection_limit=_connection_limit(),
        asyncore_use_poll=True,
    )
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with suppress(KeyboardInterrupt):
        ready()
        server.run()


def _connection_limit() -> int:
    """Each phone holds a connection or two. Windows has only select(), which watches 512 at most."""
    if not hasattr(select, "poll"):
        return 500
    import resource

    _, ceiling = resource.getrlimit(resource.RLIMIT_NOFILE)
    files = 8192 if ceiling == resource.RLIM_INFINITY else min(ceiling, 8192)
    resource.setrlimit(resource.RLIMIT_NOFILE, (files, ceiling))
    return files // 2

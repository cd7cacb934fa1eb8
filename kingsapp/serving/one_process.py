"""Serving with waitress, which runs anywhere and stops cleanly."""

import signal
from collections.abc import Callable
from contextlib import suppress
from socket import socket
from typing import Any

from waitress.server import create_server

from scorekeeper.files.limits import MAX_IMPORT_REQUEST_BYTES

from .application import IDLE_SECONDS, THREADS, connection_limit, load_application
from .connections import Channel, Sockets


def serve(listener: socket, ready: Callable[[], None]) -> None:
    sockets = Sockets()
    server: Any = create_server(
        load_application(),
        map=sockets,
        sockets=[listener],
        ident="Kings",
        threads=THREADS,
        connection_limit=connection_limit(),
        channel_timeout=IDLE_SECONDS,
        clear_untrusted_proxy_headers=False,  # `TrustedProxy` decides
        # Waitress stores a body before Kings sees it. The margin lets Kings explain a near miss itself.
        max_request_body_size=2 * MAX_IMPORT_REQUEST_BYTES,
        max_request_header_size=32_768,
    )
    server.channel_class = Channel
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with suppress(KeyboardInterrupt):
        ready()
        sockets.serve_forever()
    server.task_dispatcher.shutdown()  # lets a save that has begun finish

"""Serving with waitress, which runs anywhere and stops cleanly."""

import signal
from collections.abc import Callable
from contextlib import suppress
from socket import socket

from waitress.server import create_server

from scorekeeper.files.limits import MAX_IMPORT_REQUEST_BYTES

from .application import IDLE_SECONDS, THREADS, connection_limit, load_application


def serve(listener: socket, ready: Callable[[], None]) -> None:
    server = create_server(
        load_application(),
        sockets=[listener],
        ident="Kings",
        threads=THREADS,
        connection_limit=connection_limit(),
        channel_timeout=IDLE_SECONDS,
        asyncore_use_poll=True,  # select() fails past 1,024 connections
        clear_untrusted_proxy_headers=False,  # `TrustedProxy` decides
        # Waitress stores a body before Kings sees it. The margin lets Kings explain a near miss itself.
        max_request_body_size=2 * MAX_IMPORT_REQUEST_BYTES,
        max_request_header_size=32_768,
    )
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with suppress(KeyboardInterrupt):
        ready()
        server.run()

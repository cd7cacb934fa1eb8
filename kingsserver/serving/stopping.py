"""Helping an ASGI server to stop quickly and quietly."""

import asyncio
import logging
import signal
from collections.abc import Callable
from functools import partial
from threading import current_thread, main_thread
from typing import Any


def on_stop_signal(callback: Callable[[], None]) -> None:
    """Have the event loop call `callback` on Ctrl-C or SIGTERM, besides whatever the server does.

    ASGI reports a shutdown only once every response has ended, which a stream never does by itself.
    """
    loop = asyncio.get_running_loop()

    def handle(servers_handler: Callable[..., Any], *arguments: object) -> None:
        if not loop.is_closed():
            loop.call_soon_threadsafe(callback)
        servers_handler(*arguments)

    for number in (signal.SIGINT, signal.SIGTERM):
        if callable(handler := signal.getsignal(number)) and current_thread() is main_thread():
            signal.signal(number, partial(handle, handler))


def is_not_about_stopping(record: logging.LogRecord) -> bool:
    """Return False for uvicorn's reports of the requests that it cuts off as it stops."""
    is_cancelled = bool(record.exc_info and record.exc_info[0] is asyncio.CancelledError)
    return not (is_cancelled or "graceful shutdown exceeded" in str(record.msg))

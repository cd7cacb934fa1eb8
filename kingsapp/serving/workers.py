"""Serving with gunicorn: several processes, each replaced if it dies."""

from collections.abc import Callable
from logging.config import dictConfig
from socket import socket
from wsgiref.types import WSGIApplication

from django.conf import settings
from gunicorn.app.base import BaseApplication

from .application import IDLE_SECONDS, THREADS, connection_limit, load_application


def serve(listener: socket, ready: Callable[[], None]) -> None:
    options = {
        "bind": f"fd://{listener.detach()}",
        "workers": settings.KINGS_WORKERS,
        "worker_class": "gthread",
        "threads": THREADS,
        "worker_connections": connection_limit(),
        "keepalive": IDLE_SECONDS,
        "graceful_timeout": 10,
        "preload_app": True,
        "forwarded_allow_ips": "",  # `TrustedProxy` decides; the default believes anything on loopback
        "control_socket_disable": True,
        "loglevel": "warning",
        "on_starting": lambda arbiter: dictConfig(settings.LOGGING),  # gunicorn's own log would show keys
        "when_ready": lambda arbiter: ready(),
    }
    _Gunicorn(options).run()


class _Gunicorn(BaseApplication):  # type: ignore[misc]
    def __init__(self, options: dict[str, object]) -> None:
        self.options = options
        super().__init__()

    def load_config(self) -> None:
        for name, value in self.options.items():
            if name in self.cfg.settings:  # older releases have no control socket
                self.cfg.set(name, value)

    def load(self) -> WSGIApplication:
        return load_application()

"""The real application under uvicorn, in a thread, on the test database."""

import socket
from threading import Thread
from urllib.parse import unquote, urlsplit

import uvicorn
from django.core.wsgi import get_wsgi_application

from kingsserver.serving.server import uvicorn_config

from .chromium import WIFI_NAME


def as_its_own_proxy(application):
    """Also take whole URLs as request targets, which is how WebKit asks its proxy."""

    async def serve(scope, receive, send):
        if scope.get("path", "").startswith("http://"):
            raw_path = urlsplit(scope["raw_path"]).path
            scope |= {"path": unquote(raw_path), "raw_path": raw_path}
        await application(scope, receive, send)

    return serve


class Server:
    port = 0

    @property
    def url(self):
        """The server's address on plain HTTP, as on home Wi-Fi."""
        return f"http://{WIFI_NAME}:{self.port}"

    @property
    def secure_url(self):
        """The server's address as localhost, which browsers treat as they treat HTTPS."""
        return f"http://localhost:{self.port}"

    def start(self):
        """Start serving, on the same port as before if it has been stopped."""
        from kingsserver.serving.asgi import Application

        listener = socket.create_server(("127.0.0.1", self.port))
        self.port = listener.getsockname()[1]
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, True)
        config = uvicorn_config(as_its_own_proxy(Application(get_wsgi_application())))
        config.timeout_graceful_shutdown = 0.05  # only a signal would end the streams sooner
        self._uvicorn = uvicorn.Server(config)
        self._thread = Thread(target=self._uvicorn.run, args=[[listener]], daemon=True)
        self._thread.start()
        while self._thread.is_alive() and not self._uvicorn.started:
            self._thread.join(0.005)

    def stop(self):
        self._uvicorn.should_exit = True
        self._thread.join()

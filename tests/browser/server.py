"""The real application under uvicorn, in a thread, on the test database."""

import socket
from threading import Thread

import uvicorn
from django.core.wsgi import get_wsgi_application

from kingsserver.serving.server import uvicorn_config

from .chromium import WIFI_NAME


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
        config = uvicorn_config(Application(get_wsgi_application()))
        config.timeout_graceful_shutdown = 0.05  # only a signal would end the streams sooner
        self._uvicorn = uvicorn.Server(config)
        self._thread = Thread(target=self._uvicorn.run, args=[[listener]], daemon=True)
        self._thread.start()
        while self._thread.is_alive() and not self._uvicorn.started:
            self._thread.join(0.005)

    def stop(self):
        self._uvicorn.should_exit = True
        self._thread.join()

"""The real application under waitress, in a thread, on the test database."""

from threading import Event, Thread

from django.core.wsgi import get_wsgi_application
from waitress import create_server, wasyncore

from .chromium import WIFI_NAME


class Server:
    port = 0

    @property
    def url(self):
        return f"http://{WIFI_NAME}:{self.port}"

    @property
    def secure_url(self):
        """Browsers treat localhost as they treat HTTPS."""
        return f"http://localhost:{self.port}"

    def start(self):
        """After `stop`, this comes back on the same port."""
        self._sockets, self._stopping = {}, Event()
        application = get_wsgi_application()
        self._waitress = create_server(application, map=self._sockets, host="127.0.0.1", port=self.port)
        self.port = self._waitress.effective_port
        self._thread = Thread(target=self._serve, daemon=True)
        self._thread.start()

    def _serve(self):
        while not self._stopping.is_set():
            wasyncore.loop(timeout=0.05, map=self._sockets, count=1)
        self._waitress.task_dispatcher.shutdown()
        wasyncore.close_all(self._sockets)

    def stop(self):
        self._stopping.set()
        self._thread.join()

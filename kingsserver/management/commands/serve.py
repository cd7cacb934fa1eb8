import signal
from typing import Any

from django.conf import settings
from django.core.management.base import BaseCommand
from django.db import connection

from kingsserver.database.upgrading import prepare_database
from kingsserver.serving.address import listen
from kingsserver.serving.greeting import greeting
from kingsserver.serving.server import serve


class Command(BaseCommand):
    help = "start the server and print its link (the default)"

    def handle(self, **options: Any) -> None:
        workers = settings.KINGS_WORKERS if connection.vendor == "postgresql" else 1
        # The port comes first, so that a start that cannot succeed migrates nothing.
        with listen() as listener:
            prepare_database()
            text = greeting(listener.getsockname()[1])
            connection.close()
            _stop_when_the_terminal_closes()
            serve(listener, workers, ready=lambda: self.stdout.write(text))


def _stop_when_the_terminal_closes() -> None:
    """Treat SIGHUP as SIGTERM, so that the last backup is made. Under `nohup` it stays ignored."""

    def stop(*_: object) -> None:
        signal.signal(signal.SIGHUP, signal.SIG_IGN)  # the shell and the terminal may each send one
        signal.raise_signal(signal.SIGTERM)

    if hasattr(signal, "SIGHUP") and signal.getsignal(signal.SIGHUP) == signal.SIG_DFL:
        signal.signal(signal.SIGHUP, stop)

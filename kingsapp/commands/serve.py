from argparse import Namespace

from django.conf import settings
from django.db import connection

from kingsapp.database.upgrading import prepare_database
from kingsapp.serving.address import listen
from kingsapp.serving.greeting import greeting
from kingsapp.serving.housekeeping import start_housekeeping
from kingsapp.serving.server import serve


def run(options: Namespace) -> None:
    workers = settings.KINGS_WORKERS if connection.vendor == "postgresql" else 1
    # The port comes first, so that nothing is migrated under a server that is already running.
    with listen() as listener:
        prepare_database()
        text = greeting(listener.getsockname()[1])
        connection.close()

        def ready() -> None:
            start_housekeeping()
            print(text)

        serve(listener, workers, ready)

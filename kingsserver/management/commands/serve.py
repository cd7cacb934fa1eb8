from typing import Any

from django.conf import settings
from django.core.management.base import BaseCommand
from django.db import connection

from kingsserver.database.upgrading import prepare_database
from kingsserver.serving.address import listen
from kingsserver.serving.greeting import greeting
from kingsserver.serving.housekeeping import start_housekeeping
from kingsserver.serving.server import serve


class Command(BaseCommand):
    help = "start the server and print its link (the default)"

    def handle(self, **options: Any) -> None:
        workers = settings.KINGS_WORKERS if connection.vendor == "postgresql" else 1
        # The port comes first, so that nothing is migrated under a server that is already running.
        with listen() as listener:
            prepare_database()
            text = greeting(listener.getsockname()[1])
            connection.close()

            def ready() -> None:
                start_housekeeping()
                self.stdout.write(text)

            serve(listener, workers, ready)

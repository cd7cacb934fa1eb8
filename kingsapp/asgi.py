"""The whole of Kings, live updates and backups included, for `kings` and any other ASGI server."""

import os
from concurrent.futures import ThreadPoolExecutor

import django
from starlette.types import ASGIApp

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "kingsapp.settings")
django.setup()


def _load() -> ASGIApp:
    """Migrate the database if need be, and return the application."""
    from django.db import connection

    from kingsserver.database.upgrading import prepare_database
    from kingsserver.serving.application import load_application
    from kingsserver.serving.asgi import Application
    from kingsserver.serving.housekeeping import housekeeping

    prepare_database()
    wsgi = load_application()
    connection.close()
    return Application(wsgi, chores=housekeeping)


# A server may import this inside its event loop, where Django refuses to use a database.
with ThreadPoolExecutor(1) as thread:
    application = thread.submit(_load).result()

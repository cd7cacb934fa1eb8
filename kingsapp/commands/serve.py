from argparse import Namespace
from importlib.util import find_spec

from django.db import connection

from kingsapp.database.upgrading import prepare_database
from kingsapp.serving.address import listen
from kingsapp.serving.greeting import greeting


def run(options: Namespace) -> None:
    if connection.vendor == "postgresql" and find_spec("gunicorn"):
        from kingsapp.serving.workers import serve
    else:
        from kingsapp.serving.one_process import serve

    # The port comes first, so that nothing is migrated under a server that is already running.
    with listen() as listener:
        prepare_database()
        text = greeting(listener.getsockname()[1])
        connection.close()  # workers must not inherit it
        serve(listener, ready=lambda: print(text))

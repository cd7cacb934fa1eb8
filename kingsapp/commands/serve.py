from argparse import Namespace

from django.conf import settings
from django.db import connection

from kingsapp.assets.collecting import collect_static
from kingsapp.config.data_folder import taking_turns
from kingsapp.database.upgrading import prepare_database
from kingsapp.serving import one_process
from kingsapp.serving.address import listen
from kingsapp.serving.greeting import greeting


def run(options: Namespace) -> None:
    # The port comes first, so that nothing is migrated under a server that is already running.
    with listen() as listener:
        prepare_database()
        with taking_turns(settings.DATA_DIR):
            collect_static()
        text = greeting(listener.getsockname()[1])
        connection.close()
        one_process.serve(listener, ready=lambda: print(text))

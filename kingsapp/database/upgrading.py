"""Bringing the database up to this release."""

from django.conf import settings
from django.core.management import call_command
from django.db import connection
from django.db.migrations.executor import MigrationExecutor

from kingsapp.config.data_folder import taking_turns


def prepare_database() -> None:
    with taking_turns(settings.DATA_DIR):
        executor = MigrationExecutor(connection)
        if executor.migration_plan(executor.loader.graph.leaf_nodes()):
            call_command("migrate", interactive=False, verbosity=0)

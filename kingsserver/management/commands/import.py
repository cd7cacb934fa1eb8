from argparse import Namespace
from typing import Any

from django.core.management.base import BaseCommand, CommandParser

from kingsserver.database.upgrading import prepare_database
from kingsserver.groups import home_group
from scorekeeper.importing import command


class Command(BaseCommand):
    help = "read games from an export or a spreadsheet"

    def add_arguments(self, parser: CommandParser) -> None:
        command.add_arguments(parser)

    def handle(self, **options: Any) -> None:
        if not options["dry_run"]:
            prepare_database()
        if status := command.run(Namespace(**options), home_group):
            raise SystemExit(status)

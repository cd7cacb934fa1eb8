from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandParser

from kingsserver.database.restoring import restore


class Command(BaseCommand):
    help = "replace everything with a backup, keeping what it replaces"

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", type=Path, metavar="FILE", help="a file made by `kings backup`")

    def handle(self, *, file: Path, **options: Any) -> None:
        kept = restore(file)
        self.stdout.write(f"Restored {file}.")
        if kept:
            self.stdout.write(f"What it replaced is kept as {kept}.")

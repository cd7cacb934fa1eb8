from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandParser

from kingsserver.database.adopting import adopt_groups
from kingsserver.database.checking import checked_copy
from kingsserver.database.upgrading import prepare_database


class Command(BaseCommand):
    help = "add a backup's groups to the ones here"

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", type=Path, metavar="FILE", help="a file made by `kings backup`")

    def handle(self, *, file: Path, **options: Any) -> str:
        with checked_copy(file) as copy:
            prepare_database()
            added, already_here = adopt_groups(copy)
        lines = [f"Added {name}." for name in added]
        lines += [f"Left {name} alone: it is already here." for name in already_here]
        return "\n".join(lines) or f"{file} holds no groups."

import sqlite3
from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandError, CommandParser
from django.db import Error as DatabaseError

from kingsserver.database.backups import back_up
from kingsserver.database.failures import cause_of
from kingsserver.database.served_file import refuse_lost_database
from kingsserver.database.sqlite_files import live_file
from kingsserver.database.versions import applied_migrations, refuse_newer


class Command(BaseCommand):
    help = "copy everything to a file, even while serving"

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", type=Path, metavar="FILE", help="a file that does not exist yet")

    def handle(self, *, file: Path, **options: Any) -> str:
        refuse_lost_database()
        applied = applied_migrations()
        if not applied:
            raise CommandError(f"There is nothing to back up in {live_file() or 'this database'}.")
        refuse_newer(applied)
        if file.exists():
            raise CommandError(f"{file} already exists: give the backup a new name.")
        try:
            back_up(file)
        except OSError as failure:
            raise CommandError(f"Kings cannot write {file} ({failure.strerror}).") from None
        except (DatabaseError, sqlite3.Error) as failure:
            raise CommandError(f"No backup was made: {cause_of(failure)}.") from None
        return f"Saved {file}. It holds every group's link, so keep it private."

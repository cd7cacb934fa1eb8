import sqlite3
from argparse import ArgumentParser, Namespace
from pathlib import Path

from django.core.management import CommandError
from django.db import Error as DatabaseError

from kingsapp.database.backups import back_up
from kingsapp.database.condition import refuse_lost_database
from kingsapp.database.failures import cause_of
from kingsapp.database.sqlite_files import live_file
from kingsapp.database.versions import applied_migrations, refuse_newer


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE", help="a file that does not exist yet")


def run(options: Namespace) -> None:
    refuse_lost_database()
    applied = applied_migrations()
    if not applied:
        raise CommandError(f"There is nothing to back up in {live_file() or 'this database'}.")
    refuse_newer(applied)
    if options.file.exists():
        raise CommandError(f"{options.file} already exists: give the backup a new name.")
    try:
        back_up(options.file)
    except OSError as failure:
        raise CommandError(f"Kings cannot write {options.file} ({failure.strerror}).") from None
    except (DatabaseError, sqlite3.Error) as failure:
        raise CommandError(f"No backup was made: {cause_of(failure)}.") from None
    print(f"Saved {options.file}. It holds every group's link, so keep it private.")

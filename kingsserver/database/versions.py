"""Which release a database belongs to, told by the migrations that it has had."""

from contextlib import closing
from pathlib import Path

from django.core.management import CommandError
from django.db import connection
from django.db.migrations.loader import MigrationLoader
from django.db.migrations.recorder import MigrationRecorder

from .sqlite_files import live_file, read_only

Migrations = set[tuple[str, str]]


def known_migrations() -> Migrations:
    """Return the migrations that this release has."""
    return set(MigrationLoader(None).disk_migrations)


def applied_migrations() -> Migrations:
    """Return the migrations that the database has had.

    SQLite is read without Django, whose connection would change the file's journal mode.
    """
    if path := live_file():
        return migrations_in(path) if path.exists() else set()
    return set(MigrationRecorder(connection).applied_migrations())


def migrations_in(path: Path) -> Migrations:
    """Return the migrations that a SQLite file has had."""
    with closing(read_only(path)) as database:
        if not database.execute("SELECT 1 FROM sqlite_master WHERE name = 'django_migrations'").fetchone():
            return set()
        return set(database.execute("SELECT app, name FROM django_migrations"))


def refuse_newer(applied: Migrations, what: str = "The database") -> None:
    """Raise CommandError if `applied` holds a migration that this release lacks."""
    if applied - known_migrations():
        raise CommandError(f"{what} is from a newer release of Kings, so nothing was changed: upgrade Kings.")

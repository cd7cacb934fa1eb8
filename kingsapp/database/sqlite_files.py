"""SQLite files other than through the default connection."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from django.db import connection, connections
from django.db.backends.sqlite3.base import DatabaseWrapper

from kingsapp.config.database import SQLITE

PATIENCE_SECONDS = 20


def live_file() -> Path | None:
    """None on PostgreSQL."""
    return Path(connection.settings_dict["NAME"]) if connection.vendor == "sqlite" else None


def read_only(path: Path) -> sqlite3.Connection:
    return sqlite3.connect(f"{path.absolute().as_uri()}?mode=ro", uri=True, timeout=PATIENCE_SECONDS)


def snapshot(source: Path, target: Path) -> None:
    """Safe during writes. Copying the file is not: the newest rows are in a second file beside it."""
    with closing(read_only(source)) as database:
        database.execute("VACUUM INTO ?", [str(target)])


@contextmanager
def whole_or_absent(path: Path) -> Iterator[Path]:
    """Yields an empty, private file, which takes its name only when it is complete and on the disk."""
    with TemporaryDirectory(prefix=".kings-", dir=path.parent) as folder:
        partial = Path(folder) / "partial"
        partial.touch(mode=0o600)
        yield partial
        with partial.open("r+b") as file:
            os.fsync(file.fileno())
        partial.replace(path)


@contextmanager
def attached(path: Path) -> Iterator[str]:
    """Yields the alias under which the ORM reaches this file."""
    alias = "file"
    (entry,) = connections.configure_settings({"default": {"ENGINE": SQLITE, "NAME": str(path)}}).values()
    connections[alias] = DatabaseWrapper(entry, alias)
    try:
        yield alias
    finally:
        connections[alias].close()
        del connections[alias]

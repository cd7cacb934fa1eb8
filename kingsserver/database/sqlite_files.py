"""Opening and copying SQLite files directly, without Django's default connection."""

import sqlite3
import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path, PurePath
from urllib.parse import quote

from django.db import connection, connections
from django.db.backends.sqlite3.base import DatabaseWrapper

from kingsserver.config.database import SQLITE

from .failures import is_disk_failure

BUSY_TIMEOUT_SECONDS = 20
_WITHOUT_LOCKS = "win32-none" if sys.platform == "win32" else "unix-none"


def live_file() -> Path | None:
    """Return the path of the SQLite database in use, or None on PostgreSQL."""
    return Path(connection.settings_dict["NAME"]) if connection.vendor == "sqlite" else None


def uri_of(path: PurePath) -> str:
    r"""Return an absolute path as SQLite wants it. `as_uri` makes a host of \\nas, which SQLite refuses."""
    spelt = quote(path.as_posix(), safe="/:", errors="surrogateescape")
    return f"file://{spelt}" if spelt.startswith("/") else f"file:///{spelt}"


def read_only(path: Path) -> sqlite3.Connection:
    """Open a file for reading only, even on a disk that is full or read-only."""
    address = f"{uri_of(path.absolute())}?mode=ro"
    database = sqlite3.connect(address, uri=True, timeout=BUSY_TIMEOUT_SECONDS)
    try:
        database.execute("PRAGMA schema_version")
    except sqlite3.Error as failure:
        database.close()
        if not is_disk_failure(failure):
            raise
        # Even a reader makes a -shm file. Where it cannot, no writer has one, so it is safe to do without.
        log = Path(f"{path}-wal")
        how = f"vfs={_WITHOUT_LOCKS}" if log.exists() and log.stat().st_size else "immutable=1"
        database = sqlite3.connect(f"{address}&{how}", uri=True)
        database.execute("PRAGMA locking_mode=EXCLUSIVE")
    return database


def snapshot(source: Path, target: Path) -> None:
    """Write a consistent copy of a database, even during writes.

    Copying the file would miss the newest rows, which are in a second file beside it.
    """
    with closing(read_only(source)) as database:
        # A URI, because this connection would read a name that begins with "file:" as one anyway.
        database.execute("VACUUM INTO ?", [uri_of(target.absolute())])


@contextmanager
def attached(path: Path) -> Iterator[str]:
    """Open a file as a second Django database, and yield its alias."""
    alias = "file"
    (entry,) = connections.configure_settings({"default": {"ENGINE": SQLITE, "NAME": str(path)}}).values()
    connections[alias] = DatabaseWrapper(entry, alias)
    try:
        yield alias
    finally:
        connections[alias].close()
        del connections[alias]

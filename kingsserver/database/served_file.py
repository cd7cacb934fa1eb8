"""Whether the SQLite file is there, sound, and still the one that this server opened."""

import sqlite3
from contextlib import closing, suppress
from pathlib import Path

from django.core.management import CommandError

from .failures import how_to_restore, is_damage, saved_backups
from .sqlite_files import live_file, read_only
from .versions import migrations_in


def refuse_lost_database() -> None:
    """Raise CommandError if the database is missing or empty though Kings has been used here.

    Starting afresh would hide the loss. Call this first, because opening an empty file deletes its -wal.
    """
    if not (live := live_file()):
        return
    log, is_empty = Path(f"{live}-wal"), not _size(live)
    if (is_empty and _size(log)) or (saved_backups() and (is_empty or not migrations_in(live))):
        leftovers = f"{log.name} and the backups folder" if _size(log) else "the backups folder"
        raise CommandError(
            f"{live} is missing or empty, though Kings has been used here. {how_to_restore()} "
            f"To start again with no games, move {leftovers} elsewhere."
        )


def _size(path: Path) -> int:
    """Return the file's size in bytes, or 0 if it is missing."""
    return path.stat().st_size if path.exists() else 0


class ServedFile:
    """The state of the SQLite file that this process serves. On PostgreSQL every check passes."""

    def __init__(self) -> None:
        self.is_damaged = False
        self._path: Path | None = None
        self._identity: tuple[int, int] | None = None

    def open(self) -> None:
        """Note which file is being served."""
        if (path := live_file()) and not self._path:
            self._path = path
            self._identity = self._identify()

    def has_moved(self) -> bool:
        """Return whether the file has been moved, deleted or replaced since it was opened.

        SQLite would go on writing to the old file, and whatever it saved there would be lost.
        """
        now = self._identify()
        self._identity = self._identity or now  # under another WSGI server, it may be made later
        return now != self._identity

    def _identify(self) -> tuple[int, int] | None:
        """Return the file's device and inode, or None if there is no file."""
        with suppress(FileNotFoundError):
            if self._path:
                found = self._path.stat()
                return found.st_dev, found.st_ino
        return None

    def check(self) -> bool:
        """Read the whole file, update `is_damaged`, and return whether it is sound."""
        if path := live_file():
            try:
                with closing(read_only(path)) as database:
                    self.is_damaged = database.execute("PRAGMA quick_check(1)").fetchone() != ("ok",)
            except sqlite3.Error as failure:
                self.is_damaged = is_damage(failure)
        return not self.is_damaged


served_file = ServedFile()

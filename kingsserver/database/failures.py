"""Telling a damaged database from a full disk, and saying what to do about each."""

import sqlite3
from pathlib import Path

from django.conf import settings
from django.db import Error as DatabaseError

from scorekeeper.rules.language import gettext_noop

DISK_FULL = gettext_noop("Not saved: the server’s disk is full or failing.")
_DAMAGE = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)
_NO_ROOM = (sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR)
_NO_ACCESS = (sqlite3.SQLITE_CANTOPEN, sqlite3.SQLITE_READONLY)


def is_damage(failure: BaseException) -> bool:
    """Return whether SQLite failed because its file is damaged."""
    return _sqlite_code(failure) in _DAMAGE


def is_disk_failure(failure: BaseException) -> bool:
    """Return whether SQLite failed because the disk is full, failing or read-only."""
    return _sqlite_code(failure) in (*_NO_ROOM, *_NO_ACCESS)


def _sqlite_code(failure: BaseException) -> int:
    """Return SQLite's primary result code, from its own exception or from Django's wrapping of it."""
    if isinstance(failure, DatabaseError) and (original := failure.__cause__ or failure.__context__):
        return _sqlite_code(original)
    return int(getattr(failure, "sqlite_errorcode", 0)) & 0xFF


def cause_of(failure: Exception) -> str:
    """Return why the database failed, as a clause for a message, with what to do if that is known."""
    if is_damage(failure):
        return f"the file is damaged. {how_to_restore()}".removesuffix(".")
    if _sqlite_code(failure) in _NO_ROOM:
        return "the disk is full or failing. Free some space, and try again"
    return str(failure).partition("\n")[0].rstrip(".")


def saved_backups() -> list[Path]:
    """Return the backups that Kings made by itself, oldest first."""
    files = (Path(settings.DATA_DIR) / "backups").glob("*.sqlite3")
    return sorted(files, key=lambda path: path.stat().st_mtime)


def how_to_restore() -> str:
    """Return a sentence that says how to restore, naming the newest backup if there is one."""
    # What a restore replaced may itself be the damaged file.
    if backups := [path for path in saved_backups() if "before-restore" not in path.name] or saved_backups():
        return f"Run `kings restore FILE` with a backup: the newest is {backups[-1]}."
    return "Run `kings restore FILE` with a backup."

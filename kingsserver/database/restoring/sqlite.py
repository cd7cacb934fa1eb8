"""Restoring into a SQLite file, which may be served, damaged or missing."""

import shutil
import sqlite3
from collections.abc import Callable
from contextlib import closing
from pathlib import Path

from django.core.management import CommandError

from kingsserver.config.database import DURABLE
from kingsserver.database.backups import back_up, unused_backup_path
from kingsserver.database.failures import is_damage
from kingsserver.database.servers import is_being_served, refuse_if_served
from kingsserver.database.sqlite_files import BUSY_TIMEOUT_SECONDS, read_only, snapshot
from kingsserver.database.temporary_files import atomic_write
from kingsserver.database.versions import known_migrations, migrations_in
from kingsserver.database.write_gate import busy_error

from .links import keep_current_links


def restore_sqlite(copy: Path, live: Path) -> Path | None:
    """Replace the `live` file's data with the copy's. Return where the old data is kept, if there was any."""
    kept = _restore_in_place(copy, live) if _can_be_opened(live) else _replace_file(copy, live)
    return next((path for path in (kept, Path(f"{kept}-wal")) if path.exists()), None)


def _restore_in_place(copy: Path, live: Path) -> Path:
    """Restore through SQLite and its locks, so that a running server carries on."""
    if _is_of_another_release(live):
        refuse_if_served()
    kept = unused_backup_path("before-restore")

    def prepare() -> None:
        _save_old_database(live, kept)
        keep_current_links(copy, kept)

    _overwrite(live, copy, once_locked=prepare)
    return kept


def _overwrite(live: Path, copy: Path, once_locked: Callable[[], None]) -> None:
    """Copy into the live file in one transaction, calling `once_locked` as soon as nobody else can write.

    SQLite's backup cannot join a transaction, but it holds the write lock from its first page to its last.
    Others read the old data meanwhile, and if `once_locked` changes the copy, SQLite starts it again.
    """
    is_locked = False

    def after_page(status: int, remaining: int, total: int) -> None:
        nonlocal is_locked
        if status == sqlite3.SQLITE_BUSY:
            raise busy_error()
        if not is_locked:
            is_locked = True
            once_locked()

    with (
        closing(read_only(copy)) as source,
        closing(sqlite3.connect(live, timeout=BUSY_TIMEOUT_SECONDS)) as target,
    ):
        target.executescript(f"{DURABLE}; PRAGMA journal_mode=WAL")  # any other mode locks readers out too
        source.backup(target, pages=1, progress=after_page)


def _save_old_database(live: Path, kept: Path) -> None:
    """Back up the live file, or copy its pages as they are if it is too damaged for that."""
    try:
        back_up(kept)
    except sqlite3.DatabaseError as failure:
        if not is_damage(failure):
            raise
        # Through SQLite, because closing the file by any other means would drop this process's locks on it.
        with (
            atomic_write(kept) as partial,
            closing(read_only(live)) as source,
            closing(sqlite3.connect(partial)) as target,
        ):
            source.backup(target)


def _replace_file(copy: Path, live: Path) -> Path:
    """Put a new file in the place of one that cannot be opened, keeping its bytes for recovery."""
    if is_being_served():
        raise CommandError(
            "Stop Kings first: its database is missing or ruined, and it would not see a new one."
        )
    kept = unused_backup_path("before-restore")
    for ending in ("-wal", ""):
        if Path(f"{live}{ending}").exists():
            with atomic_write(Path(f"{kept}{ending}")) as partial:
                shutil.copyfile(f"{live}{ending}", partial)
    keep_current_links(copy, kept)
    with atomic_write(live) as partial:
        snapshot(copy, partial)
        for ending in ("-wal", "-shm"):
            Path(f"{live}{ending}").unlink(missing_ok=True)
    return kept


def _can_be_opened(live: Path) -> bool:
    """Return whether SQLite can read the file's list of tables, which is all that overwriting it needs."""
    if not (live.exists() and live.stat().st_size):
        return False
    try:
        with closing(read_only(live)) as database:
            database.execute("SELECT count(*) FROM sqlite_master")
    except sqlite3.DatabaseError as failure:
        if not is_damage(failure):
            raise
        return False
    return True


def _is_of_another_release(live: Path) -> bool:
    """Return whether the file's tables differ from this release's, or it is too damaged to tell."""
    try:
        return migrations_in(live) != known_migrations()
    except sqlite3.DatabaseError as failure:
        if not is_damage(failure):
            raise
        return True

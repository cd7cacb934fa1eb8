"""Putting a backup in the database's place.

Other writers are locked out from before the old data is saved until the new data is committed. So whatever
they save is either in the file that is kept, or in the restored database.
"""

from pathlib import Path

from kingsserver.database.checking import checked_copy
from kingsserver.database.sqlite_files import live_file
from kingsserver.database.upgrading import migration_lock
from kingsserver.database.write_gate import writers_kept_out

from .postgresql import restore_postgresql
from .sqlite import restore_sqlite


def restore(backup: Path) -> Path | None:
    """Replace the database with a backup. Return the path where the old one is kept, if there was one."""
    # Writers first, because a command that is writing may be about to ask for the migration lock.
    with checked_copy(backup) as copy, writers_kept_out(), migration_lock():
        live = live_file()
        return restore_sqlite(copy, live) if live else restore_postgresql(copy)

"""Temporary files that are cleared away even after a crash, and atomic writes."""

import os
import secrets
import shutil
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from django.core.files import locks

_FILE, _LOCK = "partial", "lock"
# The second kind was made by the first release.
_LEFTOVERS = (f".kings-????????/{_FILE}", "restoring-????????/copy.sqlite3")


@contextmanager
def temporary_file(parent: Path) -> Iterator[Path]:
    """Yield an empty, private file in a folder of its own, which is removed afterwards."""
    remove_leftovers(parent)
    # Not with `tempfile`, which on Windows tries name after name in a folder that it cannot write to.
    folder = parent / f".kings-{secrets.token_hex(4)}"
    folder.mkdir(mode=0o700)
    try:
        with (folder / _LOCK).open("a") as lock:
            locks.lock(lock, locks.LOCK_EX)
            (folder / _FILE).touch(mode=0o600)
            yield folder / _FILE
    finally:
        shutil.rmtree(folder, ignore_errors=True)


def remove_leftovers(parent: Path) -> None:
    """Remove the temporary folders whose process has died, and so has released their lock."""
    for pattern in _LEFTOVERS:
        with suppress(OSError):
            for file in list(parent.glob(pattern)):
                with (file.parent / _LOCK).open("a") as lock:
                    abandoned = locks.lock(lock, locks.LOCK_EX | locks.LOCK_NB)
                if abandoned:
                    shutil.rmtree(file.parent)


@contextmanager
def atomic_write(path: Path) -> Iterator[Path]:
    """Yield an empty, private file, which takes its name only when it is complete and on the disk."""
    with temporary_file(path.parent) as partial:
        yield partial
        _fsync(partial, os.O_RDWR)
        partial.replace(path)
        with suppress(OSError):  # Windows cannot open a folder
            _fsync(path.parent, os.O_RDONLY)


def _fsync(path: Path, mode: int) -> None:
    """Wait until a file or folder is on the disk."""
    file = os.open(path, mode)
    try:
        os.fsync(file)
        if sys.platform == "darwin":  # whose fsync stops at the drive's cache
            import fcntl

            with suppress(OSError):  # not every file system has it
                fcntl.fcntl(file, fcntl.F_FULLFSYNC)
    finally:
        os.close(file)

"""Temporary files that are cleared away even after a crash, and atomic writes."""

import os
import shutil
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from time import time

_PREFIX = ".kings-"
_LONGEST_USE_SECONDS = 24 * 3600


@contextmanager
def temporary_file(parent: Path) -> Iterator[Path]:
    """Yield an empty, private file in a folder of its own, which is removed afterwards."""
    remove_leftovers(parent)
    with TemporaryDirectory(prefix=_PREFIX, dir=parent) as folder:
        (file := Path(folder) / "partial").touch(mode=0o600)
        yield file


def remove_leftovers(parent: Path) -> None:
    """Remove the temporary folders that are over a day old, and so were left by a crash."""
    for file in list(parent.glob(f"{_PREFIX}????????/partial")):
        with suppress(OSError):
            if file.stat().st_mtime < time() - _LONGEST_USE_SECONDS:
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

"""The one folder that Kings writes to, and the secret key kept in it."""

import errno
import os
import re
import secrets
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryFile

from django.core.exceptions import ImproperlyConfigured
from django.core.files import locks
from platformdirs import user_data_path

from . import environment

_SHORTEST_SECRET = 50


def open_data_folder() -> Path:
    """Return the data folder, making it if it is missing.

    It need not be writable yet, because a backup must be possible from a disk that is full or read-only.
    """
    chosen = environment.text("KINGS_DATA_DIR") or user_data_path("kings", appauthor=False)
    folder = Path(os.path.expanduser(chosen)).absolute()  # noqa: PTH111 (Path's raises for an unknown user)
    with _explaining_write_errors(folder):
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    return folder


def require_writable(folder: Path) -> None:
    """Raise ImproperlyConfigured, with the cause, unless a file can be written in the folder."""
    with _explaining_write_errors(folder), TemporaryFile(dir=folder, buffering=0) as probe:
        probe.write(b"kings")


@contextmanager
def _explaining_write_errors(folder: Path) -> Iterator[None]:
    """Turn an OSError into an ImproperlyConfigured that says what to do."""
    try:
        yield
    except OSError as failure:
        way_out = "free some space" if is_disk_full(failure) else "set KINGS_DATA_DIR to another folder"
        raise ImproperlyConfigured(
            f"Kings cannot write to {folder} ({failure.strerror}): {way_out}."
        ) from None


def is_disk_full(failure: OSError) -> bool:
    return failure.errno in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)


@contextmanager
def setup_lock(folder: Path) -> Iterator[None]:
    """Hold the folder's lock file, so that processes that start together set it up one at a time."""
    require_writable(folder)
    with (folder / "setup.lock").open("a") as file:
        locks.lock(file, locks.LOCK_EX)
        yield


def secret_key(folder: Path) -> str:
    """Return KINGS_SECRET_KEY, or the key kept in the folder, which is made on first use.

    Returns "" if there is none and the folder cannot be written to, which stops Kings from serving.
    """
    if given := environment.text("KINGS_SECRET_KEY"):
        if len(given) < _SHORTEST_SECRET:
            raise ImproperlyConfigured(f"KINGS_SECRET_KEY must be at least {_SHORTEST_SECRET} characters.")
        return given
    path = folder / "secret-key"
    if not _read_key(path):
        with suppress(ImproperlyConfigured), setup_lock(folder):
            if not _read_key(path):
                path.touch(mode=0o600)
                path.write_text(secrets.token_urlsafe(_SHORTEST_SECRET))
    return _read_key(path)


def _read_key(path: Path) -> str:
    """Return the key in a file, or "" if it is missing, cut short or garbled."""
    key = path.read_text("latin-1").strip() if path.exists() else ""
    return key if re.fullmatch(f"[ -~]{{{_SHORTEST_SECRET},}}", key) else ""

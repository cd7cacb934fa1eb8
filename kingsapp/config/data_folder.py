"""The one folder that Kings writes to, and the secret key kept in it."""

import os
import secrets
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryFile

from django.core.exceptions import ImproperlyConfigured
from django.core.files import locks
from platformdirs import user_data_path

from . import environment

_SHORTEST_SECRET = 50


def open_data_folder() -> Path:
    chosen = environment.text("KINGS_DATA_DIR") or user_data_path("kings", appauthor=False)
    folder = Path(os.path.expanduser(chosen)).absolute()  # noqa: PTH111 (Path's raises for an unknown user)
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        TemporaryFile(dir=folder).close()
    except OSError as failure:
        raise ImproperlyConfigured(
            f"Kings cannot write to {folder} ({failure.strerror}): set KINGS_DATA_DIR to another folder."
        ) from None
    return folder


@contextmanager
def taking_turns(folder: Path) -> Iterator[None]:
    """Processes that start together set the folder up one at a time."""
    with (folder / "setup.lock").open("a") as file:
        locks.lock(file, locks.LOCK_EX)
        yield


def secret_key(folder: Path) -> str:
    if given := environment.text("KINGS_SECRET_KEY"):
        if len(given) < _SHORTEST_SECRET:
            raise ImproperlyConfigured(f"KINGS_SECRET_KEY must be at least {_SHORTEST_SECRET} characters.")
        return given
    path = folder / "secret-key"
    return _read(path) or _make_secret_key(path)


def _make_secret_key(path: Path) -> str:
    with taking_turns(path.parent):
        if not _read(path):
            path.touch(mode=0o600)
            path.write_text(secrets.token_urlsafe(_SHORTEST_SECRET))
        return _read(path)


def _read(path: Path) -> str:
    return path.read_text("ascii", errors="ignore").strip() if path.exists() else ""

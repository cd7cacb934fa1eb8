"""Keeping a restore from falling in the middle of a request or a command.

Work that had found its rows before a restore would go on to change whichever rows have those ids after it.
So writers share one lock, which a restore takes for itself. A second lock stops new writers from keeping
the restore waiting for ever.
"""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from time import monotonic, sleep
from typing import IO

from django.conf import settings
from django.core.files import locks
from django.core.management import CommandError

WAIT_SECONDS = 20
_POLL_SECONDS = 0.01
_RESTORING_LOCK, _WRITING_LOCK = "restoring.lock", "writing.lock"


class BeingRestored(Exception):
    """Raised for a writer that will not wait for a restore to end."""


@contextmanager
def writing(*, wait: bool = True) -> Iterator[None]:
    """Keep a restore from starting during the block. If one has started, wait or raise BeingRestored."""
    with ExitStack() as held:
        with _open(_RESTORING_LOCK) as restoring:
            if not locks.lock(restoring, locks.LOCK_SH if wait else locks.LOCK_SH | locks.LOCK_NB):
                raise BeingRestored
            locks.lock(held.enter_context(_open(_WRITING_LOCK)), locks.LOCK_SH)
        yield


@contextmanager
def writers_kept_out() -> Iterator[None]:
    """Stop new writers, and wait for those under way. Raise CommandError if they take too long."""
    with _open(_RESTORING_LOCK) as restoring, _open(_WRITING_LOCK) as writers:
        locks.lock(restoring, locks.LOCK_EX)
        deadline = monotonic() + WAIT_SECONDS
        while not locks.lock(writers, locks.LOCK_EX | locks.LOCK_NB):
            if monotonic() > deadline:
                raise busy_error()
            sleep(_POLL_SECONDS)
        yield


def busy_error() -> CommandError:
    return CommandError(
        "An import or another long job is writing to the database, so nothing was restored: "
        "try again when it has finished."
    )


def _open(name: str) -> IO[str]:
    return (Path(settings.DATA_DIR) / name).open("a")

"""Writing many rows without keeping other saves waiting."""

from collections.abc import Iterator
from contextlib import contextmanager
from time import monotonic, sleep

from django.db import connection, transaction

# A save that is waiting for SQLite's one lock tries again after a third of its wait so far, up to 0.1 s.
_LONGEST_PAUSE_SECONDS = 0.11


@contextmanager
def short_transaction() -> Iterator[None]:
    """Run a transaction, then pause for long enough that a waiting save can go next."""
    with transaction.atomic():
        began = monotonic()
        yield
    if connection.vendor == "sqlite":
        sleep(min((monotonic() - began) / 2, _LONGEST_PAUSE_SECONDS))

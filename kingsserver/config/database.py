"""The DATABASES setting: SQLite in the data folder, or whatever DATABASE_URL names."""

from importlib.util import find_spec
from pathlib import Path
from typing import Any

import dj_database_url
from django.core.exceptions import ImproperlyConfigured

from . import environment

SQLITE = "django.db.backends.sqlite3"
POSTGRESQL = "django.db.backends.postgresql"
# On macOS a plain fsync stops at the drive's cache.
DURABLE = "PRAGMA synchronous=FULL; PRAGMA fullfsync=ON; PRAGMA checkpoint_fullfsync=ON"


def database_settings(data_folder: Path) -> dict[str, Any]:
    """Return the entry for the default database."""
    url = environment.text("DATABASE_URL")
    named = _parse_url(url) if url else {"ENGINE": SQLITE, "NAME": data_folder / "kings.sqlite3"}
    return (
        _sqlite_settings(Path(str(named["NAME"])))
        if named["ENGINE"] == SQLITE
        else _postgresql_settings(named)
    )


def _parse_url(url: str) -> dict[str, Any]:
    """Parse DATABASE_URL, refusing anything but PostgreSQL or a SQLite file."""
    try:
        named = dict(dj_database_url.parse(url))
    except ValueError:
        named = {}
    if named.get("ENGINE") not in (SQLITE, POSTGRESQL) or named.get("NAME") in ("", ":memory:"):
        # The value is not repeated, because it may hold a password.
        raise ImproperlyConfigured(
            "DATABASE_URL must look like postgres://user:password@host/name or sqlite:////path/to/file."
        )
    return named


def _sqlite_settings(path: Path) -> dict[str, Any]:
    return {
        "ENGINE": SQLITE,
        "NAME": str(path.absolute()),
        "CONN_MAX_AGE": None,
        "OPTIONS": {
            # Without IMMEDIATE, two saves at once fail as "locked" in place of taking turns.
            "transaction_mode": "IMMEDIATE",
            "timeout": 20,
            "init_command": f"{DURABLE}; PRAGMA journal_mode=WAL",
        },
    }


def _postgresql_settings(named: dict[str, Any]) -> dict[str, Any]:
    if not find_spec("psycopg"):
        raise ImproperlyConfigured("DATABASE_URL names PostgreSQL, so install Kings with its [hosted] extra.")
    # Left alone, a connection waits minutes for a database that has gone.
    options = {"connect_timeout": 5, "tcp_user_timeout": 20_000, **named.get("OPTIONS", {})}
    return {**named, "CONN_MAX_AGE": None, "CONN_HEALTH_CHECKS": True, "OPTIONS": options}

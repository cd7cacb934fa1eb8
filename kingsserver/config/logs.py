"""Logging to standard error, with keys taken out: whoever reads a key can change that group's games."""

import logging
import re
from typing import Any

from scorekeeper.keys import ALPHABET, LENGTH

_IN_A_PATH = r"(?<=/g/)[^/\s]+"
_IN_A_QUERY = r"(?<=\?)\w+=\S+"
_BY_ITSELF = rf"(?:[{ALPHABET}]{{4}}(?:[- +]|%20)?){{{LENGTH // 4 - 1}}}[{ALPHABET}]{{4}}"
_KEYS = re.compile("|".join([_IN_A_PATH, _IN_A_QUERY, _BY_ITSELF]), re.IGNORECASE)


class WithoutKeys(logging.Formatter):
    """Hides links' keys in the finished text of a record, so tracebacks and database messages are covered."""

    def format(self, record: logging.LogRecord) -> str:
        return _KEYS.sub("[hidden]", super().format(record))


def log_settings(*, hosted: bool, debug: bool) -> dict[str, Any]:
    """Return the LOGGING setting."""
    return {
        "version": 1,
        "disable_existing_loggers": False,
        "formatters": {"plain": {"()": WithoutKeys, "format": "%(asctime)s %(levelname)s %(message)s"}},
        "handlers": {"stderr": {"class": "logging.StreamHandler", "formatter": "plain"}},
        "root": {"handlers": ["stderr"], "level": "WARNING"},
        "loggers": {
            # At home a mistyped address is no reason to scroll the QR code away.
            "django": {"handlers": [], "level": "WARNING" if hosted or debug else "ERROR"},
            "uvicorn.access": {"level": "WARNING"},  # it would log keys
        },
    }

"""Exported files are in English for every reader, so that any Kings and any program can read them."""

from collections.abc import Callable, Iterator
from functools import wraps
from typing import ParamSpec

from django.utils import translation

P = ParamSpec("P")


def in_english(write: Callable[P, Iterator[bytes]]) -> Callable[P, Iterator[bytes]]:
    """Make a generator write each piece in English. Between pieces, its caller keeps its own language."""

    @wraps(write)
    def pieces(*args: P.args, **kwargs: P.kwargs) -> Iterator[bytes]:
        writer = write(*args, **kwargs)
        while True:
            with translation.override("en"):
                piece = next(writer, None)
            if piece is None:
                return
            yield piece

    return pieces

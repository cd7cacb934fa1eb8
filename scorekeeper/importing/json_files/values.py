"""Taking values of a known type out of parsed JSON. Anything else is refused by name."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Any, TypeVar

from scorekeeper.rules.refusals import Refused

from ..reading import quote

T = TypeVar("T")
JsonObject = dict[str, Any]

_KINDS = {str: "text", int: "a whole number", bool: "true or false", list: "a list", dict: "an object"}
_REQUIRED: Any = object()


def checked(value: object, kind: type[T], what: str) -> T:
    """Return the value if it is of this kind, or raise Refused, calling it `what`."""
    if kind is int and isinstance(value, float) and value.is_integer():
        value = int(value)
    # By `type`, because to isinstance True is a number.
    if isinstance(value, kind) and type(value) is kind:
        return value
    raise Refused(f"{what} must be {_KINDS[kind]}.")


def field(parent: Mapping[str, object], key: str, kind: type[T], default: T = _REQUIRED) -> T:
    """Return the value at a key, which must be of this kind. Without a default, it must be there."""
    value = parent.get(key)
    if type(value) is kind and isinstance(value, kind):
        return value
    if value is not None:
        return checked(value, kind, quote(key))
    if default is _REQUIRED:
        raise Refused(f"{quote(key)} is missing.")
    return default


def items(parent: Mapping[str, object], key: str, kind: type[T], default: list[T] = _REQUIRED) -> list[T]:
    """Return the list at a key, each of whose items must be of this kind."""
    return [checked(item, kind, f"Each of “{key}”") for item in field(parent, key, list, default)]


@contextmanager
def refusals_start_with(place: str) -> Iterator[None]:
    """Put the place in the file, such as "In the roster", before the message of any Refused."""
    try:
        yield
    except Refused as refusal:
        raise Refused(f"{place}: {refusal}") from None

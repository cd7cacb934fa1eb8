"""Taking values of a known type out of parsed JSON. Anything else is refused by name."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Any, TypeVar

from django.utils.translation import gettext

from scorekeeper.rules.language import gettext_noop
from scorekeeper.rules.refusals import Refused

from ..reading import quote

T = TypeVar("T")
JsonObject = dict[str, Any]

_MUST_BE: dict[type, str] = {
    str: gettext_noop("%(key)s must be text."),
    int: gettext_noop("%(key)s must be a whole number."),
    bool: gettext_noop("%(key)s must be true or false."),
    list: gettext_noop("%(key)s must be a list."),
    dict: gettext_noop("%(key)s must be an object."),
}
_EACH_MUST_BE: dict[type, str] = {
    str: gettext_noop("Each of %(key)s must be text."),
    dict: gettext_noop("Each of %(key)s must be an object."),
}
_REQUIRED: Any = object()


def _checked(value: object, kind: type[T], key: str, messages: Mapping[type, str]) -> T:
    """Return the value if it is of this kind, or raise Refused with that kind's message."""
    if kind is int and isinstance(value, float) and value.is_integer():
        value = int(value)
    # By `type`, because to isinstance True is a number.
    if isinstance(value, kind) and type(value) is kind:
        return value
    raise Refused(gettext(messages[kind]) % {"key": quote(key)})


def field(parent: Mapping[str, object], key: str, kind: type[T], default: T = _REQUIRED) -> T:
    """Return the value at a key, which must be of this kind. Without a default, it must be there."""
    value = parent.get(key)
    if type(value) is kind and isinstance(value, kind):
        return value
    if value is not None:
        return _checked(value, kind, key, _MUST_BE)
    if default is _REQUIRED:
        raise Refused(gettext("%(key)s is missing.") % {"key": quote(key)})
    return default


def items(parent: Mapping[str, object], key: str, kind: type[T], default: list[T] = _REQUIRED) -> list[T]:
    """Return the list at a key, each of whose items must be of this kind: text or an object."""
    return [_checked(item, kind, key, _EACH_MUST_BE) for item in field(parent, key, list, default)]


@contextmanager
def refusals_within(message: str, **place: object) -> Iterator[None]:
    """Reword any Refused as the %(problem)s of a message that names a place in the file."""
    try:
        yield
    except Refused as refusal:
        raise Refused(gettext(message) % {**place, "problem": refusal}) from None

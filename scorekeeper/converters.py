"""Path converters for the keys and numbers in an address."""

from uuid import UUID

from django.urls.converters import IntConverter, StringConverter, UUIDConverter

from scorekeeper.keys import normalise_key


class KeyConverter(StringConverter):
    """A link's key, in any letter case and with or without its dashes."""

    regex = "[A-Za-z0-9-]{1,40}"

    def to_python(self, value: str) -> str:
        return normalise_key(value)


class IdConverter(IntConverter):
    regex = "[0-9]{1,18}"  # fits a database integer


class GameConverter:
    """A game's number, or its uid. A phone knows the uid first, and a restore cannot reuse it."""

    regex = f"{UUIDConverter.regex}|{IdConverter.regex}"

    def to_python(self, value: str) -> int | UUID:
        return int(value) if value.isdigit() else UUID(value)

    def to_url(self, value: int | UUID) -> str:
        return str(value)

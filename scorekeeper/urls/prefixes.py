"""The beginnings that keyed addresses share."""

from django.urls import register_converter
from django.urls.converters import IntConverter, StringConverter

from scorekeeper.keys import tidy_key


class KeyConverter(StringConverter):
    regex = "[A-Za-z0-9-]{1,40}"

    def to_python(self, value: str) -> str:
        return tidy_key(value)


class IdConverter(IntConverter):
    regex = "[0-9]{1,18}"  # fits a database integer


register_converter(KeyConverter, "key")
register_converter(IdConverter, "id")

GROUP = "g/<key:key>/"
GAME = GROUP + "games/<id:game_id>/"

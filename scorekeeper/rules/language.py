"""Translation for the rules, which also run without Django. Until Django takes over, all is English."""

from gettext import NullTranslations
from typing import Protocol


class Translator(Protocol):
    def gettext(self, message: str, /) -> str: ...
    def ngettext(self, singular: str, plural: str, number: int, /) -> str: ...
    def pgettext(self, context: str, message: str, /) -> str: ...


ENGLISH: Translator = NullTranslations()  # for text that is stored
_translator = ENGLISH


def translate_with(translator: Translator) -> None:
    global _translator
    _translator = translator


def gettext(message: str) -> str:
    return _translator.gettext(message)


def ngettext(singular: str, plural: str, number: int) -> str:
    return _translator.ngettext(singular, plural, number)


def pgettext(context: str, message: str) -> str:
    return _translator.pgettext(context, message)


def gettext_noop(message: str) -> str:
    """Mark a message for the catalogue, to be translated later with `gettext`."""
    return message


def ordinal(place: int) -> str:
    """Return "1st", "2nd" and so on. No table seats twenty."""
    first_three = {1: gettext("1st"), 2: gettext("2nd"), 3: gettext("3rd")}
    return first_three.get(place) or gettext("%(place)sth") % {"place": place}

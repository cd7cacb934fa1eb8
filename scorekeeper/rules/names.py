"""Players' names: cleaning, comparing, listing and splitting them into letters."""

import unicodedata
from collections.abc import Iterable

import regex

from .language import gettext, gettext_noop, pgettext
from .refusals import Refused

MAX_NAME = 40
MAX_SHORT_NAME = 8

# A whole sentence for each kind of text, since other languages cannot build one from its subject.
_TOO_LONG = {
    "A name": gettext_noop("A name can have up to %(limit)s characters; this one has %(length)s."),
    "A short name": gettext_noop(
        "A short name can have up to %(limit)s characters; this one has %(length)s."
    ),
    "A symbol": gettext_noop("A symbol can have up to %(limit)s characters; this one has %(length)s."),
    "A group’s name": gettext_noop(
        "A group’s name can have up to %(limit)s characters; this one has %(length)s."
    ),
    "A season’s name": gettext_noop(
        "A season’s name can have up to %(limit)s characters; this one has %(length)s."
    ),
    "The name of a rule set": gettext_noop(
        "The name of a rule set can have up to %(limit)s characters; this one has %(length)s."
    ),
    "A title": gettext_noop("A title can have up to %(limit)s characters; this one has %(length)s."),
    "A reason": gettext_noop("A reason can have up to %(limit)s characters; this one has %(length)s."),
}


def clean_text(text: str, what: str, limit: int) -> str:
    """Return typed text as one trimmed line, possibly empty.

    Raise Refused if it is too long or holds control characters. `what` is a key of `_TOO_LONG`.
    """
    line = unicodedata.normalize("NFC", " ".join(text.split()))
    if any(unicodedata.category(char) in ("Cc", "Cs") or char in "\ufffe\uffff" for char in line):
        raise Refused(gettext("The text cannot hold control characters."))
    if len(line) > limit:
        raise Refused(gettext(_TOO_LONG[what]) % {"limit": limit, "length": len(line)})
    return line


def clean_name(text: str) -> str:
    """Return a typed player's name as it is stored. Raise Refused if it is empty or too long."""
    name = clean_text(text, "A name", MAX_NAME)
    if not name_key(name):
        raise Refused(gettext("Type a name first."))
    return name


def name_key(name: str) -> str:
    """Return what names are compared by: case, spacing, Unicode form and invisible marks don't count."""
    visible = "".join(char for char in name if unicodedata.category(char) != "Cf")
    folded = unicodedata.normalize("NFKC", unicodedata.normalize("NFKC", visible).casefold())
    return " ".join(folded.split())


def join_names(names: Iterable[str]) -> str:
    """Return the names as a phrase, such as "Alex, Sam and Jo"."""
    *others, last = list(names) or [""]
    if not others:
        return last
    if regex.match(r"h?[ií](?![aeou])", last, regex.IGNORECASE):  # Spanish says "Ana e Inés"
        phrase = pgettext("before the sound of i", "%(others)s and %(last)s")
    else:
        phrase = gettext("%(others)s and %(last)s")
    return phrase % {"others": ", ".join(others), "last": last}


def letters(text: str) -> list[str]:
    """Split text into what a reader sees as letters: an accented letter, a flag or a joined emoji is one."""
    return regex.findall(r"\X", text)


def without_accents(name: str) -> str:
    """Return a looser key than `name_key`, which is equal for "Zoë" and "zoe"."""
    key = name_key(name)
    return "".join(char for char in unicodedata.normalize("NFKD", key) if char.isalnum()) or key

"""Players' names: cleaning, comparing, listing and splitting them into letters."""

import unicodedata
from collections.abc import Iterable

import regex

from .language import gettext, pgettext
from .refusals import Refused

MAX_NAME = 40
MAX_SHORT_NAME = 8


def clean_text(text: str, what: str, limit: int) -> str:
    """Return typed text as one trimmed line, possibly empty.

    Raise Refused if it is too long or holds control characters. `what` opens the message: "A name".
    """
    line = unicodedata.normalize("NFC", " ".join(text.split()))
    if any(unicodedata.category(char) in ("Cc", "Cs") or char in "\ufffe\uffff" for char in line):
        raise Refused(f"{what} cannot hold control characters.")
    if len(line) > limit:
        raise Refused(f"{what} can have up to {limit} characters; this one has {len(line)}.")
    return line


def clean_name(text: str) -> str:
    """Return a typed player's name as it is stored. Raise Refused if it is empty or too long."""
    name = clean_text(text, "A name", MAX_NAME)
    if not name_key(name):
        raise Refused("Type a name first.")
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

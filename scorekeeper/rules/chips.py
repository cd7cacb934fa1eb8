"""A player's chip: a colour, and a mark that nobody else in the group has."""

import unicodedata
from collections import Counter
from collections.abc import Collection
from itertools import chain, count
from typing import NamedTuple

from .language import gettext as _
from .language import gettext_noop
from .names import clean_text, letters, name_key
from .refusals import Refused

# By the number in their style, `seat-1` to `seat-8`.
COLOURS = {
    1: gettext_noop("Red"),
    2: gettext_noop("Teal"),
    3: gettext_noop("Bronze"),
    4: gettext_noop("Purple"),
    5: gettext_noop("Green"),
    6: gettext_noop("Pink"),
    7: gettext_noop("Blue"),
    8: gettext_noop("Black"),
}
MAX_MARK = 32  # in code points: one emoji can take ten


class Chip(NamedTuple):
    """The colour and the letters or emoji that stand for a player."""

    colour: int
    mark: str


def new_chip(name: str, others: Collection[Chip]) -> Chip:
    """Return the least used colour and the first free mark: for Sam Lee, S, SL, Sa, Sm, Se, S2 to S9.

    When those are all taken, the mark is a number.
    """
    uses = Counter(chip.colour for chip in others)
    words = [word for word in map(_keep_symbols, name.split()) if word]
    marks = []
    if words:
        signs = "".join(words)
        initials = [word[0].upper()[0] for word in words]
        seconds = ["", *initials[:0:-1], *(sign.lower()[0] for sign in signs[1:]), *"23456789"]
        marks = [initials[0] + second for second in seconds]
    taken = {chip.mark.lower() for chip in others}
    free = (mark for mark in chain(marks, map(str, count(1))) if mark.lower() not in taken)
    return Chip(min(COLOURS, key=lambda colour: uses[colour]), next(free))


def _keep_symbols(word: str) -> str:
    """Return only the word's letters, digits and emoji."""
    return "".join(char for char in word if char.isalnum() or unicodedata.category(char) == "So")


def clean_mark(text: str) -> str:
    """Return a typed mark as it is stored, or "" if nothing in it is visible. Raise Refused if too long."""
    mark = clean_text(text, "A symbol", MAX_MARK)
    # A very large group runs out of letters, and `new_chip` goes on in numbers.
    if len(letters(mark)) > (4 if mark.isdecimal() else 2):
        raise Refused(
            _("A symbol is one or two letters, or an emoji; “%(symbol)s” is longer.") % {"symbol": mark}
        )
    return mark if name_key(mark) else ""


def check_colour(colour: int) -> int:
    """Return the colour's number, or raise Refused if no colour has it."""
    if colour not in COLOURS:
        raise Refused(_("A colour is a number from 1 to %(last)s.") % {"last": len(COLOURS)})
    return colour

"""Short labels for players, where a whole name does not fit."""

import re
from collections.abc import Iterator, Sequence
from itertools import count

from .names import letters, name_key
from .sheet import Sheet, SheetSeat

# Words that come before a name, and do not name anyone by themselves.
_TITLE = re.compile(
    r"(great|grand|step|half|the|big|little|wee|old|young|baby|aunt(ie|y)?|uncle|cousin|brother|sister"
    r"|gran(ny|d?(ma|pa|d?ad|mother|father))?|nann?[ay]?|papa|pops?|mama|m[ou]m|dad|oma|opa|tante|onkel"
    r"|oncle|t[ií][ao]|abuel[ao]|nonn[ao]|zi[ao]|mrs?|ms|miss|dr|prof|rev|sir|lady|captain|-)+\.?",
    re.IGNORECASE,
)
_SUFFIX = re.compile(r"[IVX]{2,}|[JS]n?r\.?|#?\d+")
_NO_DOT = 5  # up to this width a letter is worth more than a full stop
_STEM, _STEM_WIDTH = 5, 8  # up to that width, "Chris." reads better than "Christo."


def labels(sheet: Sheet, width: int) -> dict[int, str]:
    """Return each seat's label by its number: at most `width` letters, and fitting nobody else there.

    `width` is 4 or more. The short name that a player chose comes first. Seat order makes no difference.
    """
    seats = sorted(sheet.seats, key=lambda seat: name_key(seat.name))
    options = {seat.number: _fitting_labels(seat, width) for seat in seats}
    keys = {seat.number: {_label_key(text) for text in (seat.name, *options[seat.number])} for seat in seats}
    chosen: dict[int, str] = {}
    for seat in seats:
        others = [other for other in seats if other is not seat]
        unclear = set[str]().union(*(keys[other.number] for other in others))
        claimed = {_label_key(text) for other in others for text in (other.name, other.short_name)}
        for label in options[seat.number]:
            asked_for = label == seat.short_name and _label_key(label) not in claimed
            if label == seat.name or asked_for or _label_key(label) not in unclear:
                break
        else:
            label = _numbered_label(seat.name, width, unclear | set(map(_label_key, chosen.values())))
        chosen[seat.number] = label
    return {seat.number: chosen[seat.number] for seat in sheet.seats}


def _label_key(label: str) -> str:
    """Return what labels are compared by. "Chris." and "chris" are the same."""
    return name_key(label).rstrip(".")


def _fitting_labels(seat: SheetSeat, width: int) -> list[str]:
    """Return every label for the player that fits the width, the best first."""
    forms = (form for name in (seat.short_name, seat.name) if name for form in _abbreviations(name, width))
    return [form for form in forms if len(letters(form)) <= width and _label_key(form)]


def _abbreviations(name: str, width: int) -> Iterator[str]:
    """Yield the name and then ways to shorten it, the best first. Some may still be too wide."""
    words = name.replace(",", " ").split() or [name]
    titles = []
    while len(words) > 1 and _TITLE.fullmatch(words[0]) and not _SUFFIX.fullmatch(words[1]):
        titles.append(words.pop(0))
    yield name
    yield " ".join([*titles[-1:], *words])
    yield " ".join(words)
    yield words[0]
    given, *rest = [part for word in words for part in word.split("-") if part] or words
    yield given
    yield from _with_full_given_name(given, rest, titles)
    yield from _truncations(given, width)
    yield from _with_short_given_name(given, rest, titles, width)
    # Names that begin alike, such as Christopher and Christine, show where they differ.
    whole = letters("".join(words))
    for start in range(len(whole) - (width - 2), 0, -1):
        yield f"{whole[0]}’{''.join(whole[start : start + width - 2])}"


def _with_full_given_name(given: str, rest: Sequence[str], titles: Sequence[str]) -> Iterator[str]:
    """Yield labels that keep the given name whole: "Sam Jr", "Sam A", "Sam An", "G. Sam"."""
    for word in reversed(rest):
        sizes = [len(word)] if _SUFFIX.fullmatch(word) else range(1, len(word) + 1)
        yield from (f"{given} {_first_letters(word, size)}" for size in sizes)
    for title in titles[-1:]:
        yield from (f"{_first_letters(title, size)}{dot} {given}" for size in (1, 6) for dot in (".", ""))


def _with_short_given_name(
    given: str, rest: Sequence[str], titles: Sequence[str], width: int
) -> Iterator[str]:
    """Yield labels that cut or drop the given name: "Chri A", "Anderson", "Ander.", "Grandma"."""
    for word in reversed(rest):
        ending = word.rstrip(".") if _SUFFIX.fullmatch(word) else _first_letters(word, 1)
        yield f"{_first_letters(given, max(1, width - 1 - len(ending)))} {ending}"
        if len(word) > 1 and not _SUFFIX.fullmatch(word):
            yield word
            yield from _truncations(word, width)
    for title in titles[-1:]:
        yield f"{_first_letters(title, 1)} {_first_letters(given, width - 2)}"
        yield title


def _truncations(word: str, width: int) -> Iterator[str]:
    """Yield ways to cut a word that is too wide: "Chris.", "Christo.", "Christop"."""
    if len(letters(word)) > width:
        if _NO_DOT < width <= _STEM_WIDTH:
            yield f"{_first_letters(word, _STEM)}."
        if width > _NO_DOT:
            yield f"{_first_letters(word, width - 1)}."
        yield _first_letters(word, width)


def _first_letters(word: str, size: int) -> str:
    return "".join(letters(word)[:size])


def _numbered_label(name: str, width: int, taken: set[str]) -> str:
    """Return the name's start with the first free number, for names that no few letters tell apart."""
    numbered = (f"{_first_letters(name, width - len(str(number)))}{number}" for number in count(1))
    return next(label for label in numbered if _label_key(label) not in taken)

"""Players' names: cleaning, comparing, listing and shortening them."""

import re
import unicodedata
from collections.abc import Iterable, Sequence

from .refusals import Refused

MAX_NAME = 40
MAX_SHORT_NAME = 8
_SUFFIX = re.compile(r"[IVX]+|[JS]n?r\.?|\W*\d*\W*")  # no name for anyone by itself
_STEM = 5  # "Chris." reads better than "Christ." or "Christo."


def clean_text(text: str, what: str, limit: int) -> str:
    """One trimmed line of printable text, possibly empty. `what` opens the refusal: "A name"."""
    line = unicodedata.normalize("NFC", " ".join(text.split()))
    if any(unicodedata.category(char) in ("Cc", "Cs") or char in "\ufffe\uffff" for char in line):
        raise Refused(f"{what} cannot hold control characters.")
    if len(line) > limit:
        raise Refused(f"{what} can have up to {limit} characters; this one has {len(line)}.")
    return line


def clean_name(text: str) -> str:
    name = clean_text(text, "A name", MAX_NAME)
    if not name_key(name):
        raise Refused("Type a name first.")
    return name


def name_key(name: str) -> str:
    """Equal for two spellings of one name: case, spacing, Unicode form and invisible marks don't count."""
    visible = "".join(char for char in name if unicodedata.category(char) != "Cf")
    folded = unicodedata.normalize("NFKC", unicodedata.normalize("NFKC", visible).casefold())
    return " ".join(folded.split())


def join_names(names: Iterable[str]) -> str:
    """ "Alex, Sam and Jo"."""
    *others, last = list(names) or [""]
    return f"{', '.join(others)} and {last}" if others else last


def short_names(names: Sequence[str], width: int) -> list[str]:
    """A label of at most `width` characters for each name, which could not be taken for any of the others."""
    options = [_shortenings(name, width) for name in names]
    labels = []
    for index, name in enumerate(names):
        taken = {name_key(label) for other, own in enumerate(options) if other != index for label in own}
        clear = (label for label in options[index] if label == name or name_key(label) not in taken)
        labels.append(next(clear, f"{name[: width - 2]}#{index + 1}"))
    return labels


def _shortenings(name: str, width: int) -> list[str]:
    """Best first."""
    words = re.findall(r"[^\s,\-]+", name) or [name]
    first, last = words[0], words[-1]
    options = [name, first]
    if len(words) > 1:
        options.append(f"{first} {last[0]}")
        options += [last] if len(last) > 1 and not _SUFFIX.fullmatch(last) else []
        options.append(f"{first[: width - 2]} {last[0]}")
    options += [f"{name[:_STEM].rstrip()}."] if width <= MAX_SHORT_NAME else []
    options += [f"{name[: width - 1].rstrip()}.", f"{name[0]}’{name[2 - width :].lstrip()}"]
    return [label for label in options if len(label) <= width]

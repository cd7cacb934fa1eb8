"""Each language's one catalogue, django.po, and the two files that are compiled from it for Django."""

import re
from collections.abc import Iterator
from copy import deepcopy
from io import BytesIO

from babel.messages import Catalog, Message
from babel.messages.mofile import write_mo
from babel.messages.pofile import write_po

from .extracting import SCRIPTS

_PLACEHOLDERS = re.compile(r"%\(\w+\)[sd]|%%|%|</?\w[^>]*>")  # and markup, which must not change either


def update(catalogue: Catalog, marked: Catalog) -> None:
    """Give the catalogue exactly the marked messages, keeping its translations of them."""
    catalogue.update(deepcopy(marked), no_fuzzy_matching=True, update_creation_date=False)
    catalogue.obsolete.clear()


def problems(catalogue: Catalog) -> Iterator[str]:
    """Yield a line for each translation that is missing or unsure, or would break its page."""
    for message in catalogue:
        english, translated = _forms(message.id), _forms(message.string)
        if not message.id:
            continue
        if not all(translated) or message.fuzzy:
            yield f"no translation: {english[0]}"
            continue
        expected = [set(_PLACEHOLDERS.findall(form)) for form in english]
        for form in translated:
            # A singular may say "one" in place of its count, but the last plural may leave nothing out.
            needed = expected[-1] if form == translated[-1] else set.intersection(*expected)
            if not needed <= set(_PLACEHOLDERS.findall(form)) <= set.union(*expected):
                yield f"other placeholders: {english[0]} → {form}"
            if form.count('"') > english[-1].count('"'):
                yield f"a straight quote, which would end an HTML attribute: {form}"


def files(catalogue: Catalog) -> dict[str, bytes]:
    """Return the bytes of a language's files, by name. Phones download only what the scripts use."""
    for_scripts = deepcopy(catalogue)
    for message in catalogue:
        if message.id and not _is_in_a_script(message):
            for_scripts.delete(message.id, message.context)
    source, whole, scripts = BytesIO(), BytesIO(), BytesIO()
    write_po(source, catalogue, width=110, include_lineno=False)
    write_mo(whole, catalogue)
    write_mo(scripts, for_scripts)
    return {"django.po": source.getvalue(), "django.mo": whole.getvalue(), "djangojs.mo": scripts.getvalue()}


def _is_in_a_script(message: Message) -> bool:
    return any(name.startswith(SCRIPTS) for name, _ in message.locations)


def _forms(text: str | tuple[str, ...] | list[str] | None) -> list[str]:
    """Return a message's one form, or its singular and plurals."""
    return list(text) if isinstance(text, tuple | list) else [text or ""]

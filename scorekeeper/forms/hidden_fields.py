"""The request key, and fields that a page fills in itself.

An error in one of these means a broken request, not a typing slip, so it is answered with 400.
"""

import re
from collections.abc import Iterable
from hashlib import sha256
from typing import Any

from django import forms
from django.core.exceptions import BadRequest
from django.http import QueryDict
from django.utils.translation import gettext_lazy

INCOMPLETE_FORM = gettext_lazy("Part of the form was missing. Reload the page and try again.")


def request_key(posted: QueryDict) -> str:
    """Return a hash of the whole form, which includes a random `request` field. Raise BadRequest without it.

    A retry or a double tap has the same key. Going Back, editing and sending again makes a new one.
    """
    if len(posted.get("request", "")) < 16:
        raise BadRequest(INCOMPLETE_FORM)
    return hash_of_fields(field for field in posted.lists() if field[0] != "csrfmiddlewaretoken")


def hash_of_fields(fields: Iterable[tuple[str, list[str]]]) -> str:
    """Return a hash of names and their values, in any order. Logs hold these, so it must not change."""
    return sha256(ascii(sorted(fields)).encode()).hexdigest()


def cleaned_data_or_400(form: forms.Form) -> dict[str, Any]:
    """Return the form's cleaned data, or raise BadRequest with its first error."""
    if not form.is_valid():
        raise BadRequest(next(iter(form.errors.values()))[0])
    return form.cleaned_data


def data_if_sent(posted: QueryDict, field: str) -> QueryDict | None:
    """Return the posted data if it has that field, or None. It binds only the form that was sent."""
    return posted if field in posted else None


class HiddenNumberField(forms.Field):
    """An id or a count."""

    widget = forms.HiddenInput

    def __init__(self, *, required: bool = True) -> None:
        errors = {"required": INCOMPLETE_FORM, "invalid": INCOMPLETE_FORM}
        super().__init__(required=required, error_messages=errors)

    def to_python(self, value: Any) -> Any:
        return self._parse(value) if value else None

    def _parse(self, text: str) -> int:
        if not re.fullmatch("[0-9]{1,18}", text):
            raise forms.ValidationError(self.error_messages["invalid"])
        return int(text)


class HiddenNumberListField(HiddenNumberField):
    """Any number of ids, sent under one name."""

    widget = forms.MultipleHiddenInput

    def __init__(self) -> None:
        super().__init__(required=False)

    def to_python(self, value: Any) -> list[int]:
        return [self._parse(text) for text in value or ()]

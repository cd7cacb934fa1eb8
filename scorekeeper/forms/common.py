"""Fields and forms that several features use."""

import re
from collections.abc import Mapping
from typing import Any
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

from django import forms
from django.core.paginator import Page, Paginator
from django.db.models import QuerySet
from django.utils.translation import gettext_lazy

from .hidden_fields import cleaned_data_or_400


class DayField(forms.DateField):
    """A date with its year first, as date pickers send it. 03/04/2026 could be either of two days."""

    input_formats = ["%Y-%m-%d"]
    widget = forms.DateInput(format="%Y-%m-%d", attrs={"type": "date"})
    default_error_messages = {
        "invalid": gettext_lazy("Write the date like 2026-03-14."),
        "required": gettext_lazy("Choose a date."),
    }


class _FlagInput(forms.HiddenInput):
    def value_from_datadict(self, data: Mapping[str, Any], files: Any, name: str) -> bool:
        return name in data


class FlagField(forms.BooleanField):
    """True if its name was sent at all, since a button may have no value."""

    widget = _FlagInput

    def __init__(self) -> None:
        super().__init__(required=False)


class RawTextField(forms.Field):
    """Text exactly as it was sent, or "". It is never invalid: whatever parses it names any fault."""

    def __init__(self) -> None:
        super().__init__(required=False)

    def to_python(self, value: Any) -> str:
        return value or ""

    def prepare_value(self, value: Any) -> str:
        return value or ""


class TextListField(forms.Field):
    """Every value sent under one name, exactly as it was sent."""

    widget = forms.MultipleHiddenInput

    def __init__(self) -> None:
        super().__init__(required=False)

    def to_python(self, value: Any) -> list[str]:
        return list(value or ())


class TimeZoneField(RawTextField):
    """The time zone that the browser reported, or "" if this server does not know it."""

    def to_python(self, value: Any) -> str:
        try:
            return ZoneInfo(value).key if re.fullmatch(r"[\w/+-]{1,64}", str(value), re.ASCII) else ""
        except (ZoneInfoNotFoundError, TypeError, ValueError, OSError):
            return ""


class PageForm(forms.Form):
    """Which page of a long list to show."""

    page = RawTextField()

    def paginate(self, rows: QuerySet[Any], per_page: int) -> "Page[Any]":
        """Return the page asked for, or one that exists."""
        return Paginator(rows, per_page).get_page(cleaned_data_or_400(self)["page"])


def first_error(form: forms.Form) -> str:
    """Return the form's first error message, or "", for a page that shows only one."""
    return next((str(errors[0]) for errors in form.errors.values()), "")

"""The query of a group's export address."""

from django import forms

from .common import FlagField


class ExportForm(forms.Form):
    """`?deleted=1` asks for the deleted games too."""

    deleted = FlagField()

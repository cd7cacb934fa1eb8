"""The query of a group's export address."""

from django import forms

from .hidden_fields import FlagField


class ExportForm(forms.Form):
    """`?deleted=1` asks for the deleted games too."""

    deleted = FlagField()

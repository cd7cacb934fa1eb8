"""The erase page's form."""

from django import forms

from .common import RawTextField


class EraseForm(forms.Form):
    """The group's name, typed to confirm. `close_group` compares it while the group is locked."""

    name = RawTextField()

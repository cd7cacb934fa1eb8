"""The Share page's forms: which link to show, and which to replace."""

from django import forms
from django.http import QueryDict

from scorekeeper.keys import is_key
from scorekeeper.models import Group, Link

from .common import RawTextField
from .hidden_fields import INCOMPLETE_FORM


class PurposeForm(forms.Form):
    """The query `?for=`, which says what the link to show is for."""

    def __init__(self, query: QueryDict, offered: list[str]) -> None:
        super().__init__(query)
        self._offered = offered
        self.fields["for"] = forms.ChoiceField(choices=[(purpose, purpose) for purpose in offered])

    @property
    def purpose(self) -> str:
        """The purpose asked for, or the first on offer if that one is not."""
        return str(self.cleaned_data["for"]) if self.is_valid() else self._offered[0]


class ReplaceLinkForm(forms.Form):
    """The key of the link that the page showed. Naming it is what makes a repeat harmless."""

    old = RawTextField()

    def __init__(self, posted: QueryDict, group: Group) -> None:
        super().__init__(posted)
        self._group = group

    def clean_old(self) -> Link:
        """Return the group's link with the posted key, even if it has been replaced already."""
        key = self.cleaned_data["old"]
        link = self._group.links.filter(key=key).first() if is_key(key) else None
        if link is None:
            raise forms.ValidationError(INCOMPLETE_FORM)
        return link

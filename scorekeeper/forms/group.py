"""Joining a group by its code, and naming one."""

import re

from django import forms
from django.utils.translation import gettext as _

from scorekeeper.keys import LENGTH, is_key, normalise_key
from scorekeeper.models import Link

from .common import FlagField, RawTextField


class JoinGroupForm(forms.Form):
    """A link's key, typed as a code or pasted as a whole address."""

    code = RawTextField()

    def clean_code(self) -> str:
        """Return the key of the live link that a typed code or a pasted address names."""
        typed = self.cleaned_data["code"]
        pasted_link = re.search(r"/g/([^/\s]+)", typed)
        key = normalise_key(pasted_link[1] if pasted_link else typed)
        if not is_key(key):
            raise forms.ValidationError(
                _("A code is %(length)s letters and digits, in five groups of four.") % {"length": LENGTH}
            )
        link = Link.objects.filter(key=key).first()
        if link is None:
            raise forms.ValidationError(_("No group has that code. Check it against the Share page."))
        if link.revoked_at:
            raise forms.ValidationError(_("That code has been replaced. Ask for the new one."))
        return key


class GroupNameForm(forms.Form):
    """A new group's name, or a new name for one. The actions check it."""

    name = RawTextField()
    separate = FlagField()  # a new group is meant to stand beside those that the server has

"""The players of a new game, as the page without scripts and the Tables page send them."""

from django import forms
from django.utils.translation import gettext as _

from scorekeeper.rules.names import clean_name, name_key
from scorekeeper.rules.refusals import Refused
from scorekeeper.rules.tables import MAX_PEOPLE

from .common import FlagField, RawTextField, TextListField, TimeZoneField


class LineupForm(forms.Form):
    """The players in seat order, a name to add to them, and the button that was pressed."""

    player = TextListField()
    name = RawTextField()
    zone = TimeZoneField()
    remove = RawTextField()  # a player's name
    start = FlagField()

    names: list[str]  # once cleaned, even if the form is not valid

    def clean(self) -> None:
        """Set `names` to the players, without the one removed and with any name still in the field."""
        data = self.cleaned_data
        self.names = [name for name in data["player"] if name_key(name) != name_key(data["remove"])]
        try:
            if data["name"].strip() and not (data["start"] and self.names_among([data["name"]])):
                self._add(data["name"])
        except Refused as refusal:
            self.add_error("name", str(refusal))

    def names_among(self, others: list[str]) -> list[str]:
        """Return those of the players who are also in `others`, in any spelling."""
        keys = set(map(name_key, others))
        return [name for name in self.names if name_key(name) in keys]

    def _add(self, name: str) -> None:
        """Seat a player last. Raise Refused for a bad or repeated name, or if there are too many."""
        name = clean_name(name)
        if seated := self.names_among([name]):
            raise Refused(_("%(name)s is already at the table.") % {"name": seated[0]})
        if len(self.names) >= MAX_PEOPLE:
            raise Refused(_("Kings can seat %(most)s people at once at most.") % {"most": MAX_PEOPLE})
        self.names.append(name)

"""A past game: its date and rules, and a row for each player's name and total."""

import re
from collections.abc import Mapping
from datetime import date
from typing import Any
from urllib.parse import urlencode

from django import forms
from django.core import signing
from django.http import QueryDict
from django.utils.formats import number_format
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from scorekeeper.models import Group
from scorekeeper.rules.dates import day_problem
from scorekeeper.rules.descriptions import rule_labels, rules_title
from scorekeeper.rules.house_rules import MAX_PLAYERS, HouseRules
from scorekeeper.rules.names import clean_name, name_key, without_accents
from scorekeeper.rules.new_games import MAX_TOTAL, past_sheet
from scorekeeper.rules.past_corrections import Shown
from scorekeeper.rules.refusals import Refused

from .common import DayField, FlagField, RawTextField
from .history import NoteField

_NAME = forms.TextInput({"list": "roster", "autocomplete": "off", "autocapitalize": "words"})


def write_shown(shown: Shown) -> str:
    """Return what a correction begins with, for a hidden field."""
    return signing.dumps([shown.day.isoformat(), shown.rules_key, shown.totals])


def _rules_options(choices: Mapping[str, HouseRules]) -> list[tuple[str, str]]:
    """Return each choice's value and label. A game's own rules are not under their name."""
    labels = rule_labels({name: rules for name, rules in choices.items() if name == rules.name})
    return [
        (name, labels.get(name) or _("%(rules)s (as played)") % {"rules": rules_title(rules)})
        for name, rules in choices.items()
    ]


class NextPlayersForm(forms.Form):
    """The names that one past game hands on to the next, in the address."""

    def __init__(self, query: QueryDict) -> None:
        super().__init__(query)
        self.fields = {f"name{at}": RawTextField() for at in range(1, MAX_PLAYERS + 1)}


class PastGameForm(forms.Form):
    """A past game, which `cleaned_data` holds as `sheet`. A name without a total did not play."""

    played_on = DayField(label=gettext_lazy("Date"))
    note = NoteField(rows=2)
    shown = RawTextField()  # what a correction began with, as `write_shown` gives it
    # The answers to questions.
    spelling = RawTextField()  # "roster" or "typed", for names that differ from a player's only by accents
    use = RawTextField()  # "mine" or "theirs", after a clash
    again = FlagField()  # though History has the same game

    def __init__(
        self, posted: QueryDict | None, initial: dict[str, Any], rules: Mapping[str, HouseRules], group: Group
    ) -> None:
        super().__init__(posted, initial=initial, label_suffix="")
        self.rules, self.today = rules, group.today()
        self.roster = list(group.players.order_by("hidden", "name_key").values_list("name", flat=True))
        self.alike: dict[str, str] = {}  # the player whom each doubtful name may mean
        self.fields["rules"] = forms.ChoiceField(label=_("Rules"), choices=_rules_options(rules))
        # An iPhone's number pad has no minus key.
        keys = "text" if any(each.going_out for each in rules.values()) else "numeric"
        total = forms.TextInput({"inputmode": keys, "autocomplete": "off"})
        for at in range(1, MAX_PLAYERS + 1):
            label = _("Player %(number)s") % {"number": at}
            self.fields[f"name{at}"] = forms.CharField(label=label, required=False, widget=_NAME)
            label = _("Total of player %(number)s") % {"number": at}
            self.fields[f"total{at}"] = forms.CharField(label=label, required=False, widget=total)

    @property
    def rows(self) -> list[tuple[forms.BoundField, forms.BoundField]]:
        """Each player's name field and total field."""
        return [(self[f"name{at}"], self[f"total{at}"]) for at in range(1, MAX_PLAYERS + 1)]

    def next_query(self) -> str:
        """Return the query that gives the next game's form these names in these rows, played or not."""
        return urlencode(
            {name.name: self._player_meant(name.value()) for name, _total in self.rows if name.value()}
        )

    def clean_played_on(self) -> date:
        day: date = self.cleaned_data["played_on"]
        if day != self.initial.get("played_on") and (doubt := day_problem(day, self.today)):
            raise forms.ValidationError(doubt)
        return day

    def clean_shown(self) -> Shown | None:
        if not (text := self.cleaned_data["shown"]):
            return None
        try:
            day, rules_key, totals = signing.loads(text)
        except signing.BadSignature:
            raise forms.ValidationError(_("This page is out of date. Open it again.")) from None
        return Shown(
            date.fromisoformat(day), rules_key, {int(seat): tuple(row) for seat, row in totals.items()}
        )

    def _player_meant(self, name: str) -> str:
        """Return a typed name, or the name of the player whom it was confirmed to mean."""
        alike = [each for each in self.roster if without_accents(each) == without_accents(name)]
        if not alike or name_key(name) in map(name_key, alike) or self.cleaned_data["spelling"] == "typed":
            return name
        if self.cleaned_data["spelling"] != "roster":
            self.alike[name] = alike[0]
        return alike[0]

    def clean(self) -> None:
        """Put the game in `cleaned_data["sheet"]`. A row with no total is someone who did not play."""
        totals = []
        for name, total in self.rows:
            if not (points := self.cleaned_data.get(total.name, "").replace("−", "-")):
                continue
            if not re.fullmatch("-?[0-9]{1,9}", points) or abs(int(points)) > MAX_TOTAL:
                most = number_format(MAX_TOTAL, force_grouping=True)
                self.add_error(
                    total.name, _("A total is a whole number from -%(most)s to %(most)s.") % {"most": most}
                )
                continue
            try:
                totals.append(
                    (self._player_meant(clean_name(self.cleaned_data.get(name.name, ""))), int(points))
                )
            except Refused as refusal:
                self.add_error(name.name, str(refusal))
        if self.alike and not self.errors:
            question = _("Is %(typed)s %(known)s?")
            asked = (question % {"typed": typed, "known": known} for typed, known in self.alike.items())
            self.add_error(None, " ".join(asked))
        if not self.errors:
            try:
                self.cleaned_data["sheet"] = past_sheet(self.rules[self.cleaned_data["rules"]], totals)
            except Refused as refusal:
                self.add_error(None, str(refusal))

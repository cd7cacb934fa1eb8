"""What a statistics page is asked to cover."""

from collections.abc import Sequence
from typing import NamedTuple

from django import forms
from django.http import QueryDict

Choices = Sequence[tuple[object, str]]

_FIELDS = {
    "year": ("Year", "No game was finished in that year, so this covers all time."),
    "order": ("Rank by", "Players cannot be ranked by that."),
    "rules": ("Rules", "No game has been finished under those rules."),
}


class Option(NamedTuple):
    text: str
    query: str  # the page's own query, with this option chosen
    chosen: bool


class StatsFilter(forms.Form):
    """A field for each list of choices. The first choice stands in for one that is missing or unknown."""

    def __init__(self, query: QueryDict, **choices: Choices) -> None:
        super().__init__(query, label_suffix="")
        self.query, self.choices = query, choices
        for name, options in choices.items():
            label, unknown = _FIELDS[name]
            self.fields[name] = forms.ChoiceField(
                label=label, choices=options, required=False, error_messages={"invalid_choice": unknown}
            )
        self.full_clean()

    def chosen(self, name: str) -> str:
        return str(self.cleaned_data.get(name) or next(iter(dict(self.choices[name])), ""))

    def options(self) -> dict[str, list[Option]]:
        """Return each field's options by its label.

        A field such as "All rules, or Kings" is left out, since its choices come to the same thing.
        """
        return {
            _FIELDS[name][0]: [self._option(name, str(key), text) for key, text in choices]
            for name, choices in self.choices.items()
            if sum(bool(key) for key, _ in choices) > 1
        }

    def _option(self, name: str, key: str, text: str) -> Option:
        query = self.query.copy()
        query[name] = key
        for unwanted in [*self.errors.keys() - {name}, *([] if key else [name])]:
            del query[unwanted]
        return Option(text, query.urlencode(), key == self.chosen(name))

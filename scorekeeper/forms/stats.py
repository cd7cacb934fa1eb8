"""What a statistics page is asked to cover."""

from collections.abc import Sequence
from typing import NamedTuple

from django import forms
from django.http import QueryDict

Choices = Sequence[tuple[object, str]]

_FIELDS = {
    "year": ("Year", "No game was finished in that year, so this covers all time."),
    "season": ("Season", "That season has been deleted."),
    "order": ("Rank by", "Players cannot be ranked by that."),
    "rules": ("Rules", "No game has been finished under those rules."),
}


_PERIODS = ("year", "season")  # choosing one drops the other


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
        usual = "" if name in _PERIODS else next(iter(dict(self.choices[name])), "")
        return str(self.cleaned_data.get(name) or usual)

    def options(self) -> dict[str, list[Option]]:
        """Return each field's options by its label.

        A field such as "All rules, or Kings" is left out, since its choices come to the same thing.
        """
        found = {
            _FIELDS[name][0]: [self._option(name, str(key), text) for key, text in choices]
            for name, choices in self.choices.items()
            if name != "season" and sum(bool(key) for key, _ in choices) > 1
        }
        if not self.choices.get("season"):
            return found
        all_time, *years = (self._option("year", str(key), text) for key, text in self.choices["year"])
        seasons = [self._option("season", str(key), text) for key, text in self.choices["season"]]
        found.pop("Year", None)
        return {"When": [all_time, *seasons, *years]} | found

    def _option(self, name: str, key: str, text: str) -> Option:
        query = self.query.copy()
        for unwanted in {name, *self.errors, *(_PERIODS if name in _PERIODS else ())}:
            query.pop(unwanted, None)
        if key:
            query[name] = key
        is_overruled = name == "year" and bool(self.cleaned_data.get("season"))
        return Option(text, query.urlencode(), key == self.chosen(name) and not is_overruled)

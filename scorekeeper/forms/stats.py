"""What a statistics page is asked to cover."""

from collections.abc import Sequence

from django import forms
from django.http import QueryDict

Choices = Sequence[tuple[object, str]]

_FIELDS = {
    "year": ("Year", "No game was finished in that year, so this covers all time."),
    "order": ("Rank by", "Players cannot be ranked by that."),
    "rules": ("Rules", "No game has been finished under those rules."),
}


class StatsFilter(forms.Form):
    """A field for each list of choices. The first choice stands in for one that is missing or unknown."""

    def __init__(self, query: QueryDict, **choices: Choices) -> None:
        super().__init__(query, label_suffix="")
        self.choices = choices
        for name, options in choices.items():
            label, unknown = _FIELDS[name]
            self.fields[name] = forms.ChoiceField(
                label=label, choices=options, required=False, error_messages={"invalid_choice": unknown}
            )
        self.full_clean()

    def chosen(self, name: str) -> str:
        return str(self.cleaned_data.get(name) or next(iter(dict(self.choices[name])), ""))

    def worth_asking(self) -> list[forms.BoundField]:
        """Leaves out a field such as "All rules, or Kings", whose choices come to the same thing."""
        return [
            self[name] for name, options in self.choices.items() if sum(bool(key) for key, _ in options) > 1
        ]

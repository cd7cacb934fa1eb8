"""A season's name and dates."""

from datetime import date

from django import forms

from scorekeeper.rules.dates import EARLIEST_DAY, SeasonSpan, clean_season_name
from scorekeeper.rules.refusals import Refused

from .history import DayField


class SeasonForm(forms.Form):
    name = forms.CharField(required=False, help_text="Such as “Summer at the lake”.")
    first_day = DayField()
    last_day = DayField(help_text="The champion is named once this day is over.")

    def clean_name(self) -> str:
        try:
            return clean_season_name(self.cleaned_data["name"])
        except Refused as refusal:
            raise forms.ValidationError(str(refusal)) from None

    def clean_first_day(self) -> date:
        day: date = self.cleaned_data["first_day"]
        if day < EARLIEST_DAY:
            raise forms.ValidationError(f"Check the year: dates start in {EARLIEST_DAY.year}.")
        return day

    def clean(self) -> None:
        first, last = self.cleaned_data.get("first_day"), self.cleaned_data.get("last_day")
        if first and last and last < first:
            self.add_error("last_day", "This is before the first day.")

    @property
    def span(self) -> SeasonSpan:
        return SeasonSpan(**self.cleaned_data)

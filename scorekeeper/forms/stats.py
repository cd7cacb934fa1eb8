"""What a statistics page is asked to cover, and a season's name and dates."""

from collections.abc import Sequence
from datetime import date
from typing import NamedTuple

from django import forms
from django.http import QueryDict

from scorekeeper.models import Group
from scorekeeper.rules.dates import EARLIEST_DAY, SeasonSpan, clean_season_name
from scorekeeper.rules.refusals import Refused
from scorekeeper.stats.scope import RuleSet, Scope, years_played

from .common import DayField

FilterChoices = Sequence[tuple[object, str]]

# Each field's label, and its message for a choice that is not on offer.
_FIELDS = {
    "year": ("Year", "No game was finished in that year, so this covers all time."),
    "season": ("Season", "That season has been deleted."),
    "order": ("Rank by", "Players cannot be ranked by that."),
    "rules": ("Rules", "No game has been finished under those rules."),
}
_ORDERS = [
    ("wins", "Wins"),
    ("rate", "Win rate"),
    ("average", "Average"),
    ("outs", "Hands won"),
    ("games", "Games"),
]
_RATING = ("rating", "Rating")
_PERIODS = ("year", "season")  # choosing one drops the other


class FilterLink(NamedTuple):
    """One option of a filter, shown as a link."""

    text: str
    query: str  # the page's own query, with this option chosen
    chosen: bool


class StatsFilter(forms.Form):
    """A field for each list of choices. The first choice stands in for one that is missing or unknown."""

    def __init__(self, query: QueryDict, **choices: FilterChoices) -> None:
        super().__init__(query, label_suffix="")
        self.query, self.choices = query, choices
        for name, options in choices.items():
            label, unknown = _FIELDS[name]
            self.fields[name] = forms.ChoiceField(
                label=label, choices=options, required=False, error_messages={"invalid_choice": unknown}
            )
        self.full_clean()

    def chosen(self, name: str) -> str:
        """Return a field's value, or else its first choice. A year or a season falls back to ""."""
        usual = "" if name in _PERIODS else next(iter(dict(self.choices[name])), "")
        return str(self.cleaned_data.get(name) or usual)

    def options(self) -> dict[str, list[FilterLink]]:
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

    def _option(self, name: str, key: str, text: str) -> FilterLink:
        """Return the link to this page with `key` chosen for that field, and any invalid choice dropped."""
        query = self.query.copy()
        for unwanted in {name, *self.errors, *(_PERIODS if name in _PERIODS else ())}:
            query.pop(unwanted, None)
        if key:
            query[name] = key
        is_overruled = name == "year" and bool(self.cleaned_data.get("season"))
        return FilterLink(text, query.urlencode(), key == self.chosen(name) and not is_overruled)


class RecordsFilter(StatsFilter):
    """A choice of exactly one rule set, since records are never pooled."""

    def __init__(self, query: QueryDict, rule_sets: list[RuleSet]) -> None:
        super().__init__(query, rules=[(each.key, each.name) for each in rule_sets])


class PeriodFilter(StatsFilter):
    """A choice of a year or a season, and of rules. With `ranking`, also of the figure to rank by."""

    def __init__(
        self, query: QueryDict, group: Group, rule_sets: list[RuleSet], *, ranking: bool = False
    ) -> None:
        seasons = {str(season.pk): season for season in group.seasons.all()}
        self.group, self.has_seasons = group, bool(seasons)
        self.chosen_season = seasons.get(query.get("season", ""))
        choices: dict[str, FilterChoices] = {
            "year": [("", "All time"), *((year, str(year)) for year in years_played(group.pk))],
            "season": [(pk, season.name) for pk, season in seasons.items()],
            "rules": [("", "All rules"), *((each.key, each.name) for each in rule_sets)],
        }
        if ranking:
            choices["order"] = [_RATING, *_ORDERS] if self.chosen_season else [*_ORDERS, _RATING]
        super().__init__(query, **choices)

    @property
    def scope(self) -> Scope:
        """The games that were chosen. A season overrules a year."""
        days = None
        if season := self.chosen_season:
            days = (season.first_day, season.last_day)
        elif year := int(self.chosen("year") or 0):
            days = (date(year, 1, 1), date(year, 12, 31))
        return Scope(self.group.pk, days, self.chosen("rules"))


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
        """Refuse a season that ends before it begins."""
        first, last = self.cleaned_data.get("first_day"), self.cleaned_data.get("last_day")
        if first and last and last < first:
            self.add_error("last_day", "This is before the first day.")

    @property
    def span(self) -> SeasonSpan:
        return SeasonSpan(**self.cleaned_data)

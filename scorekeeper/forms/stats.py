"""What a statistics page is asked to cover, and a season's name and dates."""

from collections.abc import Sequence
from datetime import date
from typing import NamedTuple

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext, gettext_lazy

from scorekeeper.models import Group
from scorekeeper.rules.dates import SeasonSpan, clean_season_name, year_problem
from scorekeeper.rules.refusals import Refused
from scorekeeper.stats.scope import RuleSet, Scope, years_played

from .common import DayField

FilterChoices = Sequence[tuple[object, str]]

# Each field's label, and its message for a choice that is not on offer.
_FIELDS = {
    "year": (
        gettext_lazy("Year"),
        gettext_lazy("No game was finished in that year, so this covers all time."),
    ),
    "season": (gettext_lazy("Season"), gettext_lazy("That season has been deleted.")),
    "order": (gettext_lazy("Rank by"), gettext_lazy("Players cannot be ranked by that.")),
    "rules": (gettext_lazy("Rules"), gettext_lazy("No game has been finished under those rules.")),
}
# Each way of ranking: its button, and how the page's summary says it.
_ORDERS = {
    "wins": (gettext_lazy("Wins"), gettext_lazy("By wins")),
    "rate": (gettext_lazy("Win rate"), gettext_lazy("By win rate")),
    "average": (gettext_lazy("Average"), gettext_lazy("By average")),
    "outs": (gettext_lazy("Hands won"), gettext_lazy("By hands won")),
    "games": (gettext_lazy("Games"), gettext_lazy("By games")),
    "rating": (gettext_lazy("Rating"), gettext_lazy("By rating")),
}
_PERIODS = ("year", "season")  # choosing one drops the other


class FilterLink(NamedTuple):
    """One option of a filter, shown as a link."""

    text: str
    summary: str  # stands for it while the filters are folded away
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
            str(_FIELDS[name][0]): [self._option(name, str(key), text) for key, text in choices]
            for name, choices in self.choices.items()
            if name != "season" and sum(bool(key) for key, _ in choices) > 1
        }
        if not self.choices.get("season"):
            return found
        all_time, *years = (self._option("year", str(key), text) for key, text in self.choices["year"])
        seasons = [self._option("season", str(key), text) for key, text in self.choices["season"]]
        found.pop(str(_FIELDS["year"][0]), None)
        return {gettext("When"): [all_time, *seasons, *years]} | found

    def _option(self, name: str, key: str, text: str) -> FilterLink:
        """Return the link to this page with `key` chosen for that field, and any invalid choice dropped."""
        query = self.query.copy()
        for unwanted in {name, *self.errors, *(_PERIODS if name in _PERIODS else ())}:
            query.pop(unwanted, None)
        if key:
            query[name] = key
        is_overruled = name == "year" and bool(self.cleaned_data.get("season"))
        summary = str(_ORDERS[key][1]) if name == "order" else text
        return FilterLink(text, summary, query.urlencode(), key == self.chosen(name) and not is_overruled)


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
            "year": [("", gettext("All time")), *((year, str(year)) for year in years_played(group.pk))],
            "season": [(pk, season.name) for pk, season in seasons.items()],
            "rules": [("", gettext("All rules")), *((each.key, each.name) for each in rule_sets)],
        }
        if ranking:
            *others, rating = ((key, str(texts[0])) for key, texts in _ORDERS.items())
            choices["order"] = [rating, *others] if self.chosen_season else [*others, rating]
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
    name = forms.CharField(
        label=gettext_lazy("Name"), required=False, help_text=gettext_lazy("Such as “Summer at the lake”.")
    )
    first_day = DayField(label=gettext_lazy("First day"))
    last_day = DayField(
        label=gettext_lazy("Last day"), help_text=gettext_lazy("The champion is named once this day is over.")
    )

    def clean_name(self) -> str:
        try:
            return clean_season_name(self.cleaned_data["name"])
        except Refused as refusal:
            raise forms.ValidationError(str(refusal)) from None

    def clean_first_day(self) -> date:
        day: date = self.cleaned_data["first_day"]
        if problem := year_problem(day):
            raise forms.ValidationError(problem)
        return day

    def clean(self) -> None:
        """Refuse a season that ends before it begins."""
        first, last = self.cleaned_data.get("first_day"), self.cleaned_data.get("last_day")
        if first and last and last < first:
            self.add_error("last_day", gettext("This is before the first day."))

    @property
    def span(self) -> SeasonSpan:
        return SeasonSpan(**self.cleaned_data)

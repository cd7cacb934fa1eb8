"""Choosing house rules: a preset or a group's saved set, and boxes that change it."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

from django import forms
from django.http import QueryDict

from scorekeeper.models.group import MAX_RULES_NAME
from scorekeeper.rules import variations
from scorekeeper.rules.fields import Choice, Field, Number
from scorekeeper.rules.house_rules import MIN_PLAYERS, PRESETS, STANDARD, HouseRules
from scorekeeper.rules.names import clean_text
from scorekeeper.rules.refusals import Refused
from scorekeeper.rules.variations import BOXES

MAX_BOX_LENGTH = 400


@dataclass(frozen=True)
class Offer:
    """A preset or a saved set, with what the page's script needs to fill the boxes for it."""

    rules: HouseRules

    @property
    def boxes(self) -> dict[str, str]:
        return variations.changes(variations.preset_of(self.rules), self.rules)

    @property
    def hints(self) -> dict[str, str]:
        """Return what each box means when it is empty."""
        return variations.box_texts(variations.preset_of(self.rules))


class HouseRulesForm(forms.Form):
    """`preset` names the chosen offer. `shown` names the one whose values the boxes began with."""

    prefix = "rules"
    use_required_attribute = False

    preset = forms.ChoiceField(error_messages=dict.fromkeys(("required", "invalid_choice"), "Choose a game."))
    shown = forms.CharField(required=False, widget=forms.HiddenInput)
    name = forms.CharField(label="Name", required=False, widget=forms.TextInput({"autocomplete": "off"}))

    house_rules: HouseRules  # once the form is valid

    def __init__(
        self,
        data: QueryDict | None,
        usual: HouseRules,
        choices: Mapping[str, HouseRules] = PRESETS,
        players: int = MIN_PLAYERS,
    ) -> None:
        self.offers = {name: Offer(rules) for name, rules in choices.items()}
        self.players = players
        chosen = usual.name if choices.get(usual.name) == usual else variations.preset_of(usual).name
        initial = {"preset": chosen, "shown": chosen} | Offer(usual).boxes
        super().__init__(None if data is None else self._as_meant(data, initial), initial=initial)
        self.fields["preset"].choices = [(name, name) for name in choices]  # type: ignore[attr-defined]
        offer = self.offers.get(self["preset"].value(), Offer(STANDARD))
        self.fields |= {name: _box(field, offer.hints[name]) for name, field in BOXES.items()}
        self.offer = offer

    def _as_meant(self, data: QueryDict, initial: dict[str, str]) -> dict[str, str]:
        """Return the posted fields, less any value that only came with a set which is no longer chosen."""
        posted = {name.removeprefix("rules-"): data[name] for name in data if name.startswith("rules-")}
        if "preset" not in posted:
            posted = initial | posted
        if (chosen := self.offers.get(str(posted["preset"]))) and posted.get("shown") != posted["preset"]:
            shown = self.offers.get(str(posted.get("shown")), Offer(STANDARD)).boxes
            typed = {name: text for name, text in posted.items() if text != shown.get(name, "")}
            posted = chosen.boxes | typed | {"shown": posted["preset"]}
        return {f"rules-{name}": str(text) for name, text in posted.items()}

    def clean_name(self) -> str:
        try:
            return clean_text(self.cleaned_data["name"], "The name of a rule set", MAX_RULES_NAME)
        except Refused as refusal:
            raise forms.ValidationError(str(refusal)) from None

    def clean(self) -> None:
        typed = self._read_boxes()
        if len(typed.get("wilds", ())) > typed.get("hands", MAX_BOX_LENGTH):
            listed = len(typed["wilds"])
            self.add_error("hands", f"The wild order lists {listed} hands. Shorten it, or leave this empty.")
        rules = variations.changed(variations.preset_of(self.offer.rules), typed)
        name = self.cleaned_data.get("name") or (
            self.offer.rules.saved_as if rules == self.offer.rules else ""
        )
        self.house_rules = replace(rules, saved_as=name)
        # Too many players is said beside their names, not blamed on the deal.
        for field, problem in rules.problems(min(self.players, rules.most_players)).items():
            self.add_error(field, problem)

    def _read_boxes(self) -> dict[str, Any]:
        typed = {}
        for name, field in BOXES.items():
            if text := self.cleaned_data.get(name):
                try:
                    typed[name] = field.from_text(text)
                except ValueError as error:
                    self.add_error(name, str(error))
        return typed

    def full_clean(self) -> None:
        super().full_clean()
        # The rules sit far down their page, so the browser is sent to the first box at fault.
        if first := next((name for name in self.fields if name in self.errors), None):
            self.fields[first].widget.attrs["autofocus"] = True

    @property
    def rule_boxes(self) -> list[forms.BoundField]:
        return [self[name] for name in BOXES if not name.startswith("value_")]

    @property
    def value_boxes(self) -> list[forms.BoundField]:
        return [self[name] for name in BOXES if name.startswith("value_")]


def _box(field: Field, hint: str) -> forms.CharField:
    widget: forms.Widget
    if isinstance(field, Choice):
        labels = {option.word: option.label for option in field.options}
        widget = forms.Select(choices=[("", labels[hint]), *labels.items()])
    else:
        # A text box: a number box drops what it cannot read, and blocks the form unseen while folded away.
        digits = isinstance(field, Number) and not field.none
        keyboard = {"inputmode": "numeric"} if digits else {"autocapitalize": "none", "spellcheck": "false"}
        widget = forms.TextInput({"autocomplete": "off", "placeholder": hint, **keyboard})
    return forms.CharField(label=field.label, required=False, max_length=MAX_BOX_LENGTH, widget=widget)

"""Choosing house rules: a preset or a group's saved set, and boxes that change it."""

import json
from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from django import forms
from django.http import QueryDict

from scorekeeper.models.group import MAX_RULES_NAME
from scorekeeper.rules import rule_changes
from scorekeeper.rules.cards import JOKER, RANKS
from scorekeeper.rules.descriptions import rules_outline
from scorekeeper.rules.fields import HANDS, ChoiceRule, NumberRule, RuleField
from scorekeeper.rules.house_rules import MIN_PLAYERS, PRESETS, STANDARD, HouseRules
from scorekeeper.rules.names import clean_text
from scorekeeper.rules.refusals import Refused
from scorekeeper.rules.rule_changes import BOXES

MAX_BOX_LENGTH = 400


@dataclass(frozen=True)
class OfferedRules:
    """A preset or a saved set, as the form shows it."""

    rules: HouseRules

    @cached_property
    def preset(self) -> HouseRules:
        """The preset that these rules were made from."""
        return rule_changes.preset_of(self.rules)

    @cached_property
    def boxes(self) -> dict[str, str]:
        """The text of each box that is not empty: every menu, and what differs from the preset."""
        texts = rule_changes.box_texts(self.rules)
        menus = {name: texts[name] for name, field in BOXES.items() if isinstance(field, ChoiceRule)}
        return rule_changes.changes_from_preset(self.preset, self.rules) | menus

    @cached_property
    def hints(self) -> dict[str, str]:
        """What each text box means when it is empty."""
        texts = rule_changes.box_texts(self.preset)
        for rank in (rank for rank in (*RANKS, JOKER) if not self.rules.deck.copies(rank)):
            texts["joker_value" if rank == JOKER else f"value_{rank}"] = "–"
        return {name: text for name, text in texts.items() if not isinstance(BOXES[name], ChoiceRule)}

    @property
    def line(self) -> str:
        """A line that sums up the rules."""
        return rules_outline(self.rules)

    @property
    def script_data(self) -> str:
        """The boxes, hints and line as JSON, for the script to fill in when these rules are picked."""
        return json.dumps(
            {"boxes": self.boxes, "hints": self.hints, "line": self.line}, separators=(",", ":")
        )


class HouseRulesForm(forms.Form):
    """Picks a preset or a saved set, with a box to change each rule.

    `preset` names the chosen offer. `shown` names the one whose values the boxes began with.
    """

    prefix = "rules"
    use_required_attribute = False

    preset = forms.ChoiceField(
        error_messages={
            "required": "Choose a game.",
            "invalid_choice": "Those rules have been renamed or deleted. Choose a game.",
        }
    )
    shown = forms.CharField(required=False, widget=forms.HiddenInput)
    name = forms.CharField(
        label="Keep these rules as",
        required=False,
        widget=forms.TextInput({"autocomplete": "off", "placeholder": "A name, if you like"}),
    )

    house_rules: HouseRules  # once the form is valid

    def __init__(
        self,
        data: QueryDict | None,
        usual: HouseRules,
        choices: Mapping[str, HouseRules] = PRESETS,
        players: int = MIN_PLAYERS,
    ) -> None:
        """Open on `usual`. If it is not among `choices`, show its preset with the changes typed in."""
        self.offers = {name: OfferedRules(rules) for name, rules in choices.items()}
        self.players = players
        same = [name for name, rules in choices.items() if rules == usual and rules.name == usual.name]
        chosen = same[0] if same else rule_changes.preset_of(usual).name
        initial = {"preset": chosen, "shown": chosen} | OfferedRules(usual).boxes
        super().__init__(None if data is None else self._drop_stale_boxes(data, initial), initial=initial)
        self.fields["preset"].choices = [(name, name) for name in choices]  # type: ignore[attr-defined]
        self.offer = self.offers.get(self["preset"].value(), OfferedRules(STANDARD))
        self.fields |= {
            name: _form_field(field, self.offer.hints.get(name, "")) for name, field in BOXES.items()
        }

    def _drop_stale_boxes(self, data: QueryDict, initial: dict[str, str]) -> dict[str, str]:
        """Return the posted fields, less any value that only came with a set which is no longer chosen."""
        posted = {name.removeprefix("rules-"): str(data[name]) for name in data if name.startswith("rules-")}
        if "preset" not in posted:
            posted = initial | posted
        if (chosen := self.offers.get(posted["preset"])) and posted.get("shown") != posted["preset"]:
            shown = self.offers.get(posted.get("shown", ""))
            came_with = shown.boxes if shown else {}
            typed = {
                name: text for name, text in posted.items() if text.strip() not in ("", came_with.get(name))
            }
            posted = chosen.boxes | typed | {"shown": posted["preset"]}
        return {f"rules-{name}": text for name, text in posted.items()}

    def clean_name(self) -> str:
        try:
            return clean_text(self.cleaned_data["name"], "The name of a rule set", MAX_RULES_NAME)
        except Refused as refusal:
            raise forms.ValidationError(str(refusal)) from None

    def clean(self) -> None:
        """Set `house_rules` from the chosen offer and the boxes, and add an error to each box at fault."""
        typed = self._read_boxes()
        if len(typed.get("wilds", ())) > typed.get("hands", MAX_BOX_LENGTH):
            listed = len(typed["wilds"])
            self.add_error("hands", f"The wild order lists {listed} hands. Shorten it, or leave this empty.")
        rules = rule_changes.apply_changes(self.offer.preset, typed)
        if rules == self.offer.rules or not self.has_changes:
            rules = self.offer.rules
        self.house_rules = replace(rules, saved_as=self.cleaned_data.get("name") or rules.saved_as)
        # Too many players is said beside their names, not blamed on the deal.
        for field, problem in rules.problems(min(self.players, rules.most_players)).items():
            self.add_error(field, problem)

    def _read_boxes(self) -> dict[str, Any]:
        """Return the value of each box that is filled in, adding an error to any that cannot be read."""
        typed = {}
        for name, field in BOXES.items():
            if text := self.cleaned_data.get(name):
                try:
                    typed[name] = field.from_text(text)
                except ValueError as error:
                    self.add_error(name, str(error))
        return typed

    def full_clean(self) -> None:
        """Clean the form, and give the focus to the first box with an error."""
        super().full_clean()
        # The rules sit far down their page, so the browser is sent to the first box at fault.
        if first := next((name for name in self.fields if name in self.errors), None):
            self.fields[first].widget.attrs["autofocus"] = True

    @property
    def has_changes(self) -> bool:
        """Whether any box differs from the chosen offer's."""
        return any((self[name].value() or "").strip() != self.offer.boxes.get(name, "") for name in BOXES)

    @property
    def number_boxes(self) -> list[forms.BoundField]:
        """The boxes for numbers other than the ranks' points."""
        return [
            self[name]
            for name, field in BOXES.items()
            if isinstance(field, NumberRule) and not _is_card_value(name)
        ]

    @property
    def value_boxes(self) -> list[forms.BoundField]:
        """The boxes for each rank's points."""
        return [self[name] for name in BOXES if _is_card_value(name)]

    @property
    def wide_boxes(self) -> list[forms.BoundField]:
        """The wild order and the menus."""
        return [self[name] for name, field in BOXES.items() if not isinstance(field, NumberRule)]


class SavedRulesForm(HouseRulesForm):
    """A saved set on its own page: a preset, its changes and a name."""

    name = forms.CharField(
        label="Name",
        widget=forms.TextInput({"autocomplete": "off"}),
        error_messages={"required": "Give these rules a name."},
    )

    def __init__(self, data: QueryDict | None, rules: HouseRules) -> None:
        super().__init__(data, rules)
        self.initial = {**self.initial, "name": rules.saved_as}


class HandsForm(forms.Form):
    """Changes how many hands a game has."""

    hands = forms.CharField(
        label=HANDS.label,
        widget=forms.TextInput({"autocomplete": "off", "inputmode": "numeric"}),
        error_messages={"required": HANDS.out_of_range},
    )

    def clean_hands(self) -> int:
        try:
            return int(HANDS.from_text(self.cleaned_data["hands"]))
        except ValueError as error:
            raise forms.ValidationError(str(error)) from None


def _is_card_value(name: str) -> bool:
    """Return whether the form's field of that name holds one rank's points."""
    return name.startswith("value_")


def _form_field(field: RuleField, hint: str) -> forms.CharField:
    """Return the menu or text box for one rule. `hint` is a text box's placeholder."""
    # With autocomplete off, going Back restores no box behind the script's back.
    attrs = {"autocomplete": "off", "data-box": ""}
    widget: forms.Widget
    if isinstance(field, ChoiceRule):
        widget = forms.Select(attrs, [(option.word, option.label) for option in field.options])
    else:
        # A text box: a number box drops what it cannot read, and blocks the form unseen while folded away.
        digits = isinstance(field, NumberRule) and not field.none and field.low >= 0
        keyboard = {"inputmode": "numeric"} if digits else {"autocapitalize": "none", "spellcheck": "false"}
        widget = forms.TextInput({**attrs, "placeholder": hint, **keyboard})
    return forms.CharField(
        label=field.label, help_text=field.advice, required=False, max_length=MAX_BOX_LENGTH, widget=widget
    )

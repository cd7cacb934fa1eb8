"""Choosing house rules: a preset, the deal, and changes. Whatever is typed overrides the preset."""

from dataclasses import replace
from typing import Any

from django import forms
from django.http import QueryDict

from scorekeeper.rules import variations
from scorekeeper.rules.cards import JOKER, RANKS, parse_cards
from scorekeeper.rules.house_rules import MAX_HANDS, PRESETS, STANDARD, HouseRules

MAX_ORDER_LENGTH = 400
VALUE_FIELDS = tuple(f"value_{rank}" for rank in RANKS)
CHANGE_FIELDS = ("hands", "wilds", "wild_value", "joker_value", *VALUE_FIELDS)


def _number(label: str) -> forms.IntegerField:
    # A text box: a number box drops what it cannot read, and blocks the form unseen while folded away.
    return forms.IntegerField(
        label=label,
        required=False,
        widget=forms.TextInput({"inputmode": "numeric", "autocomplete": "off"}),
        error_messages={"invalid": "Type a whole number."},
    )


class HouseRulesForm(forms.Form):
    prefix = "rules"
    use_required_attribute = False

    preset = forms.ChoiceField(
        choices=[(name, name) for name in PRESETS],
        error_messages=dict.fromkeys(("required", "invalid_choice"), "Choose one of these games."),
    )
    decks = forms.TypedChoiceField(
        choices=[(1, "One deck"), (2, "Two decks")],
        coerce=int,
        required=False,
        empty_value=None,
        error_messages={"invalid_choice": "Play with one deck or two."},
    )
    cards_dealt = _number("Cards dealt to each player")
    hands = _number("Number of hands")
    wilds = forms.CharField(
        label="Wild order",
        required=False,
        max_length=MAX_ORDER_LENGTH,
        widget=forms.TextInput(
            {"autocomplete": "off", "autocapitalize": "characters", "spellcheck": "false"}
        ),
    )
    wild_value = _number("Points for a wild")
    joker_value = _number("Points for a joker")

    house_rules: HouseRules  # once the form is valid

    def __init__(self, data: QueryDict | None, usual: HouseRules, players: int = 2) -> None:
        initial = _as_fields(usual)
        super().__init__(None if data is None else _filled_in(data, initial), initial=initial)
        self.usual, self.players = usual, players
        self.fields |= {name: _number(rank) for name, rank in zip(VALUE_FIELDS, RANKS, strict=True)}

    def clean_hands(self) -> int | None:
        hands: int | None = self.cleaned_data["hands"]
        if hands is not None and not 1 <= hands <= MAX_HANDS:
            raise forms.ValidationError(f"A game has 1 to {MAX_HANDS} hands.")
        return hands

    def clean_wilds(self) -> tuple[str, ...] | None:
        text = self.cleaned_data["wilds"]
        try:
            cards = parse_cards(text)
        except ValueError as error:
            raise forms.ValidationError(f"{error} List ranks, such as 3 4 5 J Q K.") from None
        if any(card.rank == JOKER for card in cards):
            raise forms.ValidationError("Jokers are always wild. List only ranks from A to K.")
        if any(card.suit for card in cards):
            raise forms.ValidationError(
                "A rank is wild in every suit. List ranks alone, such as 3 4 5 J Q K."
            )
        return tuple(card.rank for card in cards) if text else None

    def clean(self) -> None:
        typed = {name: value for name, value in self.cleaned_data.items() if value is not None}
        if len(typed.get("wilds", ())) > typed.get("hands", MAX_ORDER_LENGTH):
            listed = len(typed["wilds"])
            self.add_error("hands", f"The wild order lists {listed} hands. Shorten it, or leave this empty.")
        self.house_rules = _changed(PRESETS.get(typed.get("preset", ""), STANDARD), typed)
        for field, problem in self.house_rules.problems(self.players).items():
            for name in _at_fault(field, typed):
                self.add_error(name, problem)

    def full_clean(self) -> None:
        super().full_clean()
        # The rules sit far down their page, so the browser is sent to the first box at fault.
        if first := next((name for name in self.fields if name in self.errors), None):
            self.fields[first].widget.attrs["autofocus"] = True

    @property
    def title(self) -> str:
        if self.errors:
            return "Something needs fixing"
        return variations.title(self.house_rules if self.is_bound else self.usual)

    @property
    def value_fields(self) -> list[forms.BoundField]:
        return [self[name] for name in VALUE_FIELDS]

    @property
    def has_changes(self) -> bool:
        return any(self[name].value() not in (None, "") for name in CHANGE_FIELDS)


def _as_fields(rules: HouseRules) -> dict[str, Any]:
    name = variations.nearest_preset(rules)
    deal = {"preset": name, "decks": rules.decks, "cards_dealt": rules.cards_dealt}
    return deal | variations.changes(PRESETS[name], rules)


def _filled_in(data: QueryDict, usual: dict[str, Any]) -> dict[str, Any]:
    """A request that names no preset starts from the usual rules."""
    posted = {name: data[name] for name in data if name.startswith("rules-")}
    return posted if "rules-preset" in posted else {f"rules-{name}": usual[name] for name in usual} | posted


def _changed(preset: HouseRules, typed: dict[str, Any]) -> HouseRules:
    order = typed.get("wilds")
    if order is None:
        wilds = variations.wild_order(preset, typed.get("hands", preset.hands))
    else:
        wilds = variations.repeat_order(order, typed.get("hands", len(order)))
    wild_value = typed.get("wild_value", preset.wild_value)
    return HouseRules(
        wilds=wilds,
        values=tuple(typed.get(name, usual) for name, usual in zip(VALUE_FIELDS, preset.values, strict=True)),
        wild_value=wild_value,
        joker_value=typed.get("joker_value", wild_value),
        cards_dealt=typed.get("cards_dealt", preset.cards_dealt),
        decks=typed.get("decks", preset.decks),
    )


def _at_fault(field: str, typed: dict[str, Any]) -> list[str]:
    """The boxes to blame for a problem with one part of the rules."""
    if field == "values":
        boxes = [name for name in VALUE_FIELDS if name in typed]
        return [name for name in boxes if replace(STANDARD, wild_value=typed[name]).problems()]
    # An empty joker box follows the wild's, which carries the message.
    return [] if field == "joker_value" and field not in typed else [field]

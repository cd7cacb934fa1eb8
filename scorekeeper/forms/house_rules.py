"""Choosing house rules: a preset or a group's saved set, and buttons and boxes that change it."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from typing import TYPE_CHECKING, Any

from django import forms
from django.http import QueryDict
from django.utils.functional import lazy
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, gettext_noop, ngettext, pgettext

from scorekeeper.models.group import MAX_RULES_NAME
from scorekeeper.rules import rule_changes, shortcuts
from scorekeeper.rules.cards import JOKER, RANKS
from scorekeeper.rules.descriptions import is_unnamed, rank_span, rule_labels, rules_outline, rules_title
from scorekeeper.rules.fields import HANDS, ChoiceRule, NumberRule, RuleField
from scorekeeper.rules.house_rules import MIN_PLAYERS, OPTIONS_OF_KINGS, PRESETS, STANDARD, HouseRules
from scorekeeper.rules.names import clean_text
from scorekeeper.rules.refusals import Refused
from scorekeeper.rules.rule_changes import BOXES
from scorekeeper.rules.shortcuts import OTHER, ROWS

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise

MAX_BOX_LENGTH = 400
AS_THEY_ARE = gettext_noop("As they are now")  # the name under which a game offers its own rules


@dataclass(frozen=True)
class OfferedRules:
    """A preset or a saved set, as the form shows it."""

    rules: HouseRules

    @cached_property
    def preset(self) -> HouseRules:
        """The game that these rules were made from."""
        preset = rule_changes.preset_of(self.rules)
        return STANDARD if preset.name in OPTIONS_OF_KINGS else preset

    @cached_property
    def answers(self) -> dict[str, str]:
        """The value of each field that is not empty: every button and menu, and the boxes that differ."""
        texts = rule_changes.box_texts(self.rules)
        menus = {name: texts[name] for name, field in BOXES.items() if isinstance(field, ChoiceRule)}
        return _translate_boxes(shortcuts.buttons_and_boxes(self.preset, self.rules)) | menus

    @cached_property
    def hints(self) -> dict[str, str]:
        """What each text box means when it is empty."""
        texts = _translate_boxes(rule_changes.box_texts(self.preset)) | {"hands": _("one for each wild")}
        if self.preset.joker_value == self.preset.wild_value:
            texts["joker_value"] = _("as a wild")
        if self.preset.growing_deal:
            texts["cards_dealt"] = _("by the wild")
        for rank in (rank for rank in (*RANKS, JOKER) if not self.rules.deck.copies(rank)):
            texts["joker_value" if rank == JOKER else f"value_{rank}"] = "–"
        return texts

    @cached_property
    def buttons(self) -> dict[str, list[tuple[str, str, str]]]:
        """Each row's buttons before Other, as a value, a label and a note."""
        orders = shortcuts.wild_orders(self.preset)
        first, last = self.preset.wilds[0], self.preset.wilds[-1]
        quick = pgettext("an option of Kings", "Quick")
        return {
            "direction": [
                ("up", pgettext("wilds go", "Up"), rank_span(first, last)),
                ("down", pgettext("wilds go", "Down"), rank_span(last, first)),
                ("up and down", _("Up and down"), _count_hands(len(orders["up and down"]))),
            ],
            "length": [("full", _("Full game"), ""), ("quick", quick, _count_hands(shortcuts.QUICK_HANDS))],
            "scale": self._scale_buttons(),
            "extra": [
                ("none", pgettext("hands that count extra", "None"), ""),
                ("last", _("Last hand counts double"), ""),
            ],
        }

    def _scale_buttons(self) -> list[tuple[str, str, str]]:
        """Return the buttons for card values. Without aces, they differ only in J, Q and K."""
        tens, rising = _("J, Q and K 10"), "J 11, Q 12, K 13"
        if "A" not in self.rules.deck.ranks:
            return [("tens", tens, ""), ("rising", rising, "")]
        return [("tens", _("Ace 1"), tens), ("rising", _("Ace 1"), rising), ("high ace", _("Ace 15"), rising)]

    @property
    def line(self) -> str:
        """A line that sums up the rules."""
        return rules_outline(self.rules)


@dataclass(frozen=True)
class ButtonRow:
    """A row of radio buttons, and the boxes that its last button, Other, uncovers."""

    field: forms.BoundField
    buttons: list[tuple[str, str, str]]
    boxes: list[forms.BoundField]

    @property
    def is_other(self) -> bool:
        """Whether Other is chosen, as it is when no button that is shown has been."""
        return self.field.value() not in [value for value, _, _ in self.buttons]


def _count_hands(count: int) -> str:
    return ngettext("%(count)s hand", "%(count)s hands", count) % {"count": count}


def _word_for_none(field: RuleField) -> str:
    """Return the reader's word for a box that has no value, such as "never", or "" if it must have one."""
    words = {
        "usual": pgettext("typed as the points for a wild", "usual"),
        "never": pgettext("typed as the total that ends a game", "never"),
        "none": pgettext("typed as the multipliers", "none"),
    }
    return words.get(field.none, "").lower()


def _translate_boxes(texts: Mapping[str, str]) -> dict[str, str]:
    """Return the text of these boxes and buttons, with each box's word for no value translated."""
    return {
        name: _word_for_none(BOXES[name]) if name in BOXES and text == BOXES[name].none else text
        for name, text in texts.items()
    }


def _read_box(field: RuleField, text: str) -> Any:
    """Return the value in a box, whose word for no value is English or the reader's. Raise ValueError."""
    is_english = text.lower() == field.none
    return (field if is_english else replace(field, none=_word_for_none(field))).from_text(text)


def _row_field(label: "StrOrPromise") -> forms.CharField:
    """Return the field of a row of buttons. Any value but a button's leaves the answer to the boxes."""
    return forms.CharField(label=label, required=False)


class HouseRulesForm(forms.Form):
    """Picks a preset or a saved set, with a way to change each rule.

    `preset` names the chosen offer. `shown` names the one whose answers the other fields began with.
    """

    prefix = "rules"
    use_required_attribute = False

    preset = forms.ChoiceField(
        error_messages={
            "required": gettext_lazy("Choose a game."),
            "invalid_choice": gettext_lazy("Those rules have been renamed or deleted. Choose a game."),
        }
    )
    shown = forms.CharField(required=False, widget=forms.HiddenInput)
    name = forms.CharField(
        label=gettext_lazy("Keep these rules as"),
        help_text=gettext_lazy("Rules with a name get a button of their own on New game."),
        required=False,
        widget=forms.TextInput({"autocomplete": "off", "placeholder": gettext_lazy("A name, if you like")}),
    )
    direction = _row_field(gettext_lazy("Wilds go"))
    length = _row_field(gettext_lazy("Length"))
    scale = _row_field(gettext_lazy("Card values"))
    extra = _row_field(gettext_lazy("Hands that count extra"))

    house_rules: HouseRules  # what the form opened on, until it has been cleaned

    def __init__(
        self,
        data: QueryDict | None,
        usual: HouseRules,
        choices: Mapping[str, HouseRules] = PRESETS,
        players: int = MIN_PLAYERS,
        new_length: int | None = None,
    ) -> None:
        """Open on `usual`. If it is not among `choices`, show its game with the changes made.

        `new_length` is the number of hands that a game under way is given in the same save.
        """
        self.new_length = new_length
        self.offers = {name: OfferedRules(rules) for name, rules in choices.items()}
        self.players, self.house_rules, opening = players, usual, OfferedRules(usual)
        same = [name for name, rules in choices.items() if rules == usual and rules.name == usual.name]
        chosen = same[0] if same else opening.preset.name
        initial = {"preset": chosen, "shown": chosen} | opening.answers
        super().__init__(None if data is None else self._drop_stale_answers(data, initial), initial=initial)
        self.fields["preset"].choices = [(name, name) for name in choices]  # type: ignore[attr-defined]
        self.offer = self.offers.get(self["preset"].value(), OfferedRules(STANDARD))
        self.fields |= {name: _form_field(field, self.offer.hints[name]) for name, field in BOXES.items()}

    @property
    def listed(self) -> dict[str, str]:
        """The label of each offer that has a button: games, named sets, and whatever the form opened on."""
        sets = {name: offer.rules for name, offer in self.offers.items() if name != AS_THEY_ARE}
        labels = rule_labels(sets) | {AS_THEY_ARE: _(AS_THEY_ARE)}
        return {
            name: labels[name]
            for name, offer in self.offers.items()
            if name == self.initial["preset"] or not (name in OPTIONS_OF_KINGS or is_unnamed(offer.rules))
        }

    def _drop_stale_answers(self, data: QueryDict, initial: dict[str, str]) -> dict[str, str]:
        """Return the posted fields, less any value that only came with a set which is no longer chosen."""
        posted = {name.removeprefix("rules-"): str(data[name]) for name in data if name.startswith("rules-")}
        if "preset" not in posted:
            posted = initial | _with_other_pressed(posted, posted)
        if (chosen := self.offers.get(posted["preset"])) and posted.get("shown") != posted["preset"]:
            shown = self.offers.get(posted.get("shown", ""))
            came_with = shown.answers if shown else {}
            typed = {
                name: text for name, text in posted.items() if text.strip() not in ("", came_with.get(name))
            }
            posted = chosen.answers | _with_other_pressed(typed, posted) | {"shown": posted["preset"]}
        return {f"rules-{name}": text for name, text in posted.items()}

    def clean_name(self) -> str:
        try:
            return clean_text(self.cleaned_data["name"], "The name of a rule set", MAX_RULES_NAME)
        except Refused as refusal:
            raise forms.ValidationError(str(refusal)) from None

    def clean(self) -> None:
        """Set `house_rules` from the chosen offer and the answers, and add an error to each box at fault."""
        buttons = {name: self[name].value() for name, row in self.rows.items() if not row.is_other}
        typed = self._read_boxes([box for name in buttons for box in ROWS[name]])
        hands = shortcuts.QUICK_HANDS if buttons.get("length") == "quick" else typed.get("hands")
        if hands and (listed := len(typed.get("wilds", ()))) > hands:
            self.add_error(
                "wilds",
                _("The wild order lists %(hands)s hands. Shorten it, or choose Full game.")
                % {"hands": listed},
            )
        rules = shortcuts.apply_buttons(self.offer.preset, typed, buttons)
        if rules == self.offer.rules or not self.has_changes:
            rules = self.offer.rules
        if self.new_length and self._differs(("extra", *ROWS["extra"])):
            # Multipliers that were changed in the same save are meant for the new length.
            multipliers = ((self.new_length, 2),) if buttons.get("extra") == "last" else rules.multipliers
            rules = replace(rule_changes.with_hands(rules, self.new_length), multipliers=multipliers)
        self.house_rules = replace(rules, saved_as=self.cleaned_data.get("name") or rules.saved_as)
        # Too many players is said beside their names, not blamed on the deal.
        for field, problem in rules.problems(min(self.players, rules.most_players)).items():
            self.add_error(field, problem)

    def _read_boxes(self, covered: list[str]) -> dict[str, Any]:
        """Return the value of each uncovered box that is filled in. Add an error to any that is wrong."""
        typed = {}
        for name, field in BOXES.items():
            if name not in covered and (text := self.cleaned_data.get(name)):
                try:
                    typed[name] = _read_box(field, text)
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
        """Whether any button or box differs from the chosen offer's."""
        return self._differs((*ROWS, *BOXES))

    def _differs(self, names: Iterable[str]) -> bool:
        """Return whether any of these buttons and boxes differs from the chosen offer's."""
        answers = self.offer.answers
        return any((self[name].value() or "").strip() != answers.get(name, "") for name in names)

    @property
    def rows(self) -> dict[str, ButtonRow]:
        """The rows of buttons, by the name of their field."""
        return {
            name: ButtonRow(self[name], self.offer.buttons[name], [self[box] for box in boxes])
            for name, boxes in ROWS.items()
        }

    @property
    def deck_boxes(self) -> list[forms.BoundField]:
        """The fields for the deck and the deal, which are folded away."""
        names = ("decks", "deck_kind", "cards_dealt", "growing_deal", "dealer_takes_extra", "last_turn")
        return [self[name] for name in names]

    @property
    def has_deck_errors(self) -> bool:
        return any(box.errors for box in self.deck_boxes)

    @property
    def summary(self) -> tuple[str, str] | None:
        """The title and outline of the rules that the answers make, unless one of them is at fault."""
        if self.errors.keys() - {"name"}:
            return None
        return rules_title(self.house_rules), rules_outline(self.house_rules)


class SavedRulesForm(HouseRulesForm):
    """A saved set on its own page: a preset, its changes and a name."""

    name = forms.CharField(
        label=gettext_lazy("Name"),
        widget=forms.TextInput({"autocomplete": "off"}),
        error_messages={"required": gettext_lazy("Give these rules a name.")},
    )

    def __init__(self, data: QueryDict | None, rules: HouseRules) -> None:
        super().__init__(data, rules)
        self._stored_name = rules.saved_as
        self.initial = {**self.initial, "name": rules.saved_as and rules_title(rules)}

    def clean_name(self) -> str:
        """Return the name to store. A made-up name is shown translated, and stays as it is if untouched."""
        name = super().clean_name()
        return self._stored_name if name == self.initial["name"] else name


class HandsForm(forms.Form):
    """Changes how many hands a game has."""

    use_required_attribute = False

    hands = forms.CharField(
        label=gettext_lazy(HANDS.label),
        widget=forms.TextInput({"autocomplete": "off", "inputmode": "numeric"}),
        error_messages={"required": lazy(lambda: HANDS.out_of_range, str)()},
    )

    def clean_hands(self) -> int:
        try:
            return int(HANDS.from_text(self.cleaned_data["hands"]))
        except ValueError as error:
            raise forms.ValidationError(str(error)) from None


def _with_other_pressed(typed: Mapping[str, str], posted: Mapping[str, str]) -> dict[str, str]:
    """Return the typed answers, with Other chosen in each row that has a typed box and no other button."""
    rows = [row for row, boxes in ROWS.items() if any(map(typed.get, boxes))]
    return {**typed, **{row: OTHER for row in rows if posted.get(row, OTHER) == OTHER}}


def _form_field(field: RuleField, hint: str) -> forms.CharField:
    """Return the menu or text box for one rule. `hint` is a text box's placeholder."""
    # With autocomplete off, going Back restores no box that belongs to another game's answers.
    attrs = {"autocomplete": "off"}
    widget: forms.Widget
    if isinstance(field, ChoiceRule):
        widget = forms.Select(attrs, [(option.word, _(option.label)) for option in field.options])
    else:
        # A text box: a number box drops what it cannot read, and blocks the form unseen while folded away.
        digits = isinstance(field, NumberRule) and not field.none and field.low >= 0
        keyboard = {"inputmode": "numeric"} if digits else {"autocapitalize": "none", "spellcheck": "false"}
        widget = forms.TextInput({**attrs, "placeholder": hint, **keyboard})
    return forms.CharField(
        label=_(field.label),
        help_text=_(field.advice),
        required=False,
        max_length=MAX_BOX_LENGTH,
        widget=widget,
    )

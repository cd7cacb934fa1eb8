"""What the address of a guide page asks for: rules, a hand, and the cards to count or check."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext as _

from scorekeeper.rules.card_glossary import card_glossary
from scorekeeper.rules.cards import Card, parse_cards, reading_doubt, write_cards
from scorekeeper.rules.house_rules import HouseRules
from scorekeeper.rules.score_parsing import MAX_ENTRY_LENGTH

from .common import FlagField, RawTextField, TextListField
from .hidden_fields import cleaned_data_or_400


class GuideForm(forms.Form):
    """The rules and the hand to show. After an error the page says so, and shows the usual ones."""

    rules = RawTextField()
    hand = RawTextField()

    def __init__(
        self, data: QueryDict, usual: HouseRules, choices: Mapping[str, HouseRules], opening_hand: int = 1
    ) -> None:
        super().__init__(data)
        self.choices, self.opening_hand = choices, opening_hand
        # Cleaning changes these two.
        self.house_rules = usual
        self.rules_query: dict[str, str] = {}

    def clean_rules(self) -> None:
        """Set `house_rules` and `rules_query` to the choice that is named, if one is."""
        name = self.cleaned_data["rules"]
        if name in self.choices:
            self.house_rules, self.rules_query = self.choices[name], {"rules": name}
        elif name and self.choices:  # a game offers none, and ignores the name
            raise forms.ValidationError(
                _("No rules are called “%(name)s”, so these are the usual ones.") % {"name": name[:20]}
            )

    def clean_hand(self) -> int:
        """Return the hand asked for, or else the opening hand."""
        asked = self.cleaned_data["hand"] or str(self.opening_hand)
        if asked not in map(str, range(1, self.house_rules.hands + 1)):
            raise forms.ValidationError(
                _("These rules have no hand “%(asked)s”, so this is hand %(hand)s.")
                % {"asked": asked[:20], "hand": self.opening_hand}
            )
        return int(asked)


class PublicGuideForm(GuideForm):
    """Outside a group there are only presets, so `decks=2` offers each with a second deck."""

    decks = RawTextField()

    def clean_decks(self) -> None:
        """Give `house_rules` a second deck, if that is asked for."""
        if self.cleaned_data["decks"] == "2":
            self.house_rules = replace(self.house_rules, decks=2)
            self.rules_query["decks"] = "2"


@dataclass(frozen=True)
class PickedCards:
    """The cards on the counter or the meld checker. With an `error` there are none, and only their text."""

    text: str = ""
    cards: tuple[Card, ...] = ()
    error: str = ""
    doubt: str = ""  # how words that could mean two things were read


class CardPickerForm(forms.Form):
    """The cards so far and one tap. With no script, each tap arrives as a request."""

    cards = RawTextField()
    add = RawTextField()
    remove = RawTextField()  # a card's index, or "last"
    clear = FlagField()

    def picked_cards(self) -> PickedCards:
        """Return the cards as they are after the tap."""
        data = cleaned_data_or_400(self)
        typed, tapped = ("", "") if data["clear"] else (data["cards"], data["add"])
        text, glossary = f"{typed} {tapped}".strip(), card_glossary()
        try:
            # Read apart, or a typed "a" and a tapped 7 would be one card.
            cards = parse_cards(typed, glossary) + parse_cards(tapped)
        except ValueError as error:
            return PickedCards(text, error=str(error))
        removed = str(len(cards) - 1) if data["remove"] == "last" else data["remove"]
        kept = tuple(card for index, card in enumerate(cards) if str(index) != removed)
        if len(written := write_cards(kept)) > MAX_ENTRY_LENGTH:
            too_many = _("That is too many cards: there is room for %(limit)s characters.")
            return PickedCards(written, error=too_many % {"limit": MAX_ENTRY_LENGTH})
        return PickedCards(written, kept, doubt=reading_doubt(typed, glossary) if kept == cards else "")


class PracticeForm(forms.Form):
    """A step of the practice hand, the cards chosen in it, and the place that was then tapped."""

    step = RawTextField()
    card = TextListField()
    tap = RawTextField()

    def __init__(self, data: QueryDict, steps: int) -> None:
        super().__init__(data)
        self.steps = steps

    def clean_step(self) -> int:
        """Return the step asked for, or the first if there is no such step."""
        asked = self.cleaned_data["step"]
        return int(asked) if asked in map(str, range(1, self.steps + 1)) else 1


class SuitForm(forms.Form):
    """The suit whose cards the meld checker offers."""

    suit = RawTextField()

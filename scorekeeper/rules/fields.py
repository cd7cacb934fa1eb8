"""The table of a rule set's fields, which drives its JSON, its text, its key and its form.

To add a rule, give `HouseRules` an attribute whose default plays as before, and FIELDS a last row.
"""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from .cards import JOKER, RANKS, parse_cards
from .decks import DECKS
from .language import gettext, gettext_noop

MAX_HANDS = 52
MAX_CARD_VALUE = 100
MIN_CARDS_DEALT = 3
MIN_GOING_OUT = -100
MAX_MULTIPLIER = 5
MAX_ENDS_AT = 9999

# Pairs of a hand and how many times it counts, in order, without the hands that count once.
Multipliers = tuple[tuple[int, int], ...]

_VALUE_OUT_OF_RANGE = gettext_noop(
    "A card is worth %(low)s to %(high)s points. A score of 0 means that a player went out."
)


@dataclass(frozen=True)
class RuleField:
    """How one house rule is checked, typed and stored.

    `from_text` and `from_json` raise ValueError with a message for the user. Labels, advice and messages
    are kept in English, and translated where they are shown.
    """

    name: str  # of the attribute, and in JSON
    word: str  # in a spreadsheet's cell
    label: str  # on the form
    advice: str = field(default="", kw_only=True)  # under its box
    none: str = field(default="", kw_only=True)  # the word for having no value, if the rule allows that

    def to_text(self, value: Any) -> str:
        """Return the value as it is written on the form and in a spreadsheet."""
        raise NotImplementedError

    def from_text(self, text: str) -> Any:
        """Return the value that `to_text` would write as `text`."""
        raise NotImplementedError

    def problem(self, value: Any) -> str:
        """Return why the rule cannot have this value, or ""."""
        raise NotImplementedError

    def to_json(self, value: Any) -> Any:
        """Return the value as JSON data."""
        return value

    def from_json(self, stored: Any) -> Any:
        """Return the value that `to_json` would store as `stored`."""
        return self._check(stored)

    def _check(self, value: Any) -> Any:
        """Return the value, or raise ValueError if the rule cannot have it."""
        if problem := self.problem(value):
            raise ValueError(problem)
        return value


@dataclass(frozen=True)
class NumberRule(RuleField):
    """A rule whose value is a whole number from `low` to `high`."""

    low: int
    high: int
    range_message: str  # with places for `low` and `high`

    @property
    def out_of_range(self) -> str:
        """A sentence that says which numbers are allowed."""
        return gettext(self.range_message) % {"low": self.low, "high": self.high}

    def to_text(self, value: int | None) -> str:
        """Return the number's digits or, for None, the rule's word for it, such as "usual"."""
        return self.none if value is None else str(value)

    def from_text(self, text: str) -> Any:
        if self.none and text.strip().lower() == self.none:
            return None
        try:
            number = int(re.sub("[\u2212\u2013]", "-", text))  # a keyboard may give a minus sign or a dash
        except ValueError:
            or_word = gettext("Type a whole number, or “%(word)s”.") % {"word": self.none}
            raise ValueError(or_word if self.none else gettext("Type a whole number.")) from None
        return self._check(number)

    def problem(self, value: Any) -> str:
        if value is None and self.none:
            return ""
        if type(value) is not int:
            return gettext("“%(key)s” must be a whole number.") % {"key": self.name}
        return "" if self.low <= value <= self.high else self.out_of_range

    def from_json(self, stored: Any) -> Any:
        return self._check(int(stored) if isinstance(stored, float) and stored.is_integer() else stored)


@dataclass(frozen=True)
class RuleOption:
    """One value of a `ChoiceRule`, with its word in a spreadsheet and its label on the form."""

    value: object
    word: str
    label: str


@dataclass(frozen=True)
class ChoiceRule(RuleField):
    """A rule with a fixed list of values."""

    options: tuple[RuleOption, ...]

    def to_text(self, value: object) -> str:
        """Return the word of the option that has this value."""
        return next(option.word for option in self.options if option.value == value)

    def from_text(self, text: str) -> Any:
        values = {option.word: option.value for option in self.options}
        return self._check(values.get(text.strip().lower(), text))

    def problem(self, value: Any) -> str:
        # By type too, because True equals 1.
        if any(value == option.value and type(value) is type(option.value) for option in self.options):
            return ""
        text = gettext("“%(rule)s” must be one of these: %(words)s.")
        return text % {"rule": gettext(self.label), "words": ", ".join(each.word for each in self.options)}


@dataclass(frozen=True)
class WildOrderRule(RuleField):
    """The rule that lists each hand's wild rank."""

    def to_text(self, value: tuple[str, ...]) -> str:
        """Return the ranks with spaces between, such as "3 4 5"."""
        return " ".join(value)

    def from_text(self, text: str) -> Any:
        try:
            cards = parse_cards(re.sub(r"(?i)\ba\s", "A, ", text))  # in this list, "a" is always an ace
        except ValueError as error:
            advice = gettext("List the cards, such as 3 4 5 J Q K.")
            raise ValueError(f"{error} {advice}") from None
        if any(card.rank == JOKER for card in cards):
            raise ValueError(gettext("Jokers are always wild. List only cards from A to K."))
        if any(card.suit for card in cards):
            raise ValueError(gettext("A card is wild in every suit. Leave the suits out, as in 3 4 5 J Q K."))
        return self._check(tuple(card.rank for card in cards))

    def problem(self, value: Any) -> str:
        if not isinstance(value, tuple) or any(wild not in RANKS for wild in value):
            return gettext("Each hand’s wild is a card from A to K.")
        return "" if 1 <= len(value) <= MAX_HANDS else HANDS.out_of_range

    def to_json(self, value: tuple[str, ...]) -> list[str]:
        return list(value)

    def from_json(self, stored: Any) -> Any:
        return self._check(tuple(stored) if isinstance(stored, list) else stored)


@dataclass(frozen=True)
class CardValuesRule(RuleField):
    """The rule that gives each rank its points, from ace to king."""

    def to_text(self, value: tuple[int, ...]) -> str:
        """Return the points from ace to king, with spaces between."""
        return " ".join(map(str, value))

    def from_text(self, text: str) -> Any:
        return self._check(tuple(map(CARD_VALUE.from_text, text.split())))

    def problem(self, value: Any) -> str:
        if len(value) != len(RANKS):
            return gettext("Every card from ace to king needs a value.")
        return next(filter(None, map(CARD_VALUE.problem, value)), "")

    def to_json(self, value: tuple[int, ...]) -> dict[str, int]:
        return dict(zip(RANKS, value, strict=True))

    def from_json(self, stored: Any) -> Any:
        listed = [stored[rank] for rank in RANKS if rank in stored] if isinstance(stored, Mapping) else []
        return self._check(tuple(map(CARD_VALUE.from_json, listed)))


@dataclass(frozen=True)
class MultipliersRule(RuleField):
    """The rule that makes some hands count several times."""

    def to_text(self, value: Multipliers) -> str:
        """Return each hand with its multiplier, such as "7x3 13x2", or "none"."""
        return " ".join(f"{hand}x{times}" for hand, times in value) or self.none

    def from_text(self, text: str) -> Any:
        pair = r"(\d{1,3})\s*[x\u00d7*]\s*(\d{1,3})"
        if re.sub(rf"{pair}|[\s,]", "", text.lower()) not in ("", self.none):
            raise ValueError(gettext("Give each hand and its multiplier. For example, 13x2 doubles hand 13."))
        return self._from_pairs([(int(hand), int(times)) for hand, times in re.findall(pair, text.lower())])

    def problem(self, value: Any) -> str:
        if problem := next(filter(None, (MULTIPLIER.problem(times) for _, times in value)), ""):
            return problem
        if len(dict(value)) < len(value):
            return gettext("Give each hand only one multiplier.")
        return "" if all(1 <= hand <= MAX_HANDS for hand, _ in value) else HANDS.out_of_range

    def to_json(self, value: Multipliers) -> dict[str, int]:
        return {str(hand): times for hand, times in value}

    def from_json(self, stored: Any) -> Any:
        if not isinstance(stored, Mapping) or not all(re.fullmatch(r"\d{1,3}", hand) for hand in stored):
            raise ValueError(gettext("“multipliers” must give a multiplier for each hand’s number."))
        return self._from_pairs([(int(hand), MULTIPLIER.from_json(times)) for hand, times in stored.items()])

    def _from_pairs(self, pairs: list[tuple[int, int]]) -> Multipliers:
        """Return checked pairs of a hand and its multiplier, in the one form that equal rules share."""
        return tuple(sorted((hand, times) for hand, times in self._check(pairs) if times != 1))


def _yes_or_no(name: str, word: str, label: str, no: str, yes: str, advice: str = "") -> ChoiceRule:
    """Return a rule that is on or off. `no` and `yes` label the two on the form."""
    options = (RuleOption(False, "no", no), RuleOption(True, "yes", yes))
    return ChoiceRule(name, word, label, options, advice=advice)


CARD_VALUE = NumberRule("values", "", "", 1, MAX_CARD_VALUE, _VALUE_OUT_OF_RANGE)
MULTIPLIER = NumberRule(
    "multipliers", "", "", 1, MAX_MULTIPLIER, gettext_noop("A hand can count %(low)s to %(high)s times.")
)
HANDS = NumberRule(
    "hands",
    "",
    gettext_noop("Number of hands"),
    1,
    MAX_HANDS,
    gettext_noop("A game has %(low)s to %(high)s hands."),
)

# Keys are stored with games and hashed in this order, so rows are never moved or renamed.
FIELDS: tuple[RuleField, ...] = (
    WildOrderRule(
        "wilds",
        "wilds",
        gettext_noop("Wild order"),
        advice=gettext_noop("List one card for each hand. If there are more hands, the list starts again."),
    ),
    CardValuesRule("values", "values", gettext_noop("Points for the other cards")),
    NumberRule(
        "wild_value",
        "wild",
        gettext_noop("Points for a wild"),
        1,
        MAX_CARD_VALUE,
        _VALUE_OUT_OF_RANGE,
        none="usual",
    ),
    NumberRule(
        "joker_value", "joker", gettext_noop("Points for a joker"), 1, MAX_CARD_VALUE, _VALUE_OUT_OF_RANGE
    ),
    NumberRule(
        "cards_dealt",
        "cards",
        gettext_noop("Cards each in hand 1"),
        MIN_CARDS_DEALT,
        200,
        gettext_noop("Deal at least %(low)s cards each, and no more than the deck holds."),
    ),
    ChoiceRule(
        "decks",
        "decks",
        gettext_noop("Decks"),
        (
            RuleOption(1, "1", gettext_noop("One deck")),
            RuleOption(2, "2", gettext_noop("Two decks")),
            RuleOption(3, "3", gettext_noop("Three decks")),
            RuleOption(None, "auto", gettext_noop("More for a bigger table")),
        ),
    ),
    ChoiceRule(
        "deck_kind",
        "pack",
        gettext_noop("Kind of deck"),
        tuple(RuleOption(key, key, deck.label) for key, deck in DECKS.items()),
    ),
    _yes_or_no(
        "growing_deal",
        "growing deal",
        gettext_noop("The deal"),
        gettext_noop("The same in every hand"),
        gettext_noop("Grows with the wild"),
    ),
    _yes_or_no(
        "dealer_takes_extra",
        "extra card",
        gettext_noop("The dealer"),
        gettext_noop("Turns a card up"),
        gettext_noop("Takes an extra card"),
    ),
    _yes_or_no(
        "last_turn",
        "last turn",
        gettext_noop("When someone goes out"),
        gettext_noop("The hand stops"),
        gettext_noop("Others get a last turn"),
    ),
    _yes_or_no(
        "free_wilds",
        "free wilds",
        gettext_noop("Wilds in a meld"),
        gettext_noop("Up to half, not side by side"),
        gettext_noop("As many as you like"),
        advice=gettext_noop(
            "A meld is three or more cards that belong together: a set such as 7-7-7, "
            "or a run such as 4-5-6 in one suit."
        ),
    ),
    NumberRule(
        "going_out",
        "going out",
        gettext_noop("Points for going out"),
        MIN_GOING_OUT,
        0,
        gettext_noop("Going out scores 0 down to %(low)s. To take 10 points off, type -10."),
        advice=gettext_noop("To take 10 points off, type -10."),
    ),
    MultipliersRule(
        "multipliers",
        "multipliers",
        gettext_noop("Multipliers"),
        advice=gettext_noop("For example, 13x2 doubles hand 13."),
        none="none",
    ),
    NumberRule(
        "ends_at",
        "ends at",
        gettext_noop("Ends at"),
        1,
        MAX_ENDS_AT,
        gettext_noop("A game can end at a total of %(low)s to %(high)s."),
        none="never",
        advice=gettext_noop("A total this high ends the game."),
    ),
    _yes_or_no(
        "ace_high",
        "ace high",
        gettext_noop("Ace high"),
        gettext_noop("No, only A-2-3"),
        gettext_noop("Yes, Q-K-A too"),
    ),
)
# Version 1 of the stored rules had these fields, and always states them.
VERSION_1_FIELDS = FIELDS[:6]
VERSION_2_FIELDS = FIELDS[:11]

"""The table of a rule set's fields, which drives its JSON, its text, its key and its form.

To add a rule, give `HouseRules` an attribute whose default plays as before, and FIELDS a last row.
"""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from .cards import JOKER, RANKS, parse_cards
from .decks import DECKS

MAX_HANDS = 52
MAX_CARD_VALUE = 100
MIN_CARDS_DEALT = 3
MIN_GOING_OUT = -100
MAX_MULTIPLIER = 5
MAX_ENDS_AT = 9999

# Pairs of a hand and how many times it counts, in order, without the hands that count once.
Multipliers = tuple[tuple[int, int], ...]

_HANDS_OUT_OF_RANGE = f"A game has 1 to {MAX_HANDS} hands."
_VALUE_OUT_OF_RANGE = f"A card is worth 1 to {MAX_CARD_VALUE} points. 0 would look like going out."


@dataclass(frozen=True)
class RuleField:
    """How one house rule is checked, typed and stored.

    `from_text` and `from_json` raise ValueError with a message for the user.
    """

    name: str  # of the attribute, and in JSON
    word: str  # in a spreadsheet's cell
    label: str  # on the form
    advice: str = field(default="", kw_only=True)  # under its box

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
    out_of_range: str
    none: str = ""  # the word for None, if the rule allows it

    def to_text(self, value: int | None) -> str:
        """Return the number's digits or, for None, the rule's word for it, such as "usual"."""
        return self.none if value is None else str(value)

    def from_text(self, text: str) -> Any:
        if self.none and text.strip().lower() == self.none:
            return None
        try:
            number = int(re.sub("[\u2212\u2013]", "-", text))  # a keyboard may give a minus sign or a dash
        except ValueError:
            raise ValueError(f"Type a whole number{f', or “{self.none}”' if self.none else ''}.") from None
        return self._check(number)

    def problem(self, value: Any) -> str:
        if value is None and self.none:
            return ""
        if type(value) is not int:
            return f"“{self.name}” must be a whole number."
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
        return f"{self.label}: choose {' or '.join(option.word for option in self.options)}."


@dataclass(frozen=True)
class WildOrderRule(RuleField):
    """The rule that lists each hand's wild rank."""

    def to_text(self, value: tuple[str, ...]) -> str:
        """Return the ranks with spaces between, such as "3 4 5"."""
        return " ".join(value)

    def from_text(self, text: str) -> Any:
        try:
            cards = parse_cards(text)
        except ValueError as error:
            raise ValueError(f"{error} List ranks, such as 3 4 5 J Q K.") from None
        if any(card.rank == JOKER for card in cards):
            raise ValueError("Jokers are always wild. List only ranks from A to K.")
        if any(card.suit for card in cards):
            raise ValueError("A rank is wild in every suit. List ranks alone, such as 3 4 5 J Q K.")
        return self._check(tuple(card.rank for card in cards))

    def problem(self, value: Any) -> str:
        if not isinstance(value, tuple) or any(wild not in RANKS for wild in value):
            return "Each hand’s wild is a rank from A to K."
        return "" if 1 <= len(value) <= MAX_HANDS else _HANDS_OUT_OF_RANGE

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
            return "Every rank from ace to king needs a value."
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
        return " ".join(f"{hand}x{times}" for hand, times in value) or "none"

    def from_text(self, text: str) -> Any:
        pair = r"(\d{1,3})\s*[x\u00d7*]\s*(\d{1,3})"
        if re.sub(rf"{pair}|[\s,]", "", text.lower()) not in ("", "none"):
            raise ValueError("Give each hand and its multiplier. For example, 13x2 doubles hand 13.")
        return self._from_pairs([(int(hand), int(times)) for hand, times in re.findall(pair, text.lower())])

    def problem(self, value: Any) -> str:
        if problem := next(filter(None, (MULTIPLIER.problem(times) for _, times in value)), ""):
            return problem
        if len(dict(value)) < len(value):
            return "Give each hand only one multiplier."
        return "" if all(1 <= hand <= MAX_HANDS for hand, _ in value) else _HANDS_OUT_OF_RANGE

    def to_json(self, value: Multipliers) -> dict[str, int]:
        return {str(hand): times for hand, times in value}

    def from_json(self, stored: Any) -> Any:
        if not isinstance(stored, Mapping) or not all(re.fullmatch(r"\d{1,3}", hand) for hand in stored):
            raise ValueError("“multipliers” must give a multiplier for each hand’s number.")
        return self._from_pairs([(int(hand), MULTIPLIER.from_json(times)) for hand, times in stored.items()])

    def _from_pairs(self, pairs: list[tuple[int, int]]) -> Multipliers:
        """Return checked pairs of a hand and its multiplier, in the one form that equal rules share."""
        return tuple(sorted((hand, times) for hand, times in self._check(pairs) if times != 1))


def _yes_or_no(name: str, word: str, label: str, no: str, yes: str) -> ChoiceRule:
    """Return a rule that is on or off. `no` and `yes` label the two on the form."""
    return ChoiceRule(name, word, label, (RuleOption(False, "no", no), RuleOption(True, "yes", yes)))


CARD_VALUE = NumberRule("values", "", "", 1, MAX_CARD_VALUE, _VALUE_OUT_OF_RANGE)
MULTIPLIER = NumberRule(
    "multipliers", "", "", 1, MAX_MULTIPLIER, f"A hand can count 1 to {MAX_MULTIPLIER} times."
)
HANDS = NumberRule("hands", "", "Number of hands", 1, MAX_HANDS, _HANDS_OUT_OF_RANGE)

# Keys are stored with games and hashed in this order, so rows are never moved or renamed.
FIELDS: tuple[RuleField, ...] = (
    WildOrderRule(
        "wilds", "wilds", "Wild order", advice="A rank for each hand. With more hands, it starts again."
    ),
    CardValuesRule("values", "values", "Points for the other cards"),
    NumberRule(
        "wild_value", "wild", "Points for a wild", 1, MAX_CARD_VALUE, _VALUE_OUT_OF_RANGE, none="usual"
    ),
    NumberRule("joker_value", "joker", "Points for a joker", 1, MAX_CARD_VALUE, _VALUE_OUT_OF_RANGE),
    NumberRule(
        "cards_dealt",
        "cards",
        "Cards each in hand 1",
        MIN_CARDS_DEALT,
        200,
        f"Deal at least {MIN_CARDS_DEALT} cards each, enough for a meld, and no more than the deck holds.",
    ),
    ChoiceRule(
        "decks",
        "decks",
        "Decks",
        (
            RuleOption(1, "1", "One deck"),
            RuleOption(2, "2", "Two decks"),
            RuleOption(3, "3", "Three decks"),
            RuleOption(None, "auto", "More for a bigger table"),
        ),
    ),
    ChoiceRule(
        "deck_kind",
        "pack",
        "Kind of deck",
        tuple(RuleOption(key, key, deck.label) for key, deck in DECKS.items()),
    ),
    _yes_or_no("growing_deal", "growing deal", "The deal", "The same in every hand", "Grows with the wild"),
    _yes_or_no("dealer_takes_extra", "extra card", "The dealer", "Turns a card up", "Takes an extra card"),
    _yes_or_no("last_turn", "last turn", "When someone goes out", "The hand stops", "Others get a last turn"),
    _yes_or_no("free_wilds", "free wilds", "Wilds in a meld", "Limited, and kept apart", "Any number"),
    NumberRule(
        "going_out",
        "going out",
        "Points for going out",
        MIN_GOING_OUT,
        0,
        f"Going out scores 0 down to {MIN_GOING_OUT}. To take 10 points off, type -10.",
        advice="To take 10 points off, type -10.",
    ),
    MultipliersRule("multipliers", "multipliers", "Multipliers", advice="For example, 13x2 doubles hand 13."),
    NumberRule(
        "ends_at",
        "ends at",
        "Ends at",
        1,
        MAX_ENDS_AT,
        f"A game can end at a total of 1 to {MAX_ENDS_AT:,}.",
        none="never",
        advice="A total this high ends the game.",
    ),
    _yes_or_no("ace_high", "ace high", "Ace high", "No, only A-2-3", "Yes, Q-K-A too"),
)
# Version 1 of the stored rules had these fields, and always states them.
VERSION_1_FIELDS = FIELDS[:6]
VERSION_2_FIELDS = FIELDS[:11]

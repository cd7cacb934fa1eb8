"""What a table agrees on before the first deal, as one value, and the presets."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from hashlib import sha256
from typing import Any, Self

from .cards import JOKER, RANKS, Card, plural
from .decks import DECKS, Deck
from .fields import (
    FIELDS,
    MAX_HANDS,
    MIN_CARDS_DEALT,
    VERSION_1_FIELDS,
    VERSION_2_FIELDS,
    Multipliers,
    RuleField,
)
from .language import gettext, ngettext

__all__ = ["MAX_HANDS", "MAX_PLAYERS", "MIN_PLAYERS", "PRESETS", "STANDARD", "HouseRules"]

RULES_VERSION = 3
MIN_PLAYERS, MAX_PLAYERS = 2, 8


@dataclass(frozen=True)
class HouseRules:
    """One rule set. The defaults are Kings, and each compared attribute has a row in `fields.FIELDS`."""

    wilds: tuple[str, ...] = RANKS
    values: tuple[int, ...] = (1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 10, 10, 10)  # ace to king
    wild_value: int | None = 20  # None: the wild rank keeps its usual value
    joker_value: int = 20
    cards_dealt: int = 7  # in hand 1
    decks: int | None = 1  # None: by the number of players
    deck_kind: str = "standard"
    growing_deal: bool = False
    dealer_takes_extra: bool = True
    last_turn: bool = False  # the others play once more after someone goes out, so several may score 0
    free_wilds: bool = False  # a meld may hold any number of wilds, anywhere
    going_out: int = 0  # what going out scores: 0 or less
    multipliers: Multipliers = ()  # such as ((13, 2),) when hand 13 counts double
    ends_at: int | None = None  # the game is over once a total has reached this
    ace_high: bool = False  # a run may end in Q-K-A as well as start with A-2-3

    preset: str = field(default="", compare=False)  # what these were made from, if that is known
    saved_as: str = field(default="", compare=False)  # a group's own name for them

    @property
    def hands(self) -> int:
        """How many hands a game has."""
        return len(self.wilds)

    @property
    def deck(self) -> Deck:
        return DECKS[self.deck_kind]

    @property
    def most_players(self) -> int:
        """The largest table allowed. One deck may seat fewer than several do."""
        return self.deck.most_players if self.decks == 1 else MAX_PLAYERS

    @property
    def name(self) -> str:
        """The group's name for these rules, or the equal preset's, or one such as "Benny with changes".

        It is stored and compared, and so is never translated. Readers see `descriptions.rules_title`.
        """
        changed = f"{self.preset} with changes" if self.preset else "House rules"
        return self.saved_as or self.same_preset or changed

    @property
    def same_preset(self) -> str:
        """The name of the preset that these rules are, as it is now or as games have stored it, or ""."""
        earlier = [(name, rules) for name, rules in _STORED_PRESETS.items() if self.preset in (name, "")]
        return next((name for name, rules in (*PRESETS.items(), *earlier) if rules == self), "")

    def wild(self, hand: int) -> str:
        """Return the rank that is wild in that hand. Raise ValueError if the game has no such hand."""
        return self.wilds[self._index(hand)]

    def dealt(self, hand: int) -> int:
        """Return how many cards each player is dealt in that hand. Nobody is left with more."""
        return self.deals[self._index(hand)]

    @cached_property
    def deals(self) -> tuple[int, ...]:
        """How many cards each player is dealt, hand by hand."""
        if self.deal_follows_wild:
            return tuple(self.cards_dealt + step for step in self._wild_steps)
        return tuple(self.cards_dealt + at * self.growing_deal for at in range(self.hands))

    @property
    def deal_follows_wild(self) -> bool:
        """Whether a growing deal goes up and down with the wild.

        It grows by a card each hand instead if the wild never changes, if a rank among the wilds is
        skipped, or if following would leave too few cards for a meld.
        """
        steps = set(self._wild_steps)
        is_row = 1 < len(steps) == max(steps) - min(steps) + 1
        return self.growing_deal and is_row and self.cards_dealt + min(steps) >= MIN_CARDS_DEALT

    @property
    def _wild_steps(self) -> list[int]:
        """How many ranks each hand's wild is above that of hand 1."""
        return [RANKS.index(wild) - RANKS.index(self.wilds[0]) for wild in self.wilds]

    def multiplier(self, hand: int) -> int:
        """Return how many times that hand counts."""
        return dict(self.multipliers).get(hand, 1)

    def _index(self, hand: int) -> int:
        """Return the hand's number counted from 0. Raise ValueError if the game has no such hand."""
        if not 1 <= hand <= self.hands:
            raise ValueError(f"There is no hand {hand}: a game has {self.hands}.")
        return hand - 1

    def card_values(self, hand: int) -> dict[str, int]:
        """Return the points in that hand for each rank in the deck, the joker last."""
        return {rank: points for rank, points in self._all_values(hand).items() if self.deck.copies(rank)}

    def _all_values(self, hand: int) -> dict[str, int]:
        values = dict(zip(RANKS, self.values, strict=True)) | {JOKER: self.joker_value}
        wild = self.wild(hand)
        return values | {wild: self.wild_value or values[wild]}

    def points(self, cards: Iterable[Card], hand: int) -> int:
        """Return what the cards count in that hand. Raises ValueError for one that the deck lacks."""
        values, held = self._all_values(hand), tuple(cards)
        if missing := next(filter(None, map(self.deck.lacks, held)), ""):
            raise ValueError(missing)
        return sum(values[card.rank] for card in held)

    def decks_for(self, players: int = MAX_PLAYERS) -> int:
        """Return how many decks a table of that size plays with."""
        return self.decks or (1 if players <= 2 else 2 if players <= 5 else 3)

    def copies(self, rank: str, players: int = MAX_PLAYERS) -> int:
        """Return how many cards of that rank are in play at a table of that size."""
        return self.decks_for(players) * self.deck.copies(rank)

    def problems(self, players: int = MIN_PLAYERS) -> dict[str, str]:
        """Return why these rules cannot be played, by field. It is empty when they can."""
        found = {each.name: each.problem(getattr(self, each.name)) for each in FIELDS}
        if not any(found.values()):
            if absent := next((wild for wild in self.wilds if wild not in self.deck.ranks), ""):
                found["wilds"] = gettext("This deck has no %(cards)s to be wild.") % {"cards": plural(absent)}
            found["cards_dealt"] = self._deal_problem(players)
            if beyond := [hand for hand, _ in self.multipliers if hand > self.hands]:
                found["multipliers"] = gettext("There is no hand %(hand)s: the last is hand %(last)s.") % {
                    "hand": beyond[0],
                    "last": self.hands,
                }
        return {name: problem for name, problem in found.items() if problem}

    def _deal_problem(self, players: int) -> str:
        """Return why the decks cannot supply the largest deal to that many players, or ""."""
        decks, needed = self.decks_for(players), max(self.deals)
        # Keep back the dealer's extra card, or the one turned up, and one to draw.
        most = (decks * self.deck.size - 2) // players
        if needed <= most:
            return ""
        supply = ngettext(
            "One deck can deal %(players)s players at most %(most)s cards each.",
            "%(decks)s decks can deal %(players)s players at most %(most)s cards each.",
            decks,
        )
        need = gettext("Hand %(hand)s needs %(needed)s.")
        remedy = gettext("Deal fewer, or add a deck.") if decks < 3 else gettext("Deal fewer.")
        hand = self.deals.index(needed) + 1
        values = {"decks": decks, "players": players, "most": most, "hand": hand, "needed": needed}
        return " ".join(sentence % values for sentence in (supply, need, remedy))

    @property
    def stated_fields(self) -> list[RuleField]:
        """The fields that are written out: version 1's, and any later one that differs from its default.

        A new field therefore changes neither the key nor the JSON of rules that do not use it.
        """
        return [
            each
            for each in FIELDS
            if each in VERSION_1_FIELDS or getattr(self, each.name) != getattr(STANDARD, each.name)
        ]

    @property
    def key(self) -> str:
        """A hash that is equal for rules that differ at most in what makes a meld, and so pool records.

        It is stored with each game, so it must not change.
        """
        # Of the presets, only the two with a last turn have free wilds in the keys that games hold.
        rules = replace(self, free_wilds=self.last_turn, ace_high=False)
        parts = tuple(
            getattr(rules, each.name) if each in VERSION_1_FIELDS else (each.name, getattr(rules, each.name))
            for each in rules.stated_fields
        )
        return sha256(repr(parts).encode()).hexdigest()[:16]

    @property
    def version(self) -> int:
        """The oldest version of the stored rules that can express these."""
        stated = self.stated_fields
        if any(each not in VERSION_2_FIELDS for each in stated):
            return 3
        fits_first = (
            len(stated) == len(VERSION_1_FIELDS) and self.wild_value is not None and self.decks in (1, 2)
        )
        return 1 if fits_first else 2

    def to_dict(self) -> dict[str, Any]:
        """Return the rules as JSON data, marked with the oldest version that can express them."""
        stated = {each.name: each.to_json(getattr(self, each.name)) for each in self.stated_fields}
        return {"version": self.version, **stated}

    @classmethod
    def from_dict(cls, stored: Mapping[str, Any], preset: str = "", saved_as: str = "") -> Self:
        """Read any version of `to_dict`. Raises ValueError with a message for the user."""
        version = stored.get("version")
        if type(version) is not int or version < 1:
            raise ValueError(gettext("These house rules do not say which version they are."))
        if version > RULES_VERSION:
            raise ValueError(gettext("These house rules come from a newer release of Kings."))
        if missing := next((each.name for each in VERSION_1_FIELDS if each.name not in stored), ""):
            raise ValueError(gettext("“%(key)s” is missing.") % {"key": missing})
        values = {each.name: each.from_json(stored[each.name]) for each in FIELDS if each.name in stored}
        return cls(**values, preset=preset, saved_as=saved_as)

    def to_text(self) -> str:
        """Spell the rules out on one line, for a spreadsheet's cell."""
        text = "; ".join(
            f"{each.word} {each.to_text(getattr(self, each.name))}" for each in self.stated_fields
        )
        return text[0].upper() + text[1:]

    @classmethod
    def from_text(cls, text: str) -> Self:
        """Read what `to_text` wrote, in any letter case. Raises ValueError."""
        values = {}
        for part in " ".join(text.lower().split()).split("; "):
            each = next((each for each in FIELDS if part.startswith(f"{each.word} ")), None)
            if each is None:
                raise ValueError(gettext("“%(text)s” is not a house rule.") % {"text": part[:20]})
            values[each.name] = each.from_text(part.removeprefix(each.word))
        if missing := next((each.word for each in VERSION_1_FIELDS if each.name not in values), ""):
            raise ValueError(gettext("These house rules do not give “%(key)s”.") % {"key": missing})
        return cls(**values)


_GROWING_DEAL_GAME = HouseRules(
    wilds=RANKS[2:],
    cards_dealt=3,
    growing_deal=True,
    dealer_takes_extra=False,
    last_turn=True,
    free_wilds=True,
)
# Older games hold these two with the melds of Kings.
_STORED_PRESETS = {
    "Crazy Rummy": HouseRules(wild_value=25, joker_value=25),
    "Benny": HouseRules(wilds=(*RANKS, "A"), values=(14, *range(2, 14)), wild_value=15, joker_value=15),
}
_PRESETS = {
    "Kings": HouseRules(),
    "Countdown": HouseRules(wilds=RANKS[::-1]),
    "Quick": HouseRules(wilds=RANKS[:7]),
    "Crazy Rummy": replace(_STORED_PRESETS["Crazy Rummy"], free_wilds=True),
    "Benny": replace(_STORED_PRESETS["Benny"], free_wilds=True, ace_high=True),
    "Five Crowns": replace(
        _GROWING_DEAL_GAME, deck_kind="five suits", values=tuple(range(1, 14)), joker_value=50
    ),
    "Three Thirteen": replace(_GROWING_DEAL_GAME, deck_kind="no jokers", decks=None, wild_value=None),
}
PRESETS = {name: replace(rules, preset=name) for name, rules in _PRESETS.items()}
STANDARD = PRESETS["Kings"]
OPTIONS_OF_KINGS = ("Countdown", "Quick")  # presets that screens show under Kings, not beside it

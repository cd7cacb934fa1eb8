"""What a table agrees on before the first deal."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from hashlib import sha256
from typing import Any, Self

from .cards import DECK_SIZE, JOKER, JOKERS_PER_DECK, RANKS, SUITS, Card

RULES_VERSION = 1
MIN_PLAYERS, MAX_PLAYERS = 2, 6
MAX_HANDS = 52
MAX_CARD_VALUE = 100
MIN_CARDS_DEALT = 3


@dataclass(frozen=True)
class HouseRules:
    wilds: tuple[str, ...] = RANKS
    values: tuple[int, ...] = (1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 10, 10, 10)  # ace to king
    wild_value: int = 20
    joker_value: int = 20
    cards_dealt: int = 7
    decks: int = 1

    @property
    def hands(self) -> int:
        return len(self.wilds)

    @property
    def name(self) -> str:
        return next((name for name, rules in PRESETS.items() if rules == self), "Custom")

    @property
    def key(self) -> str:
        """Equal for equal rules. Stored with each game, so its recipe must not change."""
        parts = (self.wilds, self.values, self.wild_value, self.joker_value, self.cards_dealt, self.decks)
        return sha256(repr(parts).encode()).hexdigest()[:16]

    def wild(self, hand: int) -> str:
        if not 1 <= hand <= self.hands:
            raise ValueError(f"There is no hand {hand}: a game has {self.hands}.")
        return self.wilds[hand - 1]

    def card_values(self, hand: int) -> dict[str, int]:
        """Points by rank in this hand, the joker last."""
        usual = dict(zip(RANKS, self.values, strict=True))
        return usual | {self.wild(hand): self.wild_value, JOKER: self.joker_value}

    def points(self, cards: Iterable[Card], hand: int) -> int:
        values = self.card_values(hand)
        return sum(values[card.rank] for card in cards)

    def copies(self, rank: str) -> int:
        return self.decks * (JOKERS_PER_DECK if rank == JOKER else len(SUITS))

    def problems(self, players: int = MIN_PLAYERS) -> dict[str, str]:
        """Why these rules cannot be played, by field. Empty when they can."""
        found = {}
        if not 1 <= self.hands <= MAX_HANDS:
            found["wilds"] = f"A game has 1 to {MAX_HANDS} hands."
        elif any(wild not in RANKS for wild in self.wilds):
            found["wilds"] = "Each hand’s wild is a rank from A to K."
        worth = {"values": self.values, "wild_value": [self.wild_value], "joker_value": [self.joker_value]}
        for field, values in worth.items():
            if not all(1 <= value <= MAX_CARD_VALUE for value in values):
                found[field] = f"A card is worth 1 to {MAX_CARD_VALUE} points. 0 would look like going out."
        if len(self.values) != len(RANKS):
            found["values"] = "Every rank from ace to king needs a value."
        if self.decks not in (1, 2):
            found["decks"] = "Play with one deck or two."
        elif problem := self._deal_problem(players):
            found["cards_dealt"] = problem
        return found

    def _deal_problem(self, players: int) -> str:
        # Keep back the dealer's extra card and one to draw.
        most = (self.decks * DECK_SIZE - 2) // players
        if self.cards_dealt < MIN_CARDS_DEALT:
            return f"Deal at least {MIN_CARDS_DEALT} cards each, enough for a meld."
        if self.cards_dealt > most:
            decks = "One deck" if self.decks == 1 else "Two decks"
            return f"{decks} can deal {players} players at most {most} cards each, not {self.cards_dealt}."
        return ""

    def to_dict(self) -> dict[str, Any]:
        return {
            "version": RULES_VERSION,
            "wilds": list(self.wilds),
            "values": dict(zip(RANKS, self.values, strict=True)),
            "wild_value": self.wild_value,
            "joker_value": self.joker_value,
            "cards_dealt": self.cards_dealt,
            "decks": self.decks,
        }

    @classmethod
    def from_dict(cls, stored: Mapping[str, Any]) -> Self:
        """Trusts the shape: check anything read from outside first, and ask `problems` afterwards."""
        if stored["version"] != RULES_VERSION:
            raise ValueError("These house rules come from a newer release of Kings.")
        return cls(
            wilds=tuple(stored["wilds"]),
            values=tuple(stored["values"][rank] for rank in RANKS),
            wild_value=stored["wild_value"],
            joker_value=stored["joker_value"],
            cards_dealt=stored["cards_dealt"],
            decks=stored["decks"],
        )


STANDARD = HouseRules()
PRESETS = {
    "Kings": STANDARD,
    "Countdown": replace(STANDARD, wilds=RANKS[::-1]),
    "Quick": replace(STANDARD, wilds=RANKS[:7]),
    "Crazy Rummy": replace(STANDARD, wild_value=25, joker_value=25),
    "Benny": replace(
        STANDARD, wilds=(*RANKS, "A"), values=(14, *range(2, 14)), wild_value=15, joker_value=15
    ),
}

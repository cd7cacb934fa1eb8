"""The kinds of deck that a game can be played with."""

from dataclasses import dataclass

from .cards import JOKER, RANKS, Card, plural, suit_name
from .language import gettext, gettext_noop


@dataclass(frozen=True)
class Deck:
    """One kind of deck. The defaults are 52 cards and two jokers."""

    label: str  # in English, to be translated where it is shown
    ranks: tuple[str, ...] = RANKS
    suits: tuple[str, ...] = ("C", "D", "H", "S")
    repeats: int = 1  # how often it holds each card
    jokers: int = 2
    most_players: int = 6  # that one such deck serves

    @property
    def size(self) -> int:
        """How many cards one deck has, with its jokers."""
        return len(self.ranks) * len(self.suits) * self.repeats + self.jokers

    def copies(self, rank: str) -> int:
        """Return how many cards of that rank the deck holds, in all suits."""
        return self.jokers if rank == JOKER else len(self.suits) * self.repeats * (rank in self.ranks)

    def lacks(self, card: Card) -> str:
        """Return a sentence saying that the deck has no such card, or "" if it has."""
        if not self.copies(card.rank):
            return gettext("This game has no %(cards)s.") % {"cards": plural(card.rank)}
        if card.suit and card.suit not in self.suits:
            return gettext("This game has no %(suit)s.") % {"suit": suit_name(card.suit)}
        return ""


# The keys are stored with games.
DECKS = {
    "standard": Deck(gettext_noop("52 cards and two jokers")),
    "no jokers": Deck(gettext_noop("52 cards, no jokers"), jokers=0),
    "five suits": Deck(
        gettext_noop("116 cards in five suits"),
        RANKS[2:],
        ("C", "D", "H", "S", "*"),
        repeats=2,
        jokers=6,
        most_players=7,
    ),
}

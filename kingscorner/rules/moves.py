"""What one player can see, and the moves that are open to them."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from types import MappingProxyType
from typing import Any, NamedTuple

from .cards import KING, Card, Cards, parse_cards
from .language import gettext_noop

SIDES = ("N", "E", "S", "W")
CORNERS = ("NE", "SE", "SW", "NW")
PILES = SIDES + CORNERS

Piles = Mapping[str, Cards]


class IllegalMove(ValueError):
    """Raised for something that the rules do not allow now. The message is for the player, in English."""


class Move(NamedTuple):
    """A card played, or a side pile moved, onto a pile. It is written like "10H>N" or "N>NE"."""

    source: Card | str  # a card in the hand, or the name of a pile
    target: str

    def __str__(self) -> str:
        return f"{self.source}>{self.target}"

    @staticmethod
    def parse(text: str) -> "Move":
        """Return the move written like "10H>N" or "N>NE". Raise ValueError for anything else."""
        source, _, target = text.partition(">")
        if target not in PILES:
            raise ValueError(f"{text!r} is not a move: write it like 10H>N or N>NE.")
        return Move(source if source in PILES else Card.parse(source), target)


def takes_card(name: str, pile: Cards, card: Card) -> bool:
    """Return whether `card` may be played from a hand onto `pile`, which lies at `name`."""
    return card.fits(pile[-1]) if pile else name in SIDES or card.rank == KING


def takes_pile(name: str, pile: Cards, bottom: Card) -> bool:
    """Return whether a side pile that starts with `bottom` may move onto `pile`, which lies at `name`."""
    return bottom.fits(pile[-1]) if pile else name in CORNERS and bottom.rank == KING


@dataclass(frozen=True, slots=True)
class View:
    """What the player to move may know: their hand, the piles, and only counts of the other cards."""

    hand: Cards
    piles: Piles  # bottom card first
    stock: int
    others: tuple[int, ...]  # the opponents' hand sizes, from the next player on
    target: int | None = None
    totals: tuple[int, ...] = ()  # in a points game: this player's, then the others' in the same order

    @staticmethod
    def from_dict(position: Mapping[str, Any]) -> "View":
        """Return the view of a position written with cards' names. Raise ValueError if a card repeats."""
        hand = parse_cards(position["hand"])
        piles = {name: parse_cards(position["piles"].get(name, ())) for name in PILES}
        seen = sum(piles.values(), hand)
        if repeated := sorted({str(card) for card in seen if seen.count(card) > 1}):
            raise ValueError(f"The position holds {', '.join(repeated)} more than once.")
        others = tuple(position["others"])
        target, totals = position.get("target"), tuple(position.get("totals", ()))
        return View(hand, MappingProxyType(piles), position["stock"], others, target, totals)

    def allows(self, move: Move) -> bool:
        source, target = move
        if not self.hand:
            return False
        if isinstance(source, Card):
            return source in self.hand and takes_card(target, self.piles[target], source)
        pile = self.piles[source]
        return source in SIDES and bool(pile) and takes_pile(target, self.piles[target], pile[0])

    def cards_moved(self, move: Move) -> Cards:
        """Return the one card, or the whole pile, that the move carries."""
        return (move.source,) if isinstance(move.source, Card) else self.piles[move.source]

    def after(self, move: Move) -> "View":
        """Return the view after a move. Raise IllegalMove if it is not allowed."""
        if not self.allows(move):
            raise IllegalMove(gettext_noop("That move is not allowed."))
        piles = {**self.piles, move.target: self.piles[move.target] + self.cards_moved(move)}
        if isinstance(move.source, str):
            piles[move.source] = ()
        hand = tuple(card for card in self.hand if card != move.source)
        return View(hand, MappingProxyType(piles), self.stock, self.others, self.target, self.totals)


def card_moves(view: View, card: Card) -> Iterator[Move]:
    """Yield a move to each pile that takes this card."""
    return (Move(card, name) for name, pile in view.piles.items() if takes_card(name, pile, card))


def pile_moves(view: View) -> Iterator[Move]:
    """Yield every legal move of a side pile onto another pile."""
    for side in SIDES:
        if view.hand and (moving := view.piles[side]):
            yield from (
                Move(side, name) for name, pile in view.piles.items() if takes_pile(name, pile, moving[0])
            )


def legal_moves(view: View) -> list[Move]:
    """Return every move open to the player, in the order of their notation."""
    from_hand = (move for card in view.hand for move in card_moves(view, card))
    return sorted([*from_hand, *pile_moves(view)], key=str)

"""A position as a few integers, which is what makes searching a turn cheap.

Suits matter only by colour, so there are 26 kinds of card, two of each. They form two ladders: red king,
black queen, red jack... and black king, red queen, black jack... A set of cards is one bit per kind, kings
lowest, so that a card fits on the bit below it. Second copies sit in the same pattern, `SECOND` bits up.

Once every possible pile move has been made, the set of cards on the table settles everything else: a card
with nothing to rest on is the bottom of a side pile, and a card with nothing on it is the top of a pile.
"""

from collections.abc import Iterable, Iterator

from kingscorner.rules import SIDES, Card, Move, View
from kingscorner.rules.cards import KING
from kingscorner.rules.moves import card_moves, pile_moves

LADDER = KING + 1  # a spare bit keeps one ladder's ace away from the next one's king
SECOND = 2 * LADDER
KINDS = ((1 << KING) - 1) * (1 | 1 << LADDER)
BOTH = 1 | 1 << SECOND  # kinds * BOTH is both copies of those kinds
EVERY_CARD = KINDS * BOTH
KINGS = (1 | 1 << LADDER) * BOTH

Plan = tuple[int, ...]  # the kinds to play, in order


def kind_of(card: Card) -> int:
    return 1 << (card.rank + card.red) % 2 * LADDER + KING - card.rank


def add(cards: int, kind: int) -> int:
    return cards | (kind << SECOND if cards & kind else kind)


def read(view: View) -> tuple[int, int]:
    """The cards on the table, and those together with the hand."""
    table = _add_all(0, (card for pile in view.piles.values() for card in pile))
    return table, _add_all(table, view.hand)


def kinds(cards: int) -> int:
    return (cards | cards >> SECOND) & KINDS


def each(bits: int) -> Iterator[int]:
    while bits:
        yield bits & -bits
        bits &= bits - 1


def wanted(table: int) -> int:
    """The cards that would fit on a pile or start a corner."""
    return (table << 1 | KINGS) & ~table & EVERY_CARD


def bottoms(table: int) -> int:
    """The cards that need a side to stand on."""
    return table & ~(table << 1 | KINGS)


def empty_sides(table: int) -> int:
    return len(SIDES) - bottoms(table).bit_count()


def buildable(table: int, cards: int) -> int:
    """Those of `cards` that can be built on the table, each on the last, with no empty side."""
    return cards & ~(cards + (wanted(table) & cards))  # the carry runs down each unbroken ladder


def spell_out(view: View, plan: Plan) -> list[Move]:
    """The moves that carry out a plan, with every pile move made as soon as it is possible."""
    turn: list[Move] = []
    waiting = list(reversed(plan))
    while (move := next(pile_moves(view), None)) or waiting:
        turn.append(move or _place(view, waiting.pop()))
        view = view.after(turn[-1])
    return turn


def _place(view: View, kind: int) -> Move:
    card = next(card for card in view.hand if kind_of(card) == kind)
    return min(card_moves(view, card), key=lambda move: move.target in SIDES and not view.piles[move.target])


def _add_all(bits: int, cards: Iterable[Card]) -> int:
    for card in cards:
        bits = add(bits, kind_of(card))
    return bits

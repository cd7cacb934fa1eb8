"""A position as a few integers, which is what makes searching a turn cheap.

Suits matter only by colour, so there are 26 kinds of card, two of each. They form two ladders: red king,
black queen, red jack... and black king, red queen, black jack... A set of cards is one bit per kind, kings
lowest, so that a card fits on the bit below it. Second copies sit in the same pattern, `SECOND` bits up.

Once every possible pile move has been made, the set of cards on the table settles everything else: a card
with nothing to rest on is the bottom of a side pile, and a card with nothing on it is the top of a pile.

Throughout the players, `table` is the set of cards on the table, and `known` is that set with the hand.
"""

from collections.abc import Iterable, Iterator

from kingscorner.rules import SIDES, Card, Move, View
from kingscorner.rules.cards import KING, KING_PENALTY
from kingscorner.rules.moves import card_moves, pile_moves

LADDER = KING + 1  # a spare bit keeps one ladder's ace away from the next one's king
SECOND = 2 * LADDER
KINDS = ((1 << KING) - 1) * (1 | 1 << LADDER)
BOTH = 1 | 1 << SECOND  # kinds * BOTH is both copies of those kinds
EVERY_CARD = KINDS * BOTH
KINGS = (1 | 1 << LADDER) * BOTH

CardBits = int  # a set of cards, a bit for each
KindBits = int  # one kind or several, with no second copies
Plan = tuple[KindBits, ...]  # the kinds to play, in order


def kind_of(card: Card) -> KindBits:
    """Return the bit that stands for this card's rank and colour."""
    return 1 << (card.rank + card.red) % 2 * LADDER + KING - card.rank


def add_card(cards: CardBits, kind: KindBits) -> CardBits:
    """Return the set with one more card of this kind."""
    return cards | (kind << SECOND if cards & kind else kind)


def card_bits(view: View) -> tuple[CardBits, CardBits]:
    """Return two sets as bits: the cards on the table, and those together with the hand."""
    table = _add_cards(0, (card for pile in view.piles.values() for card in pile))
    return table, _add_cards(table, view.hand)


def kinds(cards: CardBits) -> KindBits:
    """Return the kinds in a set of cards, with both copies of a kind as one bit."""
    return (cards | cards >> SECOND) & KINDS


def each_bit(bits: int) -> Iterator[int]:
    """Yield each bit that is set, lowest first."""
    while bits:
        yield bits & -bits
        bits &= bits - 1


def penalty_of(cards: CardBits) -> int:
    """Return the points for holding these cards when a hand ends."""
    return cards.bit_count() + (KING_PENALTY - 1) * (cards & KINGS).bit_count()


def playable_cards(table: CardBits) -> CardBits:
    """Return the cards that would fit on a pile or start a corner."""
    return (table << 1 | KINGS) & ~table & EVERY_CARD


def side_bottoms(table: CardBits) -> CardBits:
    """Return the cards on the table that rest on no other and are not kings, so each takes up a side."""
    return table & ~(table << 1 | KINGS)


def empty_sides(table: CardBits) -> int:
    """Return how many sides these cards leave empty, or a negative number if they need more than four."""
    return len(SIDES) - side_bottoms(table).bit_count()


def buildable_cards(table: CardBits, cards: CardBits) -> CardBits:
    """Return those of `cards` that can be built on the table, each on the last, using no empty side."""
    return cards & ~(cards + (playable_cards(table) & cards))  # the carry runs down each unbroken ladder


def plan_moves(view: View, plan: Plan) -> list[Move]:
    """Return the moves that carry out a plan, with every pile move made as soon as it is possible."""
    turn: list[Move] = []
    waiting = list(reversed(plan))
    while (move := next(pile_moves(view), None)) or waiting:
        turn.append(move or _move_for_kind(view, waiting.pop()))
        view = view.after(turn[-1])
    return turn


def _move_for_kind(view: View, kind: KindBits) -> Move:
    """Return a move that plays a held card of this kind, on an empty side only if nothing else takes it."""
    card = next(card for card in view.hand if kind_of(card) == kind)
    return min(card_moves(view, card), key=lambda move: move.target in SIDES and not view.piles[move.target])


def _add_cards(bits: CardBits, cards: Iterable[Card]) -> CardBits:
    """Return the set `bits` with these cards added."""
    for card in cards:
        bits = add_card(bits, kind_of(card))
    return bits

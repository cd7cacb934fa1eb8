"""Expert, the level that goes out when it can, and otherwise holds cards back.

A card is drawn whether or not any is played, while each card played gives the others somewhere to build.
So Expert searches the ways to end its turn, and leaves the table that it rates worst for them. In a
points game it also weighs what the cards that it keeps would cost if the hand were lost.
"""

from collections.abc import Callable, Iterator, Mapping
from random import Random

from kingscorner.rules import Move, View
from kingscorner.rules.moves import pile_moves

from .ladders import (
    CardBits,
    KindBits,
    Plan,
    add_card,
    card_bits,
    each_bit,
    empty_sides,
    kinds,
    plan_moves,
    playable_cards,
)
from .points import make_points_rater
from .rating import TUNED, Weights, make_rater, style_for
from .smart import plan_to_go_out

# These bound the work in a turn, so the same view gets the same answer on any machine.
BEAM_WIDTH = 3
MOST_CARDS = 10


def expert(view: View, rng: Random, styles: Mapping[str, Weights] = TUNED) -> list[Move]:
    """Return a turn that goes out, or else the one that helps the others least. Tuning gives `styles`."""
    table, known = card_bits(view)
    rate = choose_rater(view, table, known, styles)
    return plan_moves(view, plan_to_go_out(table, known) or best_plan(view, table, known, rate))


def choose_rater(
    view: View, start: CardBits, known: CardBits, styles: Mapping[str, Weights] = TUNED
) -> Callable[[CardBits], float]:
    """Return the function that rates tables in this kind of game."""
    make = make_points_rater if view.target else make_rater
    return make(view, start, known, styles[style_for(view)])


def best_plan(view: View, table: CardBits, known: CardBits, rate: Callable[[CardBits], float]) -> Plan:
    """Return the plan that ends on the table with the highest rating."""
    endings = list(_rated_plans(table, known, rate))
    must_play = not view.stock and not any(pile_moves(view))
    _, plan = max(endings[1:] if must_play and endings[1:] else endings)
    return plan


def _rated_plans(
    start: CardBits, known: CardBits, rate: Callable[[CardBits], float]
) -> Iterator[tuple[float, Plan]]:
    """Yield the empty plan and then the best found of each length, with their ratings, by a beam search.

    `start` is the cards on the table, and `known` is those together with the hand.
    """
    beam: dict[CardBits, Plan] = {start: ()}
    yield rate(start), ()
    for _ in range(MOST_CARDS):
        plans = {
            add_card(table, kind): (*plan, kind)
            for table, plan in beam.items()
            for kind in each_bit(_playable_kinds(table, known))
        }
        ranked = sorted(((rate(table), table) for table in plans), reverse=True)
        yield from ((rating, plans[table]) for rating, table in ranked[:1])
        # An empty side rates badly until it is filled, so such tables have places of their own in the beam.
        with_empty_side = [table for _, table in ranked if empty_sides(table)]
        full = [table for _, table in ranked if table not in with_empty_side]
        beam = {table: plans[table] for table in with_empty_side[:BEAM_WIDTH] + full[:BEAM_WIDTH]}


def _playable_kinds(table: CardBits, known: CardBits) -> KindBits:
    """Return the kinds of card in the hand that could be played next."""
    held = kinds(known & ~table)
    return held if empty_sides(table) else held & kinds(playable_cards(table))

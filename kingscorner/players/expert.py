"""Goes out when it can, and otherwise holds cards back.

A card is drawn whether or not any is played, while each card played gives the others somewhere to build.
So Expert searches the ways to end its turn, and leaves the table that it rates worst for them.
"""

from collections.abc import Callable, Iterator, Mapping
from random import Random

from kingscorner.rules import Move, View
from kingscorner.rules.moves import pile_moves

from .ladders import Plan, add, each, empty_sides, kinds, read, spell_out, wanted
from .rating import TUNED, Weights, rater, style_for
from .smart import plan_to_go_out

# These bound the work in a turn, so the same view gets the same answer on any machine.
BEAM_WIDTH = 3
MOST_CARDS = 10


def expert(view: View, rng: Random, styles: Mapping[str, Weights] = TUNED) -> list[Move]:
    table, known = read(view)
    rate = rater(view, table, known, styles[style_for(view)])
    return spell_out(view, plan_to_go_out(table, known) or best_plan(view, table, known, rate))


def best_plan(view: View, table: int, known: int, rate: Callable[[int], float]) -> Plan:
    """Return the plan that ends on the table with the highest rating."""
    endings = list(_endings(table, known, rate))
    must_play = not view.stock and not any(pile_moves(view))
    _, plan = max(endings[1:] if must_play and endings[1:] else endings)
    return plan


def _endings(start: int, known: int, rate: Callable[[int], float]) -> Iterator[tuple[float, Plan]]:
    """Rated plans, found by a beam search one card at a time. The empty plan comes first."""
    beam: dict[int, Plan] = {start: ()}
    yield rate(start), ()
    for _ in range(MOST_CARDS):
        plans = {
            add(table, kind): (*plan, kind)
            for table, plan in beam.items()
            for kind in each(_playable(table, known))
        }
        ranked = sorted(((rate(table), table) for table in plans), reverse=True)
        yield from ((rating, plans[table]) for rating, table in ranked[:1])
        # An empty side rates badly until it is filled, so such tables have places of their own in the beam.
        roomy = [table for _, table in ranked if empty_sides(table)]
        full = [table for _, table in ranked if table not in roomy]
        beam = {table: plans[table] for table in roomy[:BEAM_WIDTH] + full[:BEAM_WIDTH]}


def _playable(table: int, known: int) -> int:
    held = kinds(known & ~table)
    return held if empty_sides(table) else held & kinds(wanted(table))

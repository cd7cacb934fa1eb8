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
from .smart import longest_plans

# These bound the work in a turn, so the same view gets the same answer on any machine.
BEAM_WIDTH = 3
MOST_CARDS = 10


def expert(view: View, rng: Random, styles: Mapping[str, Weights] = TUNED) -> list[Move]:
    table, known = read(view)
    if empty_sides(known) >= 0:  # or else the hand has more runs than there are sides
        longest = longest_plans(table, known)[0]
        if len(longest) == len(view.hand):
            return spell_out(view, longest)
    endings = list(_endings(table, known, rater(view, table, known, styles[style_for(view)])))
    must_play = not view.stock and not any(pile_moves(view))
    _, plan = max(endings[1:] if must_play and endings[1:] else endings)
    return spell_out(view, plan)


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

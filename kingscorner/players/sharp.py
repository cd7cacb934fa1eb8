"""Sharp, the level that holds cards back as Expert does, but seldom passes."""

from random import Random

from kingscorner.rules import Move, View

from .expert import best_plan, choose_rater
from .ladders import CardBits, card_bits, plan_moves
from .rating import style_for
from .smart import plan_to_go_out

# Taken off Expert's rating of a table. A cheaper pass wins more, so it is as cheap as it can be while Sharp
# passes on under a quarter of the turns where it could play. Among four, Expert itself passes on no more than
# that in a points game, so there the cost is what keeps Sharp between Smart and Expert.
COST_OF_PASSING = {"duel": 4.05, "crowd": 4.7, "points-2": 4.8, "points-3": 8.2, "points-4": 30}


def sharp(view: View, rng: Random) -> list[Move]:
    """Return Expert's turn, but with a cost for passing."""
    start, known = card_bits(view)
    rate_as_expert, cost = choose_rater(view, start, known), COST_OF_PASSING[style_for(view)]

    def rate(table: CardBits) -> float:
        return rate_as_expert(table) - (cost if table == start else 0)

    return plan_moves(view, plan_to_go_out(start, known) or best_plan(view, start, known, rate))

"""Sharp, the level that holds cards back as Expert does, but seldom passes."""

from random import Random

from kingscorner.rules import Move, View
from kingscorner.rules.cards import KING_PENALTY

from .expert import best_plan
from .ladders import KINGS, CardBits, card_bits, plan_moves
from .rating import TUNED, make_rater, style_for
from .smart import plan_to_go_out

# Both are taken off Expert's rating of a table. A cheaper pass wins more hands, so it is as cheap as it can
# be while Sharp passes on under a quarter of the turns where it could play.
COST_OF_PASSING = {"duel": 4.05, "crowd": 4.7}
# By the number of rivals. Against three, most hands are lost, so what is left in them matters most.
COST_OF_PENALTY_RISK = {1: 12, 2: 12, 3: 120}


def sharp(view: View, rng: Random) -> list[Move]:
    """Return Expert's turn, but with a cost for passing and, in a points game, for the points kept."""
    start, known = card_bits(view)
    style = style_for(view)
    rate_as_expert = make_rater(view, start, known, TUNED[style])

    def rate(table: CardBits) -> float:
        passing = COST_OF_PASSING[style] if table == start else 0
        return rate_as_expert(table) - passing - _penalty_risk(view, known & ~table)

    return plan_moves(view, plan_to_go_out(start, known) or best_plan(view, start, known, rate))


def _penalty_risk(view: View, kept: CardBits) -> float:
    """Return the cost of the kept cards, which grows as the target nears and as a rival nears going out."""
    if view.target is None:
        return 0
    points_left = max(KING_PENALTY, view.target - (view.totals[0] if view.totals else 0))
    penalty = kept.bit_count() + (KING_PENALTY - 1) * (kept & KINGS).bit_count()
    rival_close = 2 / (1 + min(view.others))
    return COST_OF_PENALTY_RISK[len(view.others)] * penalty / points_left * rival_close

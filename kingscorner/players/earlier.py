"""The opponents of points games that were saved in format 1 or 2.

A game keeps the opponents that it began with, so that the same play of the same cards meets the same answers.
"""

from collections.abc import Mapping
from dataclasses import replace
from random import Random

from kingscorner.rules import Move, View
from kingscorner.rules.cards import KING_PENALTY

from . import LEVELS, Player
from .expert import best_plan, expert
from .ladders import CardBits, card_bits, penalty_of, plan_moves
from .rating import TUNED, closeness, make_rater, style_for
from .sharp import COST_OF_PASSING
from .smart import plan_to_go_out

COST_OF_POINTS_KEPT = {1: 12, 2: 12, 3: 120}  # by the number of rivals


def earlier_expert(view: View, rng: Random) -> list[Move]:
    """Return the turn that Expert would play in a game of one hand."""
    return expert(replace(view, target=None), rng)


def earlier_sharp(view: View, rng: Random) -> list[Move]:
    """Return Sharp's turn for one hand, but with a cost for the points kept that grows near the target."""
    start, known = card_bits(view)
    style = style_for(replace(view, target=None))
    rate_for_one_hand = make_rater(view, start, known, TUNED[style])
    points_left = max(KING_PENALTY, (view.target or 0) - view.totals[0])
    rival_close, _ = closeness(view, known)

    def rate(table: CardBits) -> float:
        passing = COST_OF_PASSING[style] if table == start else 0
        risk = COST_OF_POINTS_KEPT[len(view.others)] * penalty_of(known & ~table) / points_left * rival_close
        return rate_for_one_hand(table) - passing - risk

    return plan_moves(view, plan_to_go_out(start, known) or best_plan(view, start, known, rate))


EARLIER_LEVELS: Mapping[str, Player] = {**LEVELS, "sharp": earlier_sharp, "expert": earlier_expert}

"""How good a table is to leave to the others in a points game, where the cards kept in a lost hand count.

The features are those of one hand, and four about the score. Each weight shifts with the state of the game.
"""

from collections.abc import Callable
from operator import mul
from typing import NamedTuple

from kingscorner.rules import View

from .ladders import CardBits, penalty_of
from .rating import Features, Weights, closeness, count_features, passed_over_cards


class ScoreFeatures(NamedTuple):
    """What a lost hand would cost. The constant factors only bring them to the size of the other features."""

    reaches_target: int  # the cards kept would end the game
    lead_if_lost: float  # over the best rival, if everyone counted their cards now
    # The points kept, times the help that the table gives a rival in going out.
    points_by_sides_to_open: float
    points_by_newly_playable: float


class Situation(NamedTuple):
    """The state of the game as a turn begins, each between -1 and 2. A feature has a weight for each."""

    always: float
    rival_close: float  # to going out
    we_are_close: float
    behind: float  # the lowest of the other totals; a gap means more near the end
    game_ending: float
    stock_left: float


def make_points_rater(
    view: View, start: CardBits, known: CardBits, weights: Weights
) -> Callable[[CardBits], float]:
    """Return a function that rates a table on which this turn could end. Higher is better for the player."""
    ours, *theirs = view.totals or (0,) * (1 + len(view.others))
    # A rival's cards are counted at a point each, since few players keep a king.
    if_lost = [total + cards for total, cards in zip(theirs, view.others, strict=True)]
    target = view.target or 0
    points_left, gap = max(0, target - max(ours, *if_lost)), ours - min(theirs)
    situation = Situation(
        1,
        *closeness(view, known),
        behind=gap / (abs(gap) + 4 + points_left / 2),
        game_ending=4 / (4 + points_left),
        stock_left=view.stock / 20,
    )
    names = Features._fields + ScoreFeatures._fields
    blend = [sum(map(mul, weights[name], situation)) for name in names]
    passed_over, best_rival = passed_over_cards(start), min(if_lost)

    def rate(table: CardBits) -> float:
        features, kept = count_features(table, known, passed_over), penalty_of(known & ~table)
        lead = best_rival - ours - kept
        score = ScoreFeatures(
            3 * (ours + kept >= target),
            6 * lead / (4 + abs(lead)),
            kept * (features.cards_that_open_a_side + 2 * features.empty_sides) / 8,
            kept * features.newly_playable / 12,
        )
        return float(sum(map(mul, blend, features + score)))

    return rate

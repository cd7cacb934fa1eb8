"""How good a table is to leave to the others, as a weighted sum of things that can be counted."""

import json
from collections.abc import Callable, Mapping, Sequence
from operator import mul
from pathlib import Path
from typing import NamedTuple

from kingscorner.rules import View

from .ladders import (
    BOTH,
    EVERY_CARD,
    KINDS,
    KINGS,
    SECOND,
    CardBits,
    buildable_cards,
    empty_sides,
    kinds,
    playable_cards,
    side_bottoms,
)

# For each feature: its weight, what is added as a rival nears going out, and what is added as we do.
# A points game has three more, for the rest of its `Situation`.
Weights = Mapping[str, Sequence[float]]

WEIGHTS_FILE = Path(__file__).with_name("weights.json")
TUNED: Mapping[str, Weights] = json.loads(WEIGHTS_FILE.read_text(encoding="utf-8"))


class Features(NamedTuple):
    """The counts from which a table's rating is made."""

    empty_sides: int
    # Unseen cards, by how soon a rival could play them. Those that the last player passed over count less.
    playable: int
    newly_playable: int
    playable_second: int
    playable_some_day: int
    # Side piles, by how soon a rival could move them away.
    cards_that_open_a_side: int
    sides_two_cards_away: int
    sides_open_some_day: int
    any_side_open_some_day: int
    sides_under_unseen_cards: int
    # The hand that is kept.
    cards_kept: int
    kings_kept: int
    cards_with_no_home: int
    ladders_cut: int
    pairs_kept: int
    sides_we_can_open: int
    any_side_we_can_open: int


def style_for(view: View) -> str:
    """Return which weights to use. One hand has "duel" and "crowd"; points have a set for each table size."""
    if view.target:
        return f"points-{1 + len(view.others)}"
    return "duel" if len(view.others) == 1 else "crowd"


def closeness(view: View, known: CardBits) -> tuple[float, float]:
    """Return how close to going out the closest rival is, and how close this player is. Each is 1 at most."""
    return 2 / (1 + min(view.others)), 1 / (1 + max(0, -empty_sides(known)))


def passed_over_cards(start: CardBits) -> CardBits:
    """Return the cards that fitted as the turn began, which the last player did not play."""
    return kinds(playable_cards(start)) * BOTH


def make_rater(view: View, start: CardBits, known: CardBits, weights: Weights) -> Callable[[CardBits], float]:
    """Return a function that rates a table on which this turn could end. Higher is better for the player."""
    rival_close, we_are_close = closeness(view, known)
    blend = [
        base + rival * rival_close + own * we_are_close
        for base, rival, own in (weights[name] for name in Features._fields)
    ]
    passed_over = passed_over_cards(start)
    return lambda table: sum(map(mul, blend, count_features(table, known, passed_over)))


def count_features(table: CardBits, known: CardBits, passed_over: CardBits) -> Features:
    """Return a table's features. `passed_over` is the cards that fitted as the turn began."""
    hand, unseen, sides = known & ~table, EVERY_CARD & ~known, side_bottoms(table)
    pairs = hand & hand >> SECOND
    not_ours = KINDS & ~pairs | (KINDS & ~kinds(hand)) << SECOND
    theirs = not_ours & ~table  # the unseen cards, in the places they would take if played before ours
    first = playable_cards(table) & theirs
    second = first << 1 & theirs
    some_day, ours = buildable_cards(table, theirs), buildable_cards(table, hand)
    playable = kinds(first) * BOTH & unseen
    return Features(
        empty_sides(table),
        playable.bit_count(),
        (playable & ~passed_over).bit_count(),
        (kinds(second) * BOTH & unseen).bit_count(),
        some_day.bit_count(),
        (kinds(sides >> 1 & first) * BOTH & unseen).bit_count(),
        (kinds(sides >> 1 & second) * BOTH & unseen).bit_count(),
        (sides >> 1 & some_day).bit_count(),
        bool(sides >> 1 & some_day),
        (sides >> 1 & theirs).bit_count(),
        hand.bit_count(),
        (hand & KINGS).bit_count(),
        (hand & ~ours).bit_count(),
        side_bottoms(not_ours).bit_count(),
        pairs.bit_count(),
        (sides >> 1 & ours).bit_count(),
        bool(sides >> 1 & ours),
    )

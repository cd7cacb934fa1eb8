"""Melds found the slow way, sharing nothing with `check_meld`: try everything that the wilds could be."""

from collections import Counter
from itertools import combinations, pairwise

from scorekeeper.rules.cards import JOKER, RANKS, Card

SUITS = "CDHS"


def search(cards, wild, decks):
    """Every legal reading, as (kind, what lies at each place, which places are wild)."""
    real = Counter(card for card in cards if card.rank not in (wild, JOKER))
    wilds = len(cards) - real.total()
    if len(cards) < 3 or Counter(cards) - Counter(deck(decks)):
        return set()
    return {*_sets(real, wilds), *_runs(real, wilds)}


def deck(decks):
    return ([Card(rank, suit) for rank in RANKS for suit in SUITS] + [Card(JOKER)] * 2) * decks


def _sets(real, wilds):
    size = real.total() + wilds
    for rank in RANKS:
        if real.total() > wilds and all(card.rank == rank for card in real):
            yield "set", (rank,) * size, tuple(range(real.total(), size))


def _runs(real, wilds):
    size = real.total() + wilds
    if real.total() < wilds:
        return
    for suit in {card.suit for card in real}:
        for low in range(len(RANKS) - size + 1):
            row = [Card(rank, suit) for rank in RANKS[low : low + size]]
            for places in combinations(range(size), wilds):
                apart = all(right - left > 1 for left, right in pairwise(places))
                if apart and Counter(card for at, card in enumerate(row) if at not in places) == real:
                    yield "run", tuple(map(str, row)), places

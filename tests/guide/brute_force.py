"""Melds found the slow way, sharing nothing with `check_meld`: try everything that the wilds could be."""

from collections import Counter
from dataclasses import dataclass, replace
from itertools import combinations, pairwise

from scorekeeper.rules.cards import JOKER, RANKS, Card


@dataclass(frozen=True)
class Pack:
    """A kind of deck, described apart from `rules.decks` so that the two check each other."""

    ranks: tuple
    suits: str
    repeats: int
    jokers: int

    def cards(self, decks=1):
        plain = [Card(rank, suit) for rank in self.ranks for suit in self.suits]
        return (plain * self.repeats + [Card(JOKER)] * self.jokers) * decks


PACKS = {
    "standard": Pack(RANKS, "CDHS", 1, 2),
    "no jokers": Pack(RANKS, "CDHS", 1, 0),
    "five suits": Pack(RANKS[2:], "CDHS*", 2, 6),
}


def find_melds(cards, wild, pack, decks, free_wilds, ace_high=False):
    """Return every legal meld of the cards, as (kind, what lies at each place, which places are wild)."""
    real = Counter(card for card in cards if card.rank not in (wild, JOKER))
    wilds = len(cards) - real.total()
    if len(cards) < 3 or Counter(cards) - Counter(pack.cards(decks)):
        return set()
    rows = [pack, replace(pack, ranks=(*RANKS[1:], "A"))] if ace_high and "A" in pack.ranks else [pack]
    runs = (run for row in rows for run in _runs(real, wilds, row, free_wilds))
    return {*_sets(real, wilds, pack, free_wilds), *runs}


def _sets(real, wilds, pack, free_wilds):
    size = real.total() + wilds
    for rank in pack.ranks:
        if (free_wilds or real.total() > wilds) and all(card.rank == rank for card in real):
            yield "set", (rank,) * size, tuple(range(real.total(), size))


def _runs(real, wilds, pack, free_wilds):
    size = real.total() + wilds
    if real.total() < wilds and not free_wilds:
        return
    for suit in {card.suit for card in real}:
        for low in range(len(pack.ranks) - size + 1):
            row = [Card(rank, suit) for rank in pack.ranks[low : low + size]]
            for places in combinations(range(size), wilds):
                allowed = free_wilds or all(right - left > 1 for left, right in pairwise(places))
                if allowed and Counter(card for at, card in enumerate(row) if at not in places) == real:
                    yield "run", tuple(map(str, row)), places

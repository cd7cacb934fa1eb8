"""The ranking that is fair across table sizes and attendance. docs/statistics.md defines it."""

from collections.abc import Mapping
from math import ceil
from typing import NamedTuple

EVEN_GAMES = 5  # everyone starts with this many games at 50, so that one lucky night cannot top the table
ALWAYS_ENOUGH = 10


class Rating(NamedTuple):
    """What a rating is made from: a count of games, and the sum of the shares of rivals beaten in them."""

    games: int
    shares: float

    @property
    def value(self) -> float:
        """The rating from 0 to 100, rounded as it is shown, so that players who look level are level."""
        # The first rounding removes what the order of adding up leaves behind.
        return round(100 * (round(self.shares, 6) + EVEN_GAMES / 2) / (self.games + EVEN_GAMES), 1)


def games_needed(players: Mapping[int, Rating]) -> int:
    """Return how many games earn a place: a third of the most that anyone played, from 1 to 10."""
    most = max((rating.games for rating in players.values()), default=0)
    return max(1, min(ALWAYS_ENOUGH, ceil(most / 3)))


def leaders(players: Mapping[int, Rating]) -> list[int]:
    """Return the ids of the players in first place."""
    needed = games_needed(players)
    values = {player: rating.value for player, rating in players.items() if rating.games >= needed}
    best = max(values.values(), default=None)
    return [player for player, value in values.items() if value == best]

"""The ranking that is fair across table sizes and attendance. docs/statistics.md defines it."""

from collections.abc import Mapping
from math import ceil
from typing import NamedTuple

EVEN_GAMES = 5  # everyone starts with this many games at 50, so that one lucky night cannot top the table
ALWAYS_ENOUGH = 10


class Rated(NamedTuple):
    """The games in which a player had a share of rivals beaten, and the sum of those shares."""

    games: int
    shares: float

    @property
    def rating(self) -> float:
        """Return it as it is shown, so that players who look level are level."""
        # The first rounding removes what the order of adding up leaves behind.
        return round(100 * (round(self.shares, 6) + EVEN_GAMES / 2) / (self.games + EVEN_GAMES), 1)


def games_needed(players: Mapping[int, Rated]) -> int:
    """Return how many games earn a place: a third of the most that anyone played, from 1 to 10."""
    most = max((rated.games for rated in players.values()), default=0)
    return max(1, min(ALWAYS_ENOUGH, ceil(most / 3)))


def leaders(players: Mapping[int, Rated]) -> list[int]:
    """Return the ids of the players in first place."""
    needed = games_needed(players)
    ratings = {player: rated.rating for player, rated in players.items() if rated.games >= needed}
    best = max(ratings.values(), default=None)
    return [player for player, rating in ratings.items() if rating == best]

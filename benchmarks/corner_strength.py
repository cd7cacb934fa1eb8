"""How often each Kings Corner level beats the one below it, on deals that tuning never sees.

Name levels as arguments to measure only those.
"""

import sys
from math import sqrt
from random import Random
from statistics import fmean, stdev
from typing import NamedTuple

from benchmarks.corner_matches import play_game, seated, share_of_win
from kingscorner.players import LEVELS
from kingscorner.rules import Card, Move, View, legal_moves

MOST_PASSES = {"sharp": 0.25}


class Match(NamedTuple):
    title: str
    level: str
    rival: str
    games: int
    goal: float | None
    players: int = 2
    target: int | None = None
    draw_first: bool = False


MATCHES = (
    Match("Smart against Easy", "smart", "easy", 4000, 0.89),
    Match("Sharp against Smart", "sharp", "smart", 2000, 0.83),
    Match("Sharp against two Smarts", "sharp", "smart", 2100, None, players=3),
    Match("Sharp against three Smarts", "sharp", "smart", 2000, None, players=4),
    Match("Sharp against Smart, games to 25", "sharp", "smart", 400, None, target=25),
    Match("Sharp against three Smarts, games to 25", "sharp", "smart", 800, None, players=4, target=25),
    Match("Expert against Smart", "expert", "smart", 4000, 0.90),
    Match("Expert against three Smarts", "expert", "smart", 4000, 0.48, players=4),
    Match("Expert against Smart, games to 25", "expert", "smart", 400, 0.85, target=25),
    Match("Expert against two Smarts", "expert", "smart", 2100, None, players=3),
    Match("Expert against Smart, draw first", "expert", "smart", 2000, None, draw_first=True),
    Match("Expert against Easy", "expert", "easy", 2000, None),
)


class Watched:
    """A level's player, which counts the turns where it could play and those where it then played no card."""

    def __init__(self, level: str) -> None:
        self.player, self.chances, self.passes = LEVELS[level], 0, 0

    def __call__(self, view: View, rng: Random) -> list[Move]:
        turn = self.player(view, rng)
        if legal_moves(view):
            self.chances += 1
            self.passes += not any(isinstance(move.source, Card) for move in turn)
        return turn


class Strength(NamedTuple):
    wins: float
    margin: float  # of the wins, at 95%
    passes: float


def main() -> None:
    missed = []
    for match in MATCHES:
        if match.level not in (sys.argv[1:] or LEVELS):
            continue
        wins, margin, passes = measure(match)
        goal = f", target {match.goal:.0%}" if match.goal else ""
        won = f"{wins:.1%} ± {margin:.1%} of {match.games:,}{goal}"
        print(f"{match.title}: {won}; passes {passes:.1%}", flush=True)
        if wins < (match.goal or 0) or passes > MOST_PASSES.get(match.level, 1):
            missed.append(match.title)
    if missed:
        raise SystemExit(f"Off target: {'; '.join(missed)}")


def measure(match: Match) -> Strength:
    """A deal's games are not independent, so the deal is the sample."""
    player = Watched(match.level)
    deals = [
        from_every_seat(match, player, f"strength {deal}") for deal in range(match.games // match.players)
    ]
    return Strength(fmean(deals), 1.96 * stdev(deals) / sqrt(len(deals)), player.passes / player.chances)


def from_every_seat(match: Match, player: Watched, seed: str) -> float:
    wins = 0.0
    for seat in range(match.players):
        players = seated(player, seat, LEVELS[match.rival], match.players)
        wins += share_of_win(play_game(players, seed, match.target, match.draw_first), seat)
    return wins / match.players


if __name__ == "__main__":
    main()

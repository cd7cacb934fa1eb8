"""How often each Kings Corner level beats the one below it, on deals that tuning never sees.

Name levels as arguments to measure only those.
"""

import sys
from math import sqrt
from random import Random
from statistics import fmean, stdev
from typing import NamedTuple

from kingscorner.players import LEVELS
from kingscorner.rules import Card, Move, View, legal_moves

from .matches import play_game, seat_players, share_of_win

MOST_PASSES = {"sharp": 0.25}


class Pairing(NamedTuple):
    """One level against another, and the share of games that it should win."""

    title: str
    level: str
    rival: str
    games: int
    goal: float | None
    players: int = 2
    target: int | None = None
    draw_first: bool = False


PAIRINGS = (
    Pairing("Smart against Easy", "smart", "easy", 4000, 0.89),
    Pairing("Sharp against Smart", "sharp", "smart", 2000, 0.83),
    Pairing("Sharp against two Smarts", "sharp", "smart", 2100, None, players=3),
    Pairing("Sharp against three Smarts", "sharp", "smart", 2000, None, players=4),
    Pairing("Sharp against Smart, games to 25", "sharp", "smart", 400, None, target=25),
    Pairing("Sharp against three Smarts, games to 25", "sharp", "smart", 800, None, players=4, target=25),
    Pairing("Expert against Smart", "expert", "smart", 4000, 0.90),
    Pairing("Expert against three Smarts", "expert", "smart", 4000, 0.48, players=4),
    Pairing("Expert against Smart, games to 25", "expert", "smart", 400, 0.85, target=25),
    Pairing("Expert against two Smarts", "expert", "smart", 2100, None, players=3),
    Pairing("Expert against Smart, draw first", "expert", "smart", 2000, None, draw_first=True),
    Pairing("Expert against Easy", "expert", "easy", 2000, None),
)


class PassCounter:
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
    """The share of games won, and of playable turns passed."""

    wins: float
    margin: float  # of the wins, at 95%
    passes: float


def main() -> None:
    missed = []
    for pairing in PAIRINGS:
        if pairing.level not in (sys.argv[1:] or LEVELS):
            continue
        wins, margin, passes = measure(pairing)
        goal = f", target {pairing.goal:.0%}" if pairing.goal else ""
        won = f"{wins:.1%} ± {margin:.1%} of {pairing.games:,}{goal}"
        print(f"{pairing.title}: {won}; passes {passes:.1%}", flush=True)
        if wins < (pairing.goal or 0) or passes > MOST_PASSES.get(pairing.level, 1):
            missed.append(pairing.title)
    if missed:
        raise SystemExit(f"Off target: {'; '.join(missed)}")


def measure(pairing: Pairing) -> Strength:
    """Return how the level does in this pairing. A deal's games are related, so the deal is the sample."""
    player = PassCounter(pairing.level)
    deals = [
        win_rate_on_deal(pairing, player, f"strength {deal}")
        for deal in range(pairing.games // pairing.players)
    ]
    return Strength(fmean(deals), 1.96 * stdev(deals) / sqrt(len(deals)), player.passes / player.chances)


def win_rate_on_deal(pairing: Pairing, player: PassCounter, seed: str) -> float:
    """Return the player's share of wins when one deal is played from every seat."""
    wins = 0.0
    for seat in range(pairing.players):
        players = seat_players(player, seat, LEVELS[pairing.rival], pairing.players)
        wins += share_of_win(play_game(players, seed, pairing.target, pairing.draw_first), seat)
    return wins / pairing.players


if __name__ == "__main__":
    main()

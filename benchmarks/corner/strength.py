"""How often each Kings Corner level beats the one below it, at every table, on deals never tuned on."""

import argparse
from collections.abc import Iterator, Mapping
from itertools import product
from math import sqrt
from random import Random
from statistics import fmean, stdev
from typing import NamedTuple

from kingscorner.players import LEVELS
from kingscorner.rules import Card, Move, Options, View, legal_moves

from .matches import play_game, seat_players, share_of_win

Pairing = tuple[str, str]  # a level, and the level in every other seat

PAIRINGS = (("smart", "easy"), ("sharp", "smart"), ("expert", "sharp"), ("expert", "smart"))
# Games for each pairing, by players: of one hand, and for points. The closest levels get the most.
GAMES = {2: (1000, 200), 3: (900, 1200), 4: (1600, 2400)}
MOST_GAMES_AGAINST_EASY = 1000
SHARPS_MOST_PASSES = 0.25
GOALS = {
    (Options(2), ("smart", "easy")): 0.89,
    (Options(2), ("sharp", "smart")): 0.83,
    (Options(2), ("expert", "smart")): 0.90,
    (Options(4), ("expert", "smart")): 0.48,
    (Options(2, 25), ("expert", "smart")): 0.85,
    (Options(4, 25), ("expert", "smart")): 0.30,
}


class PassCounter:
    """A level's player, which counts the turns where it could play and those where it then played no card."""

    def __init__(self, level: str) -> None:
        self.player, self.chances, self.passes = LEVELS[level], 0, 0

    def __call__(self, view: View, rng: Random) -> list[Move]:
        turn = self.player(view, rng)
        if turn or legal_moves(view):
            self.chances += 1
            self.passes += not any(isinstance(move.source, Card) for move in turn)
        return turn


class Strength(NamedTuple):
    """The share of games won, and of playable turns passed."""

    wins: float
    margin: float  # of the wins, at 95%
    passes: float


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--players", type=int, nargs="+", choices=GAMES, default=list(GAMES))
    parser.add_argument(
        "--to", type=int, nargs="+", choices=(0, 25, 50), default=[0, 25], help="0 is one hand"
    )
    parser.add_argument("--times", type=int, default=1, help="play this many times as many games")
    chosen = parser.parse_args()
    titles = [f"{level.title()} against {rival.title()}" for level, rival in PAIRINGS]
    print_row("Players", "Game", "Draw", "Games", *titles, "Sharp's passes")
    print_row(*["---"] * (len(titles) + 5))
    missed = []
    for target, players, draw_first in product(chosen.to, chosen.players, (False, True)):
        options = Options(players, target or None, draw_first)
        games = GAMES[players][bool(target)] * chosen.times
        row = {pairing: measure(pairing, options, games_for(pairing, games)) for pairing in PAIRINGS}
        table = (str(players), f"To {target}" if target else "One hand", "First" if draw_first else "Last")
        wins = (f"{strength.wins:.1%} ± {100 * strength.margin:.1f}" for strength in row.values())
        print_row(*table, f"{games:,}", *wins, f"{row['sharp', 'smart'].passes:.1%}")
        missed += [f"{', '.join(table)}: {miss}" for miss in misses(options, row)]
    if missed:
        raise SystemExit("\n".join(["Off target:", *missed]))


def print_row(*cells: str) -> None:
    """Print a row of a Markdown table."""
    print(f"| {' | '.join(cells)} |", flush=True)


def games_for(pairing: Pairing, games: int) -> int:
    """Return how many of a table's games this pairing plays. Easy is far enough behind to need fewer."""
    return min(games, MOST_GAMES_AGAINST_EASY) if "easy" in pairing else games


def misses(options: Options, row: Mapping[Pairing, Strength]) -> Iterator[str]:
    """Yield a sentence for each target that one table's results miss."""
    for (level, rival), strength in row.items():
        goal = GOALS.get((options, (level, rival)), 1 / options.players)
        if strength.wins < goal:
            yield f"{level.title()} wins under {goal:.0%} against {rival.title()}."
    if row["expert", "smart"].wins < row["sharp", "smart"].wins:
        yield "Expert does worse against Smart than Sharp does."
    if row["sharp", "smart"].passes > SHARPS_MOST_PASSES:
        yield "Sharp passes too often."


def measure(pairing: Pairing, options: Options, games: int) -> Strength:
    """Return how the level does in this pairing. A deal's games are related, so the deal is the sample."""
    level, rival = pairing
    player = PassCounter(level)
    deals = [
        win_rate_on_deal(player, rival, options, f"strength {deal}")
        for deal in range(games // options.players)
    ]
    return Strength(fmean(deals), 1.96 * stdev(deals) / sqrt(len(deals)), player.passes / player.chances)


def win_rate_on_deal(player: PassCounter, rival: str, options: Options, seed: str) -> float:
    """Return the player's share of wins when one deal is played from every seat."""
    wins = 0.0
    for seat in range(options.players):
        players = seat_players(player, seat, LEVELS[rival], options.players)
        wins += share_of_win(play_game(players, seed, options.target, options.draw_first), seat)
    return wins / options.players


if __name__ == "__main__":
    main()

"""How often each Kings Corner level beats the one below it, on deals that tuning never sees."""

from math import sqrt
from statistics import fmean, stdev
from typing import NamedTuple

from benchmarks.corner_matches import play_game, seated, share_of_win
from kingscorner.players import LEVELS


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
    Match("Expert against Smart", "expert", "smart", 4000, 0.90),
    Match("Expert against three Smarts", "expert", "smart", 4000, 0.48, players=4),
    Match("Expert against Smart, games to 25", "expert", "smart", 400, 0.85, target=25),
    Match("Expert against two Smarts", "expert", "smart", 2100, None, players=3),
    Match("Expert against Smart, draw first", "expert", "smart", 2000, None, draw_first=True),
    Match("Expert against Easy", "expert", "easy", 2000, None),
)


def main() -> None:
    missed = []
    for match in MATCHES:
        rate, margin = measure(match)
        goal = f", target {match.goal:.0%}" if match.goal else ""
        print(f"{match.title}: {rate:.1%} ± {margin:.1%} of {match.games:,}{goal}", flush=True)
        if match.goal and rate < match.goal:
            missed.append(match.title)
    if missed:
        raise SystemExit(f"Below target: {'; '.join(missed)}")


def measure(match: Match) -> tuple[float, float]:
    """The win rate and its 95% margin. A deal's games are not independent, so the deal is the sample."""
    deals = [from_every_seat(match, f"strength {deal}") for deal in range(match.games // match.players)]
    return fmean(deals), 1.96 * stdev(deals) / sqrt(len(deals))


def from_every_seat(match: Match, seed: str) -> float:
    wins = 0.0
    for seat in range(match.players):
        players = seated(LEVELS[match.level], seat, LEVELS[match.rival], match.players)
        wins += share_of_win(play_game(players, seed, match.target, match.draw_first), seat)
    return wins / match.players


if __name__ == "__main__":
    main()

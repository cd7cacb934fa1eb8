"""Tune Expert's weights, starting from the present ones.

Each trial plays one game twice, with the same cards and with every weight nudged at random one way and then
the other. The weights take a small step towards the one that did better (simultaneous perturbation).
"""

import argparse
import json
from collections.abc import Iterator
from functools import partial
from random import Random
from statistics import fmean

from kingscorner.players import LEVELS
from kingscorner.players.expert import expert
from kingscorner.players.rating import TUNED, WEIGHTS_FILE, Weights

from .matches import play_game, seat_players, share_of_win

TABLE_SIZES = {"duel": (2,), "crowd": (3, 4), "points-2": (2,), "points-3": (3,), "points-4": (4,)}
NUDGE = 0.25


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--style", choices=TABLE_SIZES, default="duel", help="the set of weights to tune")
    parser.add_argument("--trials", type=int, default=20_000)
    parser.add_argument("--step", type=float, default=0.06, help="the first step, as a share of the nudge")
    parser.add_argument("--seed", default="1")
    parser.add_argument("--save", action="store_true", help="replace the weights, instead of printing them")
    options = parser.parse_args()
    path = list(run_trials(options.style, options.trials, options.step, options.seed))
    weights = average_weights(options.style, path)
    text = as_json({**TUNED, options.style: weights})
    if options.save:
        WEIGHTS_FILE.write_text(text, encoding="utf-8")
    else:
        print(text)


def average_weights(style: str, path: list[list[float]]) -> Weights:
    """Return the mean weights of the later half of the trials, which are far less noisy than the last."""
    means = [round(fmean(values), 2) for values in zip(*path[len(path) // 2 :], strict=True)]
    return as_weights(style, means)


def run_trials(style: str, trials: int, step: float, seed: str) -> Iterator[list[float]]:
    """Yield the weights after each trial, as one flat list of numbers."""
    rng = Random(seed)
    point = [number for row in TUNED[style].values() for number in row]
    wins = 0.0
    for trial in range(1, trials + 1):
        nudge = [rng.choice((-NUDGE, NUDGE)) for _ in point]
        play = partial(play_trial, style, f"tuning {style} {seed} {trial}")
        ahead, behind = play(move_point(point, nudge, 1)), play(move_point(point, nudge, -1))
        point = move_point(point, nudge, (ahead - behind) * step * (1 - trial / trials / 2))
        wins += ahead + behind
        if trial % 1000 == 0:
            print(
                f"{trial} trials: nudged players scored {wins / 2000:.1%} in the last 2,000 games", flush=True
            )
            wins = 0
        yield point


def play_trial(style: str, seed: str, point: list[float]) -> float:
    """Return how well Expert does, from 0 to 1, in one seeded game with `point` as its weights."""
    rng = Random(seed)
    players = rng.choice(TABLE_SIZES[style])
    seat, candidate = rng.randrange(players), partial(expert, styles={style: as_weights(style, point)})
    if not style.startswith("points"):
        return share_of_win(play_game(seat_players(candidate, seat, LEVELS["smart"], players), seed), seat)
    rival = LEVELS[rng.choice(("smart", "sharp"))]
    target, draw_first = 50 if rng.random() < 1 / 8 else 25, rng.random() < 1 / 2
    totals = list(play_game(seat_players(candidate, seat, rival, players), seed, target, draw_first).totals)
    ours = totals.pop(seat)
    # A near miss counts for something, so that a pair of games seldom ends level and teaches nothing.
    lead = min(totals) - ours
    return (1 + lead / (abs(lead) + 2)) / 2


def move_point(point: list[float], direction: list[float], distance: float) -> list[float]:
    """Return `point` plus `distance` times `direction`."""
    return [number + change * distance for number, change in zip(point, direction, strict=True)]


def as_weights(style: str, point: list[float]) -> Weights:
    """Return a flat list of numbers as a style's weights by feature."""
    numbers = iter(point)
    return {name: [next(numbers) for _ in row] for name, row in TUNED[style].items()}


def as_json(styles: dict[str, Weights]) -> str:
    """Return the text of weights.json, with a line for each feature so that it reads as a table."""
    blocks = []
    for name, rows in styles.items():
        lines = ",\n".join(f'    "{feature}": {json.dumps(row)}' for feature, row in rows.items())
        blocks.append(f'  "{name}": {{\n{lines}\n  }}')
    return "{\n" + ",\n".join(blocks) + "\n}\n"


if __name__ == "__main__":
    main()

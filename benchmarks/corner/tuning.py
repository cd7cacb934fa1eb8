"""Tune Expert's weights against Smart, starting from the present ones.

Each trial plays one deal twice, with every weight nudged at random one way and then the other. When only
one of the two wins, the weights take a small step its way (simultaneous perturbation).
"""

import argparse
import json
from collections.abc import Iterator
from functools import partial
from random import Random
from statistics import fmean

from kingscorner.players import LEVELS
from kingscorner.players.expert import expert
from kingscorner.players.rating import TUNED, WEIGHTS_FILE, Features, Weights

from .matches import play_game, seat_players, share_of_win

TABLE_SIZES = {"duel": (2,), "crowd": (3, 4)}
NUDGE = 0.25
PARTS = 3  # numbers for each feature


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--style", choices=TABLE_SIZES, default="duel", help="two players, or three and four")
    parser.add_argument("--trials", type=int, default=20_000)
    parser.add_argument("--step", type=float, default=0.06, help="the first step, as a share of the nudge")
    parser.add_argument("--seed", default="1")
    parser.add_argument("--save", action="store_true", help="replace the weights, instead of printing them")
    options = parser.parse_args()
    weights = average_weights(list(run_trials(options.style, options.trials, options.step, options.seed)))
    text = as_json({**TUNED, options.style: weights})
    if options.save:
        WEIGHTS_FILE.write_text(text, encoding="utf-8")
    else:
        print(text)


def average_weights(path: list[list[float]]) -> Weights:
    """Return the mean weights of the later half of the trials, which are far less noisy than the last."""
    return as_weights([round(fmean(values), 2) for values in zip(*path[len(path) // 2 :], strict=True)])


def run_trials(style: str, trials: int, step: float, seed: str) -> Iterator[list[float]]:
    """Yield the weights after each trial, as one flat list of numbers."""
    rng = Random(seed)
    point = [number for name in Features._fields for number in TUNED[style][name]]
    wins = 0.0
    for trial in range(1, trials + 1):
        nudge = [rng.choice((-NUDGE, NUDGE)) for _ in point]
        players = rng.choice(TABLE_SIZES[style])
        play = partial(play_trial, style, players, rng.randrange(players), f"tuning {style} {seed} {trial}")
        ahead, behind = play(move_point(point, nudge, 1)), play(move_point(point, nudge, -1))
        point = move_point(point, nudge, (ahead - behind) * step * (1 - trial / trials / 2))
        wins += ahead + behind
        if trial % 1000 == 0:
            print(f"{trial} trials: nudged players won {wins / 2000:.1%} of the last 2,000 hands", flush=True)
            wins = 0
        yield point


def play_trial(style: str, players: int, seat: int, seed: str, point: list[float]) -> float:
    """Return Expert's share of the win in one seeded hand against Smart, with `point` as its weights."""
    candidate = partial(expert, styles={style: as_weights(point)})
    return share_of_win(play_game(seat_players(candidate, seat, LEVELS["smart"], players), seed), seat)


def move_point(point: list[float], direction: list[float], distance: float) -> list[float]:
    """Return `point` plus `distance` times `direction`."""
    return [number + change * distance for number, change in zip(point, direction, strict=True)]


def as_weights(point: list[float]) -> Weights:
    """Return a flat list of numbers as weights by feature."""
    return {name: point[index * PARTS : (index + 1) * PARTS] for index, name in enumerate(Features._fields)}


def as_json(styles: dict[str, Weights]) -> str:
    """Return the text of weights.json, with a line for each feature so that it reads as a table."""
    blocks = []
    for name, rows in styles.items():
        lines = ",\n".join(f'    "{feature}": {json.dumps(row)}' for feature, row in rows.items())
        blocks.append(f'  "{name}": {{\n{lines}\n  }}')
    return "{\n" + ",\n".join(blocks) + "\n}\n"


if __name__ == "__main__":
    main()

"""Axes, lines and labels that keep clear of each other."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import count
from math import ceil, floor
from statistics import fmean

_MOST_STEPS = 5


@dataclass(frozen=True)
class Tick:
    at: float
    text: str


@dataclass(frozen=True)
class Scale:
    """A vertical axis between two round numbers."""

    low: int
    high: int
    step: int
    rising: bool  # higher values are drawn higher

    def y(self, value: float) -> float:
        share = (value - self.low) / (self.high - self.low)
        return percent(1 - share if self.rising else share)

    @property
    def ticks(self) -> list[Tick]:
        return [Tick(self.y(value), _brief(value)) for value in range(self.low, self.high + 1, self.step)]


def scale_for(low: float, high: float, *, rising: bool = True) -> Scale:
    steps = (digit * 10**power for power in count() for digit in (1, 2, 5))
    step = next(step for step in steps if ceil(high / step) - floor(low / step) <= _MOST_STEPS)
    first = floor(low / step) * step
    return Scale(first, max(ceil(high / step) * step, first + step), step, rising)


def _brief(value: int) -> str:
    return f"{value / 1000:g}k" if value >= 1000 else str(value)


def percent(share: float) -> float:
    return round(100 * share, 1)


def polyline(points: Iterable[tuple[float, float]]) -> str:
    return " ".join(f"{x:g},{y:g}" for x, y in points)


def spread(wanted: Sequence[float], gap: float) -> list[float]:
    """Places from 0 to 100, `gap` apart and as near as they can be to `wanted`, which must be in order."""

    def top(huddle: list[float]) -> float:
        span = gap * (len(huddle) - 1)
        return max(0, min(fmean(huddle) - span / 2, 100 - span))

    huddles: list[list[float]] = []
    for place in wanted:
        huddle = [place]
        while huddles and top(huddles[-1]) + gap * len(huddles[-1]) > top(huddle):
            huddle = huddles.pop() + huddle
        huddles.append(huddle)
    return [round(top(huddle) + gap * index, 1) for huddle in huddles for index in range(len(huddle))]

"""Axes and lines."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import count
from math import ceil, floor

from django.utils.formats import number_format

_MAX_STEPS = 5


@dataclass(frozen=True)
class Tick:
    """A labelled level on an axis."""

    at: float
    text: str


@dataclass(frozen=True)
class Scale:
    """A vertical axis between two round numbers."""

    low: int
    high: int
    step: int

    def y(self, value: float) -> float:
        """Return how far down the plot a value lies, as a percentage."""
        share = (value - self.low) / (self.high - self.low)
        return percent(1 - share)

    @property
    def ticks(self) -> list[Tick]:
        """The height and label of each step on the axis, lowest first."""
        return [
            Tick(self.y(value), _tick_label(value)) for value in range(self.low, self.high + 1, self.step)
        ]


def scale_for(low: float, high: float) -> Scale:
    """Return the tightest axis that covers both values in at most five round steps."""
    steps = (digit * 10**power for power in count() for digit in (1, 2, 5))
    step = next(step for step in steps if ceil(high / step) - floor(low / step) <= _MAX_STEPS)
    first = floor(low / step) * step
    return Scale(first, max(ceil(high / step) * step, first + step), step)


def _tick_label(value: int) -> str:
    """Return an axis label, such as "250" or "1.5k"."""
    return number_format(f"{value / 1000:g}") + "k" if abs(value) >= 1000 else str(value)


def percent(share: float) -> float:
    """Return a share from 0 to 1 as a percentage, to one decimal place."""
    return round(100 * share, 1)


def polyline(points: Iterable[tuple[float, float]]) -> str:
    """Return the `points` attribute of an SVG polyline."""
    return " ".join(f"{x:g},{y:g}" for x, y in points)

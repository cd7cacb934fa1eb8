"""A player's totals over time, and their average hand by wild rank."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from math import ceil
from statistics import fmean

from django.utils.formats import number_format
from django.utils.translation import gettext as _

from scorekeeper.rules.cards import plural

from .layout import Tick, percent, polyline, scale_for

_MAX_DOTS = 40
_BAR_WIDTH = 0.72  # of the room that each bar has


@dataclass(frozen=True)
class Dot:
    x: float
    y: float
    won: bool


@dataclass(frozen=True)
class TrendChart:
    """A player's totals over time, as a line of dots."""

    dots: list[Dot]
    games_per_dot: int
    average_y: float
    levels: list[Tick]
    first_day: date
    last_day: date
    description: str

    @property
    def path(self) -> str:
        """The `points` attribute of the SVG polyline through the dots."""
        return polyline((dot.x, dot.y) for dot in self.dots)


def trend_chart(totals: Sequence[int], wins: Sequence[bool], first_day: date, last_day: date) -> TrendChart:
    """Lay out each game's total and whether it was won, oldest first. Long histories are averaged in runs."""
    size = ceil(len(totals) / _MAX_DOTS)
    # Cut from the end, so that the latest dot is never just a game or two.
    means = [fmean(totals[max(0, end - size) : end]) for end in range(len(totals), 0, -size)][::-1]
    scale = scale_for(min(means), max(means))
    dots = [
        Dot(percent((at + 0.5) / len(means)), scale.y(mean), size == 1 and wins[at])
        for at, mean in enumerate(means)
    ]
    description = _(
        "Totals run from %(lowest)s to %(highest)s and average %(average)s. Most recent first: %(latest)s."
    ) % {
        "lowest": min(totals),
        "highest": max(totals),
        "average": f"{fmean(totals):.0f}",
        "latest": ", ".join(map(str, totals[:-6:-1])),
    }
    return TrendChart(dots, size, scale.y(fmean(totals)), scale.ticks, first_day, last_day, description)


@dataclass(frozen=True)
class Bar:
    rank: str
    points: float
    x: float
    middle: float
    y: float
    height: float


@dataclass(frozen=True)
class WildChart:
    """A bar for each wild rank, as tall as the player's average points when it was wild."""

    bars: list[Bar]
    width: float
    best: Bar
    worst: Bar
    description: str


def wild_chart(averages: Mapping[str, float]) -> WildChart:
    """Lay out a bar for each wild rank's average points."""
    room, tallest = 1 / len(averages), max(averages.values()) or 1
    bars = []
    for at, (rank, points) in enumerate(averages.items()):
        middle, share = (at + 0.5) * room, points / tallest
        left = middle - room * _BAR_WIDTH / 2
        bars.append(Bar(rank, points, percent(left), percent(middle), percent(1 - share), percent(share)))
    best, worst = (pick(bars, key=lambda bar: bar.points) for pick in (min, max))
    listed = ", ".join(f"{plural(bar.rank)} {number_format(f'{bar.points:.1f}')}" for bar in bars)
    description = _("Average points by wild: %(averages)s.") % {"averages": listed}
    return WildChart(bars, percent(room * _BAR_WIDTH), best, worst, description)

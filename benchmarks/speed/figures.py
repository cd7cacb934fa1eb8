"""A benchmark's options, and the figures that it reports."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class Run:
    """One benchmark's temporary folder, and whether it is a `--quick` run."""

    folder: Path
    quick: bool

    def size(self, full: int, quick: int) -> int:
        """Return the size to use in this run."""
        return quick if self.quick else full


@dataclass(frozen=True)
class Figure:
    """One line of results."""

    name: str
    measured: str
    baseline: str
    target: str
    met: bool

    def __str__(self) -> str:
        verdict = self.target and ("ok" if self.met else "MISSED")
        return f"  {self.name:<26} {self.measured:<20} {self.baseline:<36} {self.target:<16} {verdict}"


Figures = Iterator[Figure]


def ratio(name: str, ms: float, baseline: str, baseline_ms: float, most: float) -> Figure:
    """Return a figure whose target is a multiple of a baseline's time."""
    times = ms / baseline_ms
    measured = f"{milliseconds(ms)}, {times:.2f}×"
    return Figure(
        name, measured, f"{baseline}: {milliseconds(baseline_ms)}", f"at most {most}×", times <= most
    )


def milliseconds(ms: float) -> str:
    return f"{ms:.0f} ms" if ms >= 10 else f"{ms:.2f} ms"

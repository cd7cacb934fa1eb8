"""What a benchmark is given, and what it gives back."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class Run:
    folder: Path
    quick: bool

    def size(self, full: int, quick: int) -> int:
        return quick if self.quick else full


@dataclass(frozen=True)
class Figure:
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
    times = ms / baseline_ms
    measured = f"{milliseconds(ms)}, {times:.2f}×"
    return Figure(
        name, measured, f"{baseline}: {milliseconds(baseline_ms)}", f"at most {most}×", times <= most
    )


def milliseconds(ms: float) -> str:
    return f"{ms:.0f} ms" if ms >= 10 else f"{ms:.2f} ms"

"""The time from typing `kings` to its first page."""

from statistics import median
from time import perf_counter
from typing import Any

from .figures import Figure, Figures, Run, milliseconds
from .servers import install


def measure(run: Run) -> Figures:
    with install(run.folder) as kings:
        first, *later = (_start(kings) for _ in range(1 + run.size(9, 3)))
    ms = median(later)
    yield Figure(
        "a later start", milliseconds(ms), f"the first: {milliseconds(first)}", "under 1.5 s", ms < 1500
    )


def _start(kings: Any) -> float:
    """Start the server, fetch the group's page and stop. Return the ms until that page."""
    started = perf_counter()
    status = kings.start().get(kings.group_path).status
    ms = 1000 * (perf_counter() - started)
    kings.stop()
    if status != 200:
        raise SystemExit(f"The first page answered {status}.")
    return ms

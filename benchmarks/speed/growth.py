"""Whether stored games slow down the one being played."""

from typing import Any

from .figures import Figures, Run, ratio
from .servers import Get, install, median_times, run_step

FEW = 500


def measure(run: Run) -> Figures:
    many = run.size(50_000, 2_000)
    with install(run.folder / "few") as small, install(run.folder / "many") as large:
        # A running game shares its group with nearly all the others. A summary reads its group's records,
        # so both summaries' groups are the same size.
        pairs = zip(_start_with_games(large, many - FEW), _start_with_games(small, 0), strict=True)
        for name, pair in zip(("scoreboard", "poll", "summary"), pairs, strict=True):
            with_many, with_few = median_times(pair, run.size(500, 100))
            yield ratio(f"{name}, {many:,} games", with_many, f"{FEW} games", with_few, 1.2)


def _start_with_games(kings: Any, more_games: int) -> list[Get]:
    """Fill an install with games and start it. Return requests for a scoreboard, a poll and a summary."""
    finished = run_step(kings, "add_table", 13, FEW)
    running = run_step(kings, "add_table", 7, more_games)
    port = kings.start().port
    return [Get(port, running, 200), Get(port, f"{running}?since=7", 204), Get(port, finished, 200)]

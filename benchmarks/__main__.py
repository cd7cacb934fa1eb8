"""Measure Kings against its speed targets, on loopback. Needs Linux, Chromium and PostgreSQL."""

import subprocess
import sys
from argparse import ArgumentParser
from pathlib import Path
from tempfile import TemporaryDirectory

from .corner import table as corner_table
from .speed import crowd, first_load, growth, jobs, live, pad, start
from .speed.figures import Run

ROWS = {
    "first-load": first_load.measure,
    "tap": pad.measure_taps,
    "save": pad.measure_saves,
    "move": pad.measure_moves,
    "live": live.measure,
    "crowd": crowd.measure_sqlite,
    "crowd-double": crowd.measure_twice_as_many,
    "crowd-postgresql": crowd.measure_postgresql,
    "jobs": jobs.measure,
    "growth": growth.measure,
    "start": start.measure,
    "corner-drag": corner_table.measure_dragging,
    "corner-pace": corner_table.measure_pace,
}
# Modules with a main() of their own. Each sets Django up in its own way, so each gets a process.
STANDALONE = {
    "history": "history",
    "files": "files",
    "corner_strength": "corner.strength",
    "corner_thinking": "corner.thinking",
}
DEFAULT = (*ROWS, "history")
ON_REQUEST = [name for name in STANDALONE if name not in DEFAULT]


def main() -> None:
    parser = ArgumentParser(prog="python -m benchmarks", description=__doc__)
    choices = f"any of {', '.join(DEFAULT)} (the default is all of those); {', '.join(ON_REQUEST)}; or all"
    parser.add_argument("names", nargs="*", metavar="NAME", help=choices)
    parser.add_argument("--quick", action="store_true", help="smaller runs, whose figures are only a guide")
    options = parser.parse_args()
    names = [*ROWS, *STANDALONE] if options.names == ["all"] else options.names or list(DEFAULT)
    if unknown := [name for name in names if name not in (*ROWS, *STANDALONE)]:
        parser.error(f"there is no benchmark called {unknown[0]}: choose {choices}")
    if missed := [name for name in names if not run_benchmark(name, options.quick)]:
        raise SystemExit(f"\nMissed: {', '.join(missed)}")


def run_benchmark(name: str, quick: bool) -> bool:
    """Run one benchmark, print its figures, and return whether it met every target."""
    print(f"\n{name}", flush=True)
    if name in STANDALONE:
        script = f"from benchmarks.{STANDALONE[name]} import main; main()"
        return not subprocess.call([sys.executable, "-c", script])
    met = True
    with TemporaryDirectory(prefix="kings-benchmark-") as folder:
        for figure in ROWS[name](Run(Path(folder), quick)):
            print(figure, flush=True)
            met &= figure.met
    return met


if __name__ == "__main__":
    main()

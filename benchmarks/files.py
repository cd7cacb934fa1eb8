"""Import and export with 5,000 games against 500, through the pages, each in a process of its own."""

import re
import resource
import sys
from collections.abc import Callable, Iterable
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass, replace
from multiprocessing import get_context
from pathlib import Path
from random import Random
from time import perf_counter, process_time
from typing import Any

import django
from django.conf import settings
from django.test import Client

from benchmarks import hard_files
from benchmarks.sample import add_games, use_scratch_database
from scorekeeper.importing.limits import MAX_GAMES, MB

FEW, MANY = 500, 5000
GROWTH = 1.3 * MANY / FEW  # linear, with room for deeper indexes and for noise
MEMORY_MB = 300
ROUTES = {"json": "group_export", "csv": "group_csv", "xlsx": "group_xlsx"}


@dataclass(frozen=True)
class Cost:
    """What one job took, and what it returned."""

    seconds: float  # of processor, which other work on the machine disturbs least
    megabytes: float
    outcome: float


def main() -> None:
    use_scratch_database()
    groups = {count: measure_in_new_process(make_group, count).outcome for count in (FEW, MANY)}
    met = []
    for kind in ROUTES:
        small, large = (Path(settings.DATA_DIR) / f"{count}.{kind}" for count in (FEW, MANY))
        few, many = (
            median_cost(export_file, groups[FEW], small),
            measure_in_new_process(export_file, groups[MANY], large),
        )
        met.append(report(f"export {kind}, {many.outcome / MB:.1f} MB", few, many))
        met.append(
            report(
                f"import {kind}",
                median_cost(import_file, small, FEW),
                measure_in_new_process(import_file, large, MANY),
            )
        )
    met += [report_largest(), hard_files.main()]
    if not all(met):
        raise SystemExit("A target was missed.")


def report(name: str, few: Cost, many: Cost) -> bool:
    """Print how a job's cost grew with the number of games, and return whether it met its targets."""
    growth = many.seconds / few.seconds
    met = growth <= GROWTH and many.megabytes < MEMORY_MB
    print(
        f"{'ok  ' if met else 'MISS'} {name}: {few.seconds:.2f} s of processor at {FEW} games and "
        f"{many.seconds:.1f} s at {MANY:,}, {growth:.1f} times (target: {GROWTH:g} at most); "
        f"{many.megabytes:.0f} MB of memory (target: under {MEMORY_MB})",
        flush=True,
    )
    return met


def report_largest() -> bool:
    """Print the cost of the largest import allowed, and return whether it met its target."""
    file = Path(settings.DATA_DIR) / "largest.json"
    measure_in_new_process(write_largest, file)
    cost = measure_in_new_process(import_file, file, MAX_GAMES)
    met = cost.megabytes < MEMORY_MB
    print(
        f"{'ok  ' if met else 'MISS'} import {MAX_GAMES:,} six-player games: stored in {cost.outcome:.1f} s; "
        f"{cost.megabytes:.0f} MB of memory (target: under {MEMORY_MB})"
    )
    return met


def median_cost(job: Callable[..., float], *arguments: object) -> Cost:
    """Return a job's median cost over three runs, since one disturbance weighs heavily on a short job."""
    return sorted((measure_in_new_process(job, *arguments) for _ in range(3)), key=lambda cost: cost.seconds)[
        1
    ]


def measure_in_new_process(job: Callable[..., float], *arguments: object) -> Cost:
    """Return a job's cost in a fresh process, since a process's peak memory never falls."""
    with ProcessPoolExecutor(1, get_context("spawn"), initializer=django.setup) as process:
        return process.submit(measure, job, *arguments).result()


def measure(job: Callable[..., float], *arguments: object) -> Cost:
    import openpyxl  # noqa: F401

    client().get("/")  # what any first request loads is no part of the job
    used = process_time()
    outcome = job(*arguments)
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * (1 if sys.platform == "darwin" else 1024)
    return Cost(process_time() - used, peak / MB, outcome)


def client() -> Client:
    return Client(headers={"Host": "localhost"})


def make_group(count: int) -> int:
    """Make a group with this many games, and return the id of its owner's link."""
    from scorekeeper.actions.groups import create_group

    link = create_group(f"{count} games")
    add_games(link.group, count, seed=count)
    return link.pk


def export_file(link: int, file: Path) -> int:
    """Download a group's export into the file, and return the file's size."""
    from scorekeeper.access import Access
    from scorekeeper.models import Link

    with file.open("wb") as saved:
        saved.writelines(
            streamed_pieces(client().get(Access(Link.objects.get(pk=link)).url(ROUTES[file.suffix[1:]])))
        )
    return file.stat().st_size


def import_file(file: Path, count: int) -> float:
    """Upload, preview and confirm a file, and return the seconds on the clock that storing took."""
    from scorekeeper.access import Access
    from scorekeeper.actions.groups import create_group

    access = Access(create_group("Empty"))
    with file.open("rb") as upload:
        preview = client().post(access.url("import"), {"file": upload}).text
    fields = dict(re.findall(r'name="(upload|previewed)" value="([^"]*)"', preview))
    progress = client().post(access.url("import"), {**fields, "confirm": ""})
    times = [perf_counter() for _ in streamed_pieces(progress)]
    if (stored := access.group.games.count()) != count:
        raise SystemExit(f"{file.name} gave {stored} games.")
    return times[-1] - times[0]


def streamed_pieces(response: Any) -> Iterable[bytes]:
    content: Iterable[bytes] = response.streaming_content
    return content


def write_largest(file: Path) -> int:
    """Write an export of as many six-player games as an import allows, and return its size."""
    from uuid import uuid4

    from scorekeeper.demo import SKILL, play_sheet
    from scorekeeper.exporting.json_file import write_json
    from scorekeeper.exporting.records import GameRecord
    from scorekeeper.rules.sheet import SheetSeat

    names = ["Alexandra", "Christopher", "Grandma Jo 👵", "Zoë", "Anne-Marie", "Maximilian"]
    rng, samples = Random(0), [SheetSeat(number, name) for number, name in enumerate(SKILL, start=1)][:6]
    seats = tuple(SheetSeat(number, name) for number, name in enumerate(names, start=1))
    sheets = [replace(play_sheet(rng, samples), seats=seats) for _ in range(100)]
    with file.open("wb") as saved:
        saved.writelines(write_json(GameRecord(uuid4(), rng.choice(sheets)) for _ in range(MAX_GAMES)))
    return file.stat().st_size


if __name__ == "__main__":
    main()

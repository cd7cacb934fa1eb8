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
    seconds: float  # of processor, which other work on the machine disturbs least
    megabytes: float
    outcome: float


def main() -> None:
    use_scratch_database()
    groups = {count: alone(make_group, count).outcome for count in (FEW, MANY)}
    met = []
    for kind in ROUTES:
        small, large = (Path(settings.DATA_DIR) / f"{count}.{kind}" for count in (FEW, MANY))
        few, many = typical(export, groups[FEW], small), alone(export, groups[MANY], large)
        met.append(report(f"export {kind}, {many.outcome / MB:.1f} MB", few, many))
        met.append(report(f"import {kind}", typical(import_, small, FEW), alone(import_, large, MANY)))
    met += [report_largest(), hard_files.main()]
    if not all(met):
        raise SystemExit("A target was missed.")


def report(name: str, few: Cost, many: Cost) -> bool:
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
    file = Path(settings.DATA_DIR) / "largest.json"
    alone(write_largest, file)
    cost = alone(import_, file, MAX_GAMES)
    met = cost.megabytes < MEMORY_MB
    print(
        f"{'ok  ' if met else 'MISS'} import {MAX_GAMES:,} six-player games: stored in {cost.outcome:.1f} s; "
        f"{cost.megabytes:.0f} MB of memory (target: under {MEMORY_MB})"
    )
    return met


def typical(job: Callable[..., float], *arguments: object) -> Cost:
    """The median of three, since one disturbance weighs heavily on a short job."""
    return sorted((alone(job, *arguments) for _ in range(3)), key=lambda cost: cost.seconds)[1]


def alone(job: Callable[..., float], *arguments: object) -> Cost:
    """A process's peak memory never falls, so each job needs a fresh one."""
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
    from scorekeeper.actions.groups import create_group

    link = create_group(f"{count} games")
    add_games(link.group, count, seed=count)
    return link.pk


def export(link: int, file: Path) -> int:
    """Returns the file's size."""
    from scorekeeper.access import Access
    from scorekeeper.models import Link

    with file.open("wb") as saved:
        saved.writelines(pieces(client().get(Access(Link.objects.get(pk=link)).url(ROUTES[file.suffix[1:]]))))
    return file.stat().st_size


def import_(file: Path, count: int) -> float:
    """Upload, preview and confirm. Returns the seconds on the clock that storing took."""
    from scorekeeper.access import Access
    from scorekeeper.actions.groups import create_group

    access = Access(create_group("Empty"))
    with file.open("rb") as upload:
        preview = client().post(access.url("import"), {"file": upload}).text
    fields = dict(re.findall(r'name="(upload|previewed)" value="([^"]*)"', preview))
    progress = client().post(access.url("import"), {**fields, "confirm": ""})
    times = [perf_counter() for _ in pieces(progress)]
    if (stored := access.group.games.count()) != count:
        raise SystemExit(f"{file.name} gave {stored} games.")
    return times[-1] - times[0]


def pieces(response: Any) -> Iterable[bytes]:
    content: Iterable[bytes] = response.streaming_content
    return content


def write_largest(file: Path) -> int:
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

"""What history and statistics cost with 5,000 games in a group, against 50."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from statistics import median
from time import perf_counter, process_time

from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext

from benchmarks.sample import add_games, use_scratch_database

FEW, MANY = 50, 5000
HISTORY_GROWTH = 2.0
STATISTICS_MS = 300
ROUNDS = 21

Job = Callable[[], object]


@dataclass(frozen=True)
class Cost:
    ms: float  # the median
    processor_ms: float  # the least, which other work on the machine disturbs least
    queries: int


def main() -> None:
    use_scratch_database()
    # The small group is measured before the large one exists, as it would be in its own database.
    few, many = (costs(jobs_for(count)) for count in (FEW, MANY))
    missed = [name for name in few if not report(name, few[name], many[name])]
    if missed:
        raise SystemExit(f"Missed: {'; '.join(missed)}")


def jobs_for(count: int) -> dict[str, Job]:
    from scorekeeper.access import Access
    from scorekeeper.actions.groups import create_group
    from scorekeeper.stats.records import fallen_records
    from scorekeeper.views.history import GAMES_PER_PAGE

    access = Access(create_group(f"{count} games"))
    add_games(access.group, count, seed=count)
    regular = access.group.players.earliest("pk")  # plays in every game
    latest = access.group.games.latest("played_on", "pk")
    history = access.url("history")
    pages = {
        "history": history,
        "history, oldest full page": f"{history}?page={count // GAMES_PER_PAGE}",
        "history, one player's finished games": f"{history}?player={regular.pk}&show=finished",
        "leaderboard": access.url("leaderboard"),
        "leaderboard, one year": f"{access.url('leaderboard')}?year={latest.played_on.year}",
        "records": access.url("records"),
        "a player who was in every game": access.url("player", regular.pk),
    }
    client = Client(headers={"Host": "localhost", "Accept-Encoding": "gzip"})
    jobs: dict[str, Job] = {name: partial(fetch, client, path) for name, path in pages.items()}
    return jobs | {"a summary's fallen records": partial(fallen_records, latest)}


def fetch(client: Client, path: str) -> None:
    if (status := client.get(path).status_code) != 200:
        raise SystemExit(f"A page answered {status}.")


def costs(jobs: dict[str, Job]) -> dict[str, Cost]:
    """The jobs take turns, so that a busy moment does not fall on one alone."""
    rounds = [[run(job) for job in jobs.values()] for _ in range(ROUNDS)]
    found = {}
    for name, runs in zip(jobs, zip(*rounds, strict=True), strict=True):
        clock, processor = zip(*runs, strict=True)
        found[name] = Cost(1000 * median(clock), 1000 * min(processor), count_queries(jobs[name]))
    return found


def run(job: Job) -> tuple[float, float]:
    started, used = perf_counter(), process_time()
    job()
    return perf_counter() - started, process_time() - used


def count_queries(job: Job) -> int:
    with CaptureQueriesContext(connection) as captured:
        job()
    return len(captured)


def report(name: str, few: Cost, many: Cost) -> bool:
    if name.startswith("history"):
        growth = many.processor_ms / few.processor_ms
        met = growth <= HISTORY_GROWTH
        figure = f"{few.processor_ms:.1f} to {many.processor_ms:.1f} ms of processor, {growth:.2f} times"
        target = f"{HISTORY_GROWTH:g} times"
    else:
        met = many.ms <= STATISTICS_MS
        figure, target = f"{many.ms:.0f} ms, {many.processor_ms:.0f} of processor", f"{STATISTICS_MS} ms"
    met = met and few.queries == many.queries
    queries = f"{few.queries} queries at {FEW} games and {many.queries} at {MANY:,} (target: the same)"
    print(f"{'ok  ' if met else 'MISS'} {name}: {figure} (target: {target} at most); {queries}")
    return met


if __name__ == "__main__":
    main()

"""What history and statistics cost with 5,000 games in a group against 50, and with 50,000."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import timedelta
from functools import partial
from statistics import median
from time import perf_counter, process_time
from typing import TYPE_CHECKING

from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext

from benchmarks.sample import add_games, multiply_games, use_scratch_database

if TYPE_CHECKING:
    from scorekeeper.access import Access

FEW, MANY, MOST = 50, 5000, 50_000
HISTORY_GROWTH = 2.0
STATISTICS_MS = 300
MOST_PROCESSOR_MS = 1000
ROUNDS, ROUNDS_AT_MOST = 21, 7

Job = Callable[[], object]


@dataclass(frozen=True)
class Cost:
    ms: float  # the median
    processor_ms: float  # the least, which other work on the machine disturbs least
    median_processor_ms: float  # the median
    queries: int


def main() -> None:
    use_scratch_database()
    # The small group is measured before the large one exists, as it would be in its own database.
    few = measure_costs(jobs_for(sample_group(FEW)), ROUNDS)
    access = sample_group(MANY)
    jobs = jobs_for(access)
    many = measure_costs(jobs, ROUNDS)
    missed = [name for name in few if not report(name, few[name], many[name])]
    multiply_games(access.group, MOST // MANY)
    if (count := access.group.games.count()) != MOST:
        raise SystemExit(f"The largest group has {count} games.")
    most = measure_costs(
        {name: job for name, job in jobs.items() if not name.startswith("history")}, ROUNDS_AT_MOST
    )
    missed += [f"{name}, {MOST:,} games" for name, cost in most.items() if not report_largest(name, cost)]
    if missed:
        raise SystemExit(f"Missed: {'; '.join(missed)}")


def sample_group(count: int) -> "Access":
    """Return a group with a page of overlapping seasons, of which the latest holds every game."""
    from scorekeeper.access import Access
    from scorekeeper.actions.groups import create_group
    from scorekeeper.actions.seasons import save_season
    from scorekeeper.rules.dates import SeasonSpan
    from scorekeeper.views.stats.seasons import SEASONS_PER_PAGE

    access = Access(create_group(f"{count} games"))
    add_games(access.group, count, seed=count)
    first, last = access.group.games.earliest("played_on").played_on, access.group.today()
    for at in range(SEASONS_PER_PAGE):
        margin = timedelta(days=(last - first).days * at // (2 * SEASONS_PER_PAGE))
        save_season(access.group, SeasonSpan(f"Season {at}", first + margin, last - margin))
    return access


def jobs_for(access: "Access") -> dict[str, Job]:
    """Return, by name, a function that fetches each page to be measured."""
    from scorekeeper.stats.records import records_broken_by
    from scorekeeper.views.history import GAMES_PER_PAGE

    count, season = access.group.games.count(), access.group.seasons.earliest("pk")
    regular = access.group.players.earliest("pk")  # plays in every game
    latest = access.group.games.latest("played_on", "pk")
    history = access.url("history")
    pages = {
        "history": history,
        "history, oldest full page": f"{history}?page={count // GAMES_PER_PAGE}",
        "history, one player's finished games": f"{history}?player={regular.pk}&show=finished",
        "leaderboard": access.url("leaderboard"),
        "leaderboard, one year": f"{access.url('leaderboard')}?year={latest.played_on.year}",
        "leaderboard, a season of every game": f"{access.url('leaderboard')}?season={season.pk}",
        "seasons": access.url("seasons"),
        "records": access.url("records"),
        "a player who was in every game": access.url("player", regular.pk),
    }
    client = Client(headers={"Host": "localhost", "Accept-Encoding": "gzip"})
    jobs: dict[str, Job] = {name: partial(fetch, client, path) for name, path in pages.items()}
    return jobs | {"a summary's fallen records": partial(records_broken_by, latest)}


def fetch(client: Client, path: str) -> None:
    if (status := client.get(path).status_code) != 200:
        raise SystemExit(f"A page answered {status}.")


def measure_costs(jobs: dict[str, Job], repeats: int) -> dict[str, Cost]:
    """Measure each job. They take turns, so that a busy moment does not fall on one alone."""
    rounds = [[time_once(job) for job in jobs.values()] for _ in range(repeats)]
    found = {}
    for name, runs in zip(jobs, zip(*rounds, strict=True), strict=True):
        clock, processor = zip(*runs, strict=True)
        times = (1000 * median(clock), 1000 * min(processor), 1000 * median(processor))
        found[name] = Cost(*times, count_queries(jobs[name]))
    return found


def time_once(job: Job) -> tuple[float, float]:
    """Run a job once, and return the seconds that it took by the clock and on the processor."""
    started, used = perf_counter(), process_time()
    job()
    return perf_counter() - started, process_time() - used


def count_queries(job: Job) -> int:
    with CaptureQueriesContext(connection) as captured:
        job()
    return len(captured)


def report(name: str, few: Cost, many: Cost) -> bool:
    """Print a page's cost in a small and a large group, and return whether it met its target."""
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


def report_largest(name: str, cost: Cost) -> bool:
    """Print a page's cost in the largest group, and return whether it met its target."""
    met = cost.median_processor_ms < MOST_PROCESSOR_MS
    figure = f"{cost.median_processor_ms:.0f} ms of processor (target: under {MOST_PROCESSOR_MS:,})"
    print(f"{'ok  ' if met else 'MISS'} {name}, {MOST:,} games: {figure}")
    return met


if __name__ == "__main__":
    main()

"""Thousands of phones, five to a table."""

import asyncio
import gc
import os
import signal
from collections import Counter
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from random import Random
from statistics import median, quantiles
from time import perf_counter, sleep
from typing import Any

from kingsserver.live.open_files import allow_many_files
from tests.postgres import HOW_TO_GET_IT, Postgres, is_installed

from .figures import Figure, Figures, Run, milliseconds
from .phones import POLL_SECONDS, Phone
from .servers import install, peak_megabytes, processor_seconds, run_step, workers

PHONES_EACH, SAVE_SECONDS, HANDS_BEFORE = 5, 180, 6
CATCH_UP_SECONDS = 30

Table = list[Phone]


@dataclass
class Evening:
    """Tables on a running server, each of which saves at most one hand."""

    kings: Any
    games: list[str]
    seconds: int
    polling: bool = False
    mishaps: Sequence[Callable[[], None]] = ()  # spread evenly over the evening
    errors: Counter[int] = field(default_factory=Counter)
    acknowledged: dict[str, list[int]] = field(default_factory=dict)
    saved: list[tuple[Table, float]] = field(default_factory=list)  # and when the save was due
    cores: float = 0

    def run(self) -> "Evening":
        """Play the evening to its end, and return it with its results filled in."""
        if allow_many_files() < 1.7 * PHONES_EACH * len(self.games):
            raise SystemExit("This computer allows too few open files: raise `ulimit -Hn`.")
        gc.disable()  # its pauses would be counted against the server
        try:
            asyncio.run(self._play())
        finally:
            gc.enable()
        return self

    async def _play(self) -> None:
        rng, following = Random(1), []
        tables = [
            [Phone(self.kings.port, game, self.errors) for _ in range(PHONES_EACH)] for game in self.games
        ]
        for table in tables:
            for phone in table:
                following.append(asyncio.create_task(phone.poll() if self.polling else phone.follow()))
                if self.polling:
                    await asyncio.sleep(POLL_SECONDS / PHONES_EACH / len(tables))
            if not self.polling:
                await asyncio.wait_for(asyncio.gather(*(phone.listening.wait() for phone in table)), 60)
        began, before = perf_counter(), processor_seconds(self.kings.process.pid)
        moments = [(table, rng.uniform(0, SAVE_SECONDS)) for table in tables]
        self.saved = [(table, began + moment) for table, moment in moments if moment < self.seconds]
        await asyncio.gather(
            asyncio.sleep(self.seconds),
            self._cause_mishaps(),
            *(self._score(table[0], due, Random(rng.random())) for table, due in self.saved),
        )
        self.cores = (processor_seconds(self.kings.process.pid) - before) / (perf_counter() - began)
        with suppress(TimeoutError):
            async with asyncio.timeout(CATCH_UP_SECONDS):
                while self.phones_behind():
                    await asyncio.sleep(0.1)
        for task in following:
            task.cancel()
        for table in tables:
            for phone in table:
                phone.close()

    async def _cause_mishaps(self) -> None:
        for mishap in self.mishaps:
            await asyncio.sleep(self.seconds / (len(self.mishaps) + 1))
            await asyncio.to_thread(mishap)

    async def _score(self, phone: Phone, due: float, rng: Random) -> None:
        await asyncio.sleep(due - perf_counter())
        points = rng.sample([0, *rng.choices(range(5, 50), k=PHONES_EACH - 1)], PHONES_EACH)
        if await phone.save(HANDS_BEFORE + 1, points):
            self.acknowledged[phone.game] = points

    def phones_behind(self) -> int:
        """Return how many phones have not seen their table's save."""
        return sum(not phone.revision for table, _ in self.saved for phone in table)

    def deliveries(self) -> list[float]:
        """Return the ms from when each save was due until each other phone at its table had the scores."""
        return [
            1000 * (phone.shown[1] - due) for table, due in self.saved for phone in table[1:] if phone.shown
        ]

    def outcome(self) -> Figures:
        """Yield figures for saves lost or doubled, and for phones that never caught up."""
        stored = run_step(self.kings, "stored_hands")
        lost = sum(stored[game][1][HANDS_BEFORE:] != [sent] for game, sent in self.acknowledged.items())
        doubled = sum(stored[game][0] > 1 for game in self.games)
        baseline = f"{len(self.acknowledged)} of {len(self.saved)} acknowledged"
        whole = lost == doubled == 0 and len(self.acknowledged) == len(self.saved) > 0
        yield Figure("saves", f"{lost} lost, {doubled} doubled", baseline, "all there, once", whole)
        phones = f"{PHONES_EACH * len(self.games):,} phones"
        yield Figure(
            "phones left behind", str(self.phones_behind()), phones, "none", not self.phones_behind()
        )

    def delivery(self, most_ms: int | None = None) -> Figure:
        """Return the figure for the 99th percentile of delivery times."""
        p99 = quantiles(self.deliveries(), n=100, method="inclusive")[98]
        baseline, target = f"median: {milliseconds(median(self.deliveries()))}", f"under {most_ms} ms"
        met = not most_ms or p99 < most_ms
        return Figure("delivery p99", milliseconds(p99), baseline, target if most_ms else "", met)


def measure_sqlite(run: Run) -> Figures:
    count = run.size(1000, 200)
    with install(run.folder) as kings:
        games = run_step(kings, "add_tables", count + count // 5, HANDS_BEFORE)
        pushed = Evening(kings.start(), games[:count], run.size(SAVE_SECONDS, 20)).run()
        megabytes, errors = peak_megabytes(kings.process.pid), pushed.errors.total()
        polled = Evening(kings, games[count:], run.size(60, 10), polling=True).run()
        yield Figure("errors", str(errors), "", "none", not errors)
        yield pushed.delivery(500)
        yield Figure("peak memory", f"{megabytes:.0f} MB", "", "under 400 MB", megabytes < 400)
        yield Figure("processor", f"{pushed.cores:.2f} cores", "", "", True)
        yield from pushed.outcome()
        failed, cores = polled.errors.total(), f"{polled.cores:.2f} cores"
        yield Figure(f"{count:,} polling: errors", str(failed), cores, "none", not failed)


def measure_twice_as_many(run: Run) -> Figures:
    with install(run.folder) as kings:
        games = run_step(kings, "add_tables", run.size(2000, 400), HANDS_BEFORE)
        evening = Evening(kings.start(), games, run.size(SAVE_SECONDS, 20)).run()
        megabytes = peak_megabytes(kings.process.pid)
        yield Figure(
            "errors", str(evening.errors.total()), f"{megabytes:.0f} MB, {evening.cores:.2f} cores", "", True
        )
        yield evening.delivery()
        yield from evening.outcome()


def measure_postgresql(run: Run) -> Figures:
    if not is_installed():
        raise SystemExit(HOW_TO_GET_IT)
    with (
        Postgres(durable=True) as postgres,
        install(run.folder, DATABASE_URL=postgres.new_database(), KINGS_WORKERS="2") as kings,
    ):
        killed: list[int] = []

        def kill_the_busier_worker() -> None:
            killed.append(max(workers(kings.process.pid), key=processor_seconds))
            os.kill(killed[0], signal.SIGKILL)

        def restart_the_database() -> None:
            postgres.stop()
            sleep(2)
            postgres.start()

        games = run_step(kings, "add_tables", run.size(1000, 200), HANDS_BEFORE)
        mishaps = [kill_the_busier_worker, restart_the_database]
        evening = Evening(kings.start(), games, run.size(SAVE_SECONDS, 30), mishaps=mishaps).run()
        alive, cut_off = workers(kings.process.pid), f"{evening.errors.total():,} streams and requests failed"
        replaced = len(alive) == 2 and len(killed) == 1 and killed[0] not in alive
        yield Figure("workers", f"{len(killed)} killed, {len(alive)} alive", cut_off, "replaced", replaced)
        yield from evening.outcome()
        yield evening.delivery()

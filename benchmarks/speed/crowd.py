"""1,000 phones at 200 tables."""

import asyncio
import os
import signal
from collections.abc import Callable
from dataclasses import dataclass, field
from random import Random
from statistics import median, quantiles
from time import perf_counter
from typing import Any

from kingsapp.serving.clients import connection_limit
from tests.postgres import HOW_TO_GET_IT, Postgres, is_installed

from .figures import Figure, Figures, Run, milliseconds
from .phones import POLL_SECONDS, Phone, Tally
from .servers import inside, install, peak_megabytes, processor_seconds, workers

GAMES, PHONES_EACH, SAVE_SECONDS = 200, 5, 30
HANDS_BEFORE = 6


@dataclass
class Evening:
    kings: Any
    seconds: int
    midway: Callable[[], None] = lambda: None
    tally: Tally = field(default_factory=Tally)
    acknowledged: dict[tuple[str, int], list[int]] = field(default_factory=dict)  # by game and hand
    attempts: int = 0
    cores: float = 0

    def hold(self) -> None:
        connection_limit()  # this process needs a file for each phone too
        games = inside(self.kings, "add_tables", GAMES, HANDS_BEFORE)
        port = self.kings.start().port
        asyncio.run(
            self._play([[Phone(port, game, self.tally) for _ in range(PHONES_EACH)] for game in games])
        )

    async def _play(self, tables: list[list[Phone]]) -> None:
        for table in tables:
            await asyncio.gather(*(phone.open() for phone in table))
        rng, phones = Random(1), [phone for table in tables for phone in table]
        until, before = perf_counter() + self.seconds, processor_seconds(self.kings.process.pid)
        asyncio.get_running_loop().call_later(self.seconds / 2, self.midway)
        await asyncio.gather(
            *(self._follow(phone, rng.uniform(0, POLL_SECONDS), until) for phone in phones),
            *(self._score(table[0], Random(rng.random()), until) for table in tables),
        )
        self.cores = (processor_seconds(self.kings.process.pid) - before) / self.seconds
        for phone in phones:
            phone.close()

    async def _follow(self, phone: Phone, wait: float, until: float) -> None:
        await asyncio.sleep(wait)
        await phone.follow(until)

    async def _score(self, phone: Phone, rng: Random, until: float) -> None:
        due, hand = perf_counter() + rng.uniform(0, SAVE_SECONDS), HANDS_BEFORE + 1
        while due < until:
            await asyncio.sleep(due - perf_counter())
            points = rng.sample([0, *rng.choices(range(5, 50), k=PHONES_EACH - 1)], PHONES_EACH)
            self.attempts += 1
            if await phone.save(hand, points):
                self.acknowledged[phone.game, hand] = points
            due, hand = due + SAVE_SECONDS, hand + 1

    def saves(self) -> Figure:
        stored = inside(self.kings, "stored_hands")
        lost = sum(
            stored[game][1][hand - 1 : hand] != [sent] for (game, hand), sent in self.acknowledged.items()
        )
        doubled = sum(changes - len(hands) for changes, hands in stored.values())
        baseline = f"{len(self.acknowledged)} of {self.attempts} acknowledged"
        whole = lost == doubled == 0 and len(self.acknowledged) == self.attempts > 0
        return Figure("saves", f"{lost} lost, {doubled} doubled", baseline, "all there, once", whole)

    def delays(self) -> list[float]:
        return [1000 * seconds for kind in self.tally.seconds.values() for seconds in kind]

    def notes(self) -> Figures:
        for kind, seconds in self.tally.seconds.items():
            p99, middle = milliseconds(1000 * _p99(seconds)), milliseconds(1000 * median(seconds))
            yield Figure(f"p99, {len(seconds):,} × {kind}", p99, f"median: {middle}", "", True)
        yield Figure("server's processor", f"{self.cores:.2f} cores", "", "", True)


def _p99(values: list[float]) -> float:
    return quantiles(values, n=100, method="inclusive")[98]


def measure_sqlite(run: Run) -> Figures:
    with install(run.folder) as kings:
        evening = Evening(kings, run.size(60, 15))
        evening.hold()
        megabytes, errors, delays = (
            peak_megabytes(kings.process.pid),
            evening.tally.errors.total(),
            evening.delays(),
        )
        yield Figure("errors", str(errors), f"{len(delays):,} requests", "none", not errors)
        p99, baseline = _p99(delays), f"median: {milliseconds(median(delays))}"
        yield Figure("p99", milliseconds(p99), baseline, "under 250 ms", p99 < 250)
        yield Figure("peak memory", f"{megabytes:.0f} MB", "", "under 120 MB", megabytes < 120)
        yield evening.saves()
        yield from evening.notes()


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

        evening = Evening(kings, run.size(60, 15), kill_the_busier_worker)
        evening.hold()
        alive, cut_off = workers(kings.process.pid), f"{evening.tally.errors.total()} requests cut off"
        replaced = len(alive) == 2 and len(killed) == 1 and killed[0] not in alive
        yield Figure("workers", f"{len(killed)} killed, {len(alive)} alive", cut_off, "replaced", replaced)
        yield evening.saves()
        yield from evening.notes()

"""Big jobs: work on many games at once, which must not hold up anybody's table."""

from collections.abc import Callable, Iterable, Iterator
from threading import Condition
from typing import TypeVar

from django.db import connection
from django.http import HttpRequest

from scorekeeper.access import AnyView

JOB = "kings.job"  # in the WSGI environment
FEW_GAMES = 200  # well under a second's work, which need not wait its turn or show progress
_CHECK_SECONDS = 0.2

Item = TypeVar("Item")


class JobAbandoned(BaseException):
    """Raised inside a job whose client has left. Not an Exception, so that Django does not report it."""


class JobQueue:
    """One process's queue of jobs. The first is running."""

    def __init__(self) -> None:
        self.jobs: list[Job] = []
        self.changed = Condition()


class Job:
    """A request to a `big_job` view. The server makes it, and calls `end` when the response is complete."""

    def __init__(self, turns: JobQueue, is_abandoned: Callable[[], bool]) -> None:
        self._turns, self._is_abandoned = turns, is_abandoned

    def join_queue(self) -> int:
        """Return how many jobs are ahead of this one."""
        with self._turns.changed:
            if self not in self._turns.jobs:
                self._turns.jobs.append(self)
            return self._turns.jobs.index(self)

    def waiting(self) -> Iterator[int]:
        """Yield how many jobs are ahead each time that changes, until it is this one's turn."""
        told = 0
        while ahead := self.join_queue():
            connection.close()  # a long queue would use up PostgreSQL's connections
            if ahead != told:
                yield (told := ahead)
            self.stop_if_abandoned()
            with self._turns.changed:
                self._turns.changed.wait_for(lambda: self.join_queue() != told, _CHECK_SECONDS)

    def wait_for_turn(self) -> None:
        for _ in self.waiting():
            pass

    def in_turn(self, games: Iterable[Item]) -> Iterator[Item]:
        """Yield the first few games at once and the rest in this job's turn, while its client stays."""
        for count, game in enumerate(games):
            if count == FEW_GAMES:
                self.wait_for_turn()
            self.stop_if_abandoned()
            yield game

    def stop_if_abandoned(self) -> None:
        if self._is_abandoned():
            raise JobAbandoned

    def carry_on_if_abandoned(self) -> None:
        self._is_abandoned = lambda: False

    def end(self) -> None:
        with self._turns.changed:
            if self in self._turns.jobs:
                self._turns.jobs.remove(self)
                self._turns.changed.notify_all()


def big_job(view: AnyView) -> AnyView:
    """Mark a view that may run for long. `kings` gives it a thread apart from those that serve tables."""
    view.big_job = True  # type: ignore[attr-defined]
    return view


def job_of(request: HttpRequest) -> Job:
    """Under another WSGI server there is no queue, so a job never waits."""
    job: Job = request.META.setdefault(JOB, Job(JobQueue(), lambda: False))
    return job

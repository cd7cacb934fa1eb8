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

    def __init__(self, queue: JobQueue, is_abandoned: Callable[[], bool]) -> None:
        self._queue, self._is_abandoned = queue, is_abandoned

    def join_queue(self) -> int:
        """Join the queue, unless this job is in it already, and return how many are ahead."""
        with self._queue.changed:
            if self not in self._queue.jobs:
                self._queue.jobs.append(self)
            return self._queue.jobs.index(self)

    def waiting(self) -> Iterator[int]:
        """Yield how many jobs are ahead each time that changes, until it is this one's turn."""
        reported = 0
        while ahead := self.join_queue():
            connection.close()  # a long queue would use up PostgreSQL's connections
            if ahead != reported:
                yield (reported := ahead)
            self.stop_if_abandoned()
            with self._queue.changed:
                self._queue.changed.wait_for(lambda: self.join_queue() != reported, _CHECK_SECONDS)

    def wait_for_turn(self) -> None:
        """Block until this job is first in the queue."""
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
        """Raise JobAbandoned if the client has left."""
        if self._is_abandoned():
            raise JobAbandoned

    def carry_on_if_abandoned(self) -> None:
        """Let the job run to its end even if the client leaves, for work that must not stop halfway."""
        self._is_abandoned = lambda: False

    def end(self) -> None:
        """Leave the queue, so that the next job can run."""
        with self._queue.changed:
            if self in self._queue.jobs:
                self._queue.jobs.remove(self)
                self._queue.changed.notify_all()


def big_job(view: AnyView) -> AnyView:
    """Mark a view that may run for long. `kings` gives it a thread apart from those that serve tables."""
    view.big_job = True  # type: ignore[attr-defined]
    return view


def job_of(request: HttpRequest) -> Job:
    """Return the request's job. Under another WSGI server it gets a queue of its own, and never waits."""
    job: Job = request.META.setdefault(JOB, Job(JobQueue(), lambda: False))
    return job

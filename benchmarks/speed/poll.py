"""An unchanged poll, against the cheapest request there is."""

from .figures import Figure, Figures, Run, ratio
from .servers import Get, install, median_times, run_step


def measure(run: Run) -> Figures:
    with install(run.folder) as kings:
        poll = f"{run_step(kings, 'add_table', 7)}?since=7"
        queries, for_health = (run_step(kings, "count_queries", path) for path in (poll, "/healthz"))
        yield Figure("queries", str(queries), f"/healthz: {for_health}", "1", queries == 1)
        port = kings.start().port
        poll_ms, health_ms = median_times(
            [Get(port, poll, 204), Get(port, "/healthz", 200)], run.size(5000, 500)
        )
        yield ratio("time", poll_ms, "/healthz", health_ms, 1.5)

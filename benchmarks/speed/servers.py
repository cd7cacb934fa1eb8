"""Starting real `kings` processes, and measuring their time and memory."""

import json
import os
import re
from collections.abc import Sequence
from http.client import HTTPConnection
from pathlib import Path
from statistics import median
from time import perf_counter
from typing import Any, NamedTuple

from tests.process import Kings

_SETUP_SECONDS = 3600


def install(folder: Path, **settings: str) -> Any:
    """Return a `Kings` in `folder` that is allowed a long time to set up."""
    kings = Kings(folder, **settings)
    kings.patience = _SETUP_SECONDS
    return kings


def run_step(kings: Any, step: str, *arguments: object) -> Any:
    """Call a function of steps.py on this install's database, and return its result."""
    imports = "import json; from benchmarks.speed import steps"
    return json.loads(kings.python(f"{imports}; print(json.dumps(steps.{step}(*{arguments!r})))"))


class Get(NamedTuple):
    """A request to time, and the status that it must get."""

    port: int
    path: str
    status: int  # 204 is a poll


def median_times(gets: Sequence[Get], rounds: int) -> list[float]:
    """Return each request's median time in ms. They take turns, so that other work slows each alike."""
    connections = [HTTPConnection("127.0.0.1", get.port) for get in gets]
    times = [list(map(_time, connections, gets)) for _ in range(rounds)]
    for connection in connections:
        connection.close()
    return [median(column) for column in zip(*times[rounds // 10 :], strict=True)]


def _time(connection: HTTPConnection, get: Get) -> float:
    headers = {"Accept-Encoding": "gzip"} | ({"Accept": "application/json"} if get.status == 204 else {})
    started = perf_counter()
    connection.request("GET", get.path, headers=headers)
    response = connection.getresponse()
    response.read()
    if response.status != get.status:
        raise SystemExit(f"Expected {get.status}, but the server answered {response.status}.")
    return 1000 * (perf_counter() - started)


def peak_megabytes(pid: int) -> float:
    return int(re.findall(r"VmHWM:\s+(\d+)", Path(f"/proc/{pid}/status").read_text())[0]) * 1024 / 1e6


def processor_seconds(pid: int) -> float:
    """Return the processor time of a process and its workers, living and dead."""
    ticks = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[11:15]
    return sum(map(int, ticks)) / os.sysconf("SC_CLK_TCK") + sum(map(processor_seconds, workers(pid)))


def workers(pid: int) -> list[int]:
    """Return the process ids of a server's workers."""
    found = []
    for stat in Path("/proc").glob("[0-9]*/stat"):
        try:
            is_child = int(stat.read_text().rpartition(")")[2].split()[1]) == pid
            if is_child and b"spawn_main" in (stat.parent / "cmdline").read_bytes():
                found.append(int(stat.parent.name))
        except OSError:  # it has just ended
            continue
    return found

"""One table's saves while other groups export, import and erase."""

import asyncio
import re
from collections import Counter
from collections.abc import Callable, Sequence
from functools import partial
from io import BytesIO
from itertools import count
from statistics import median
from time import perf_counter
from typing import Any
from zipfile import ZipFile

from tests.server.caller import POSTING, post

from .figures import Figure, Figures, Run, milliseconds
from .phones import Phone
from .servers import install, peak_megabytes, run_step

AT_ONCE = 4
_BETWEEN_SAVES_SECONDS = 0.1

Work = Callable[[], bool]  # True if it came out right


def measure(run: Run) -> Figures:
    many, most = run.size(5000, 500), run.size(50_000, 2000)
    with install(run.folder) as kings:
        big, biggest = (_group_path(run_step(kings, "add_table", 0, games)) for games in (many, most))
        first, second, third, *others = run_step(kings, "add_tables", 3 + AT_ONCE, 0)
        kings.start()
        export = kings.get(f"{big}export.json").text
        yield _slowest_save(
            kings, first, f"4 × {many:,} to XLSX", [partial(_export, kings, big, many)] * AT_ONCE
        )
        imports = [partial(_import, kings, _group_path(game), export, many) for game in others]
        yield _slowest_save(kings, second, f"4 × {many:,} imported", imports)
        yield _slowest_save(kings, third, f"{most:,} erased", [partial(_erase, kings, biggest)])
        yield Figure("peak memory", f"{peak_megabytes(kings.process.pid):.0f} MB", "", "", True)


def _group_path(game: str) -> str:
    """Return the path of a game's group."""
    return game.partition("games/")[0]


def _slowest_save(kings: Any, game: str, name: str, jobs: Sequence[Work]) -> Figure:
    """Run big jobs while one table saves, and return the figure for its slowest save."""
    errors: Counter[int] = Counter()
    began = perf_counter()
    times, right = asyncio.run(_save_during(Phone(kings.port, game, errors), jobs))
    baseline = f"median: {milliseconds(median(times))}; jobs: {perf_counter() - began:.0f} s"
    measured = f"slowest {milliseconds(max(times))}" if right and not errors else "failed"
    return Figure(name, measured, baseline, "under 2 s", right and not errors and max(times) < 2000)


async def _save_during(phone: Phone, jobs: Sequence[Work]) -> tuple[list[float], bool]:
    """Correct one hand again and again. Return each save's time in ms, and whether all went right."""
    working = asyncio.gather(*map(asyncio.to_thread, jobs))
    times, saved, shown = [], True, None
    for number in count():
        points, began = [0, 10 + number % 2, 20, 30, 40], perf_counter()
        saved &= await phone.save(1, points, shown)
        times.append(1000 * (perf_counter() - began))
        if working.done():
            break
        shown = points
        await asyncio.sleep(_BETWEEN_SAVES_SECONDS)
    phone.close()
    return times, saved and all(await working)


def _export(kings: Any, group: str, games: int) -> bool:
    with ZipFile(BytesIO(kings.get(f"{group}export.xlsx").content)) as book:
        return book.testzip() is None and book.getinfo("xl/worksheets/sheet1.xml").file_size > 1000 * games


def _import(kings: Any, group: str, export: str, games: int) -> bool:
    part = 'Content-Disposition: form-data; name="file"; filename="export.json"'
    form = f"--kings\r\n{part}\r\n\r\n{export}\r\n--kings--"
    headers = POSTING | {"Content-Type": "multipart/form-data; boundary=kings"}
    preview = kings.request("POST", f"{group}import/", form.encode(), headers)
    fields = dict(re.findall(r'name="(upload|previewed)" value="([^"]*)"', preview.text))
    return f"Imported {games + 1:,} games" in post(kings, f"{group}import/", **fields, confirm="").text


def _erase(kings: Any, group: str) -> bool:
    return "has been erased" in post(kings, f"{group}erase/", name="The Lake House").text

"""Files that are costly to read. Each must be read or refused within a cap on time and memory."""

import os
import resource
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory

from scorekeeper.importing.limits import MB

SECONDS, MEMORY_MB = 5, 300


def main() -> bool:
    """Read each file with `kings import --dry-run`, and return whether all kept within the cap."""
    with TemporaryDirectory() as folder:
        subprocess.run([sys.executable, "-m", __spec__.name, folder], check=True)  # keeps this process small
        return all([_report(file) for file in sorted(Path(folder).iterdir())])  # noqa: C419


def _report(file: Path) -> bool:
    """Read one file in a capped process, print what it cost, and return whether that was within the cap."""

    def cap() -> None:
        resource.setrlimit(resource.RLIMIT_CPU, (SECONDS, SECONDS))
        resource.setrlimit(resource.RLIMIT_DATA, (MEMORY_MB * MB, MEMORY_MB * MB))

    command = [sys.executable, "-m", "kingsapp", "import", str(file), "--dry-run"]
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, preexec_fn=cap
    ) as process:
        output = process.stdout.read().decode() if process.stdout else ""
        _, status, used = os.wait4(process.pid, 0)
    megabytes = used.ru_maxrss * (1 if sys.platform == "darwin" else 1024) / MB
    # Running out of memory inside a workbook is reported as damage.
    met = (
        os.WIFEXITED(status) and megabytes < MEMORY_MB and not ("Traceback" in output or "damaged" in output)
    )
    print(
        f"{'ok  ' if met else 'MISS'} {file.name}, {file.stat().st_size / 1000:,.0f} kB: "
        f"{used.ru_utime + used.ru_stime:.1f} s of processor, {megabytes:.0f} MB "
        f"(cap: {SECONDS} s, {MEMORY_MB} MB). {output.partition(chr(10))[0][:70]}",
        flush=True,
    )
    return met


def _write(folder: Path) -> None:
    """Write the costly files into the folder."""
    from benchmarks.sample import use_scratch_database

    use_scratch_database()
    from tests.importing.workbooks import ods, ods_cell, ods_row, xlsx_with_rows

    names = "".join(f'<c t="inlineStr"><is><t>{name}</t></is></c>' for name in ("Al", "Jo"))
    game = f"<row>{names}</row><row><c><v>0</v></c><c><v>5</v></c></row>"
    merged, ones = '<mergeCell ref="A1:B1"/>', b"1," * 999 + b"1\n"
    files: dict[str, Callable[[], bytes]] = {
        "3 million merged cells.xlsx": lambda: xlsx_with_rows(
            game, after=f"<mergeCells>{merged * 3_000_000}</mergeCells>"
        ),
        "a row of 2.9 million cells.xlsx": lambda: xlsx_with_rows(
            f"<row>{'<c><v>1</v></c>' * 2_900_000}</row>"
        ),
        "9 million unknown elements.xlsx": lambda: xlsx_with_rows(game, after="<a/>" * 9_000_000),
        "a far-off cell.xlsx": lambda: xlsx_with_rows(
            f'{game}<row r="1048576"><c r="XFD1048576"><v>1</v></c></row>'
        ),
        "a far-off cell within the limits.xlsx": lambda: xlsx_with_rows(
            f'{game}<row r="3000"><c r="ALL3000"><v>1</v></c></row>'
        ),
        "a row a million times.xlsx": lambda: xlsx_with_rows("<row><c><v>1</v></c></row>" * 1_000_000),
        "a far-off cell.ods": lambda: ods(
            ods_row("", 1_000_000), ods_row(ods_cell(repeats=16_000) + ods_cell(1))
        ),
        "a row a million times.ods": lambda: ods(ods_row(ods_cell(1, 4), 1_000_000)),
        "3,000 by 1,000 ones.csv": lambda: ones * 3000,
        "1,000 by 1,000 ones.csv": lambda: ones * 1000,
        "36 MB of long sums.csv": lambda: _long_sums(600_000),
        "15 MB of long sums.csv": lambda: _long_sums(250_000),
        "39 MB and one emoji.csv": lambda: ones * 20_000 + "😀".encode(),
        "15 MB and one emoji.csv": lambda: (b"x" * 150 + b",1\n") * 100_000 + "😀".encode(),
        "39 MB and one emoji.json": lambda: b'{"note": "' + b"x" * (39 * MB) + '😀"}'.encode(),
        "39 MB in one string.json": lambda: b'{"note": "' + b"x" * (39 * MB) + 'ř"}'.encode(),
        "one game of 140,000 hands.csv": lambda: b"Al,Bo,Cy\n" + b"0,12,30\n9,0,14\n" * 70_000,
        "140,000 rows of totals.csv": lambda: b"Date,Al,Bo,Cy\n" + b"2020-01-14,214,305,177\n" * 140_000,
        "140,000 rows of a list.csv": lambda: b"Player,Total\n" + b"Al,214\nBo,305\n" * 70_000,
        "140,000 rows of words.csv": lambda: b"Al,Bo\n0,5\n" + b"so,we,sat,down\n" * 140_000,
        "195,000 typed words.txt": lambda: b"Al 0 12 tea 30\n" * 39_000,
        "199,000 ones.xlsx": lambda: xlsx_with_rows(f"<row>{'<c><v>1</v></c>' * 100}</row>" * 1990),
        "99,000 merged cells.xlsx": lambda: xlsx_with_rows(
            game, after=f"<mergeCells>{merged * 99_000}</mergeCells>"
        ),
        "245,000 ones.ods": lambda: ods(*[ods_row(ods_cell(1) * 100)] * 2450),
    }
    for name, make in files.items():
        (folder / name).write_bytes(make())


def _long_sums(count: int) -> bytes:
    """Return a sheet of this many cells, in which 49,000 different sums come round again and again."""
    sums = ("+".join([*f"{number % 49_000:05}", *"9" * 24]) for number in range(count))
    return ("Al,Bo,Cy,Di\n" + "".join(text + ",,,\n"[at % 4] for at, text in enumerate(sums))).encode()


if __name__ == "__main__":
    if sys.argv[1:]:
        _write(Path(sys.argv[1]))
    elif not main():
        raise SystemExit("A target was missed.")

from argparse import ArgumentParser, Namespace
from pathlib import Path

from kingsapp.database.restoring import restore


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE", help="a file made by `kings backup`")


def run(options: Namespace) -> None:
    kept = restore(options.file)
    print(f"Restored {options.file}.")
    if kept:
        print(f"What it replaced is kept as {kept}.")

"""`kings import`. This module loads before Django is set up."""

import argparse
import sys
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from scorekeeper.models import Group


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE", help="a Kings export or a home-made score sheet")
    parser.add_argument("--dry-run", action="store_true", help="show what was read, and store nothing")
    parser.add_argument("--json", action="store_true", help="print what was read in the export format")
    parser.add_argument("--group", metavar="LINK_OR_CODE", help="the group to add the games to")


def run(options: argparse.Namespace, default_group: Callable[[], "Group"]) -> int:
    print("This build cannot read files yet.", file=sys.stderr)
    return 1

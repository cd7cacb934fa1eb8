"""`kings import`: its options. This module loads before Django is set up."""

import argparse
import re
from collections.abc import Callable
from datetime import date
from pathlib import Path
from typing import TYPE_CHECKING

from scorekeeper.rules.house_rules import PRESETS

from .choices import MENUS, ROLES

if TYPE_CHECKING:
    from scorekeeper.models import Group

_MENU_HELP = {
    "players": "which way the players' names run",
    "scores": "what the numbers are",
    "blanks": "what the one empty cell means in a hand that has no 0",
    "outs": "how many players may score 0 in a hand: several, if the others get a last turn",
    "dates": "how to read a date such as 03/04/2026",
    "separator": "what stands between cells",
    "encoding": "one of: %(choices)s",
}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("file", type=Path, metavar="FILE", help="a score sheet, or an export; - for stdin")
    add("--dry-run", action="store_true", help="show what was read, and store nothing")
    add("--json", action="store_true", help="print what was read in the export format")
    add("--group", metavar="LINK_OR_CODE", help="the group to add the games to, if not this computer's own")
    add = parser.add_argument_group("reading", "Left out, each is worked out from the file.").add_argument
    for name, menu in MENUS.items():
        metavar = "NAME" if name == "encoding" else None
        add(f"--{name}", choices=menu.options, default="", metavar=metavar, help=_MENU_HELP[name])
    add("--rules", metavar="NAME", help=f"{', '.join(PRESETS)}, a saved set, or 'group' for the usual one")
    add("--date", type=_day, metavar="YYYY-MM-DD", help="for games without a possible date; otherwise today")
    add(
        "--name",
        type=_pair,
        metavar="OLD=NEW",
        help="store a player under another name; OLD= for no player",
        action="append",
    )
    add("--cell", type=_pair, metavar="B4=37", help="read a cell as if it held this", action="append")
    add(
        "--role",
        type=_role,
        metavar="C=total",
        help=f"read a row or column as: {', '.join(ROLES)}",
        action="append",
    )
    add("--game", metavar="NAME", default="", help="the game whose plays to take from a BG Stats file")
    add(
        "--changed",
        choices=("keep", "update", "add"),
        default="keep",
        help="for games that are here already, but differ",
    )
    add("--skip-faulty", action="store_true", help="leave out games with problems, and import the rest")
    add("--deleted-too", action="store_true", help="restore games that the group has deleted")


def run(options: argparse.Namespace, default_group: Callable[[], "Group"]) -> int:
    from .terminal import import_file

    return import_file(options, default_group)


def _day(text: str) -> date:
    try:
        return date.fromisoformat(text)
    except ValueError:
        raise argparse.ArgumentTypeError("write a date like 2026-08-14") from None


def _role(text: str) -> tuple[str, str]:
    line, _, role = text.rpartition("=")
    if role not in ROLES or not re.fullmatch(r"(.+!)?([A-Za-z]{1,3}|[1-9][0-9]{0,6})", line):
        raise argparse.ArgumentTypeError(
            f"write a row or column and its role, like C=total or 7=passed: {', '.join(ROLES)}"
        )
    return line, role


def _pair(text: str) -> tuple[str, str]:
    # From the second character, so that =Max=Max renames "=Max".
    old, equals, new = text[1:].partition("=")
    if not equals:
        raise argparse.ArgumentTypeError("write it with an equals sign between the two parts")
    return text[0] + old, new

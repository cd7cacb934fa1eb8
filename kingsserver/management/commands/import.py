"""`kings import`. Remarks go to stderr, so that stdout can hold JSON alone."""

import re
import shlex
import sys
from argparse import ArgumentTypeError
from dataclasses import replace
from datetime import date
from pathlib import Path
from typing import Any, TextIO

from django.core.management.base import BaseCommand, CommandError, CommandParser
from django.utils.timezone import localdate

from kingsserver.database.upgrading import prepare_database
from kingsserver.groups import home_group, owned_group
from scorekeeper.actions.taking_back import take_back_import
from scorekeeper.exporting.cell_text import read_rules
from scorekeeper.exporting.json_file import write_json
from scorekeeper.importing import wording
from scorekeeper.importing.cells import one_line
from scorekeeper.importing.choices import MENUS, ROLES, GroupMemory, ImportChoices
from scorekeeper.importing.limits import MAX_FILE_BYTES
from scorekeeper.importing.memory import memory_of
from scorekeeper.importing.plan import plan_import
from scorekeeper.importing.reader import open_upload, read_upload
from scorekeeper.importing.reading import Reading, Remark, Severity, quote
from scorekeeper.models import Group
from scorekeeper.queries import rule_choices
from scorekeeper.rules.dates import day_problem
from scorekeeper.rules.house_rules import PRESETS, HouseRules
from scorekeeper.rules.names import name_key
from scorekeeper.rules.refusals import Refused
from scorekeeper.rules.standings import standings

_MOST_LISTED = 50
_HOW_TO_ANSWER = "Answer the questions above, or see the reading with --dry-run and take it with --accept."
_MENU_HELP = {
    "shape": "what a row is: a hand, one score, a game, or a player",
    "repeats": "how to count a game that is in the file twice",
    "players": "which way the players' names run",
    "scores": "what the numbers are",
    "blanks": "what the one empty cell means in a hand that has no 0",
    "outs": "how many players may score 0 in a hand: several, if the others get a last turn",
    "dates": "how to read a date such as 03/04/2026",
    "separator": "what stands between cells",
    "encoding": "one of: %(choices)s",
}


class Command(BaseCommand):
    help = "read games from an export or a spreadsheet"

    def add_arguments(self, parser: CommandParser) -> None:
        add = parser.add_argument
        either = parser.add_mutually_exclusive_group(required=True).add_argument
        either("file", type=Path, nargs="?", metavar="FILE", help="a score sheet, or an export; - for stdin")
        either("--take-back", action="store_true", help="take back the group's latest import")
        add(
            "--accept",
            action="store_true",
            help="answer every question with the reading that a dry run shows",
        )
        add("--dry-run", action="store_true", help="show what was read, and store nothing")
        add("--json", action="store_true", help="print what was read in the export format")
        add(
            "--group",
            metavar="LINK_OR_CODE",
            help="the group to add the games to, if not this computer's own",
        )
        add = parser.add_argument_group("reading", "Left out, each is proposed by Kings.").add_argument
        for name, menu in MENUS.items():
            metavar = "NAME" if name == "encoding" else None
            add(f"--{name}", choices=menu.options, default="", metavar=metavar, help=_MENU_HELP[name])
        add(
            "--rules", metavar="NAME", help=f"{', '.join(PRESETS)}, a saved set, or 'group' for the usual one"
        )
        add(
            "--date",
            type=_day,
            metavar="YYYY-MM-DD",
            help="for games without a possible date; otherwise today",
        )
        for flag, parse, metavar, text in (
            ("--name", _pair, "OLD=NEW", "store a player under another name; OLD= for no player"),
            ("--cell", _pair, "B4=37", "read a cell as if it held this"),
            ("--role", _role, "C=total", f"read a row or column as: {', '.join(ROLES)}"),
        ):
            add(flag, type=parse, metavar=metavar, help=text, action="append", default=[])
        text = "take only this game from a file that holds several kinds; may be repeated"
        add("--game", metavar="NAME", action="append", default=[], help=text)
        text = "for games that are here already, but differ"
        add("--changed", choices=("keep", "update", "add"), default="keep", help=text)
        add("--skip-faulty", action="store_true", help="leave out games with problems, and import the rest")
        add("--deleted-too", action="store_true", help="restore games that the group has deleted")

    def handle(self, *, file: Path | None, dry_run: bool, group: str | None, **options: Any) -> None:
        try:
            upload, target = open_upload(_read_file(file)) if file else b"", None
            if not dry_run:
                prepare_database()
                target = owned_group(group) if group else home_group()
            if not file:
                _take_back(target)
                return
            reading = read_upload(upload, _choices(options, target))
            _print_remarks(reading)
            if not reading.readable:
                hint = " --skip-faulty leaves out the games with problems."
                raise Refused(
                    f"Nothing was imported.{hint if reading.faulty_games and reading.games else ''}"
                )
            if target and reading.questions:
                raise Refused(f"Nothing was imported. {_HOW_TO_ANSWER}")
            _print_games(reading, as_json=options["json"])
            if target:
                _store(reading, target, one_line(file.name), sys.stderr if options["json"] else sys.stdout)
        except Refused as refusal:
            raise CommandError(str(refusal)) from None


def _take_back(group: Group | None) -> None:
    """Take back the group's latest import that still stands, and print what was done."""
    if not group:
        raise CommandError("--take-back has no dry run.", returncode=2)
    if not (source := group.imports.filter(taken_back_at=None).order_by("pk").last()):
        raise Refused("This group has no import to take back.")
    print(wording.taken_back(source, take_back_import(source)))


def _day(text: str) -> date:
    """Parse the value of --date."""
    try:
        return date.fromisoformat(text)
    except ValueError:
        raise ArgumentTypeError("write a date like 2026-08-14") from None


def _role(text: str) -> tuple[str, str]:
    """Parse the value of --role into a row or column, and its role."""
    line, _, role = text.rpartition("=")
    if role not in ROLES or not re.fullmatch(r"(.+!)?([A-Za-z]{1,3}|[1-9][0-9]{0,6})", line):
        roles = ", ".join(ROLES)
        raise ArgumentTypeError(f"write a row or column and its role, like C=total or 7=passed: {roles}")
    return line, role


def _pair(text: str) -> tuple[str, str]:
    """Split a flag's value at its equals sign. A leading one is text, so that =Max=Max renames "=Max"."""
    old, equals, new = text[1:].partition("=")
    if not equals:
        raise ArgumentTypeError("write it with an equals sign between the two parts")
    return text[0] + old, new


def _read_file(path: Path) -> bytes:
    """Return the file's bytes, or stdin's for "-", up to one more than the limit: enough to refuse it."""
    try:
        if str(path) == "-":
            return sys.stdin.buffer.read(MAX_FILE_BYTES + 1)
        with path.open("rb") as file:
            return file.read(MAX_FILE_BYTES + 1)
    except OSError as error:
        raise CommandError(f"{path} cannot be read: {error.strerror}.") from None


def _choices(options: dict[str, Any], group: Group | None) -> ImportChoices:
    """Return the choices that the flags make. A dry run has no group."""
    if options["date"] and (problem := day_problem(options["date"], localdate())):
        raise CommandError(f"--date cannot be {options['date']}. {problem}")
    return ImportChoices(
        **{name: options[name] for name in (*MENUS, "accept", "changed", "skip_faulty", "deleted_too")},
        games=tuple(options["game"]),
        memory=memory_of(group) if group else GroupMemory(),
        rules=_named_rules(options["rules"], group) if options["rules"] else None,
        day=options["date"],
        names={name_key(old): new.strip() for old, new in options["name"]},
        cells=dict(options["cell"]),
        roles=dict(options["role"]),
    )


def _named_rules(name: str, group: Group | None) -> HouseRules:
    """Return the preset or the group's rules that --rules names, or raise CommandError."""
    known = rule_choices(group) if group else PRESETS
    if (
        rules := group.house_rules
        if group and name == "group"
        else read_rules(name) or read_rules(name, known)
    ):
        return rules
    end = (
        " or group."
        if group
        else ". --dry-run does not open the database, so it cannot use the group’s rules."
    )
    raise CommandError(f"--rules takes {', '.join(known)}{end}")


def _print_remarks(reading: Reading) -> None:
    """Print the first remarks on stderr, and warn of any --name that matched nobody."""
    for remark in reading.remarks[:_MOST_LISTED]:
        print(f"{remark.severity.name.capitalize()}: {remark}{_flags_for(remark)}", file=sys.stderr)
    if len(reading.remarks) > _MOST_LISTED:
        print(f"… and {len(reading.remarks) - _MOST_LISTED:,} more.", file=sys.stderr)
    for key in reading.choices.names.keys() - reading.names.keys():
        print(f"Warning: --name changes nothing for {quote(key)}, who is not in this file.", file=sys.stderr)


def _flags_for(remark: Remark) -> str:
    """Return the flags that could settle a problem or a question, in brackets, or ""."""
    topic, cell, flags = remark.topic, remark.cell, []
    if remark.severity > Severity.QUESTION:
        return ""
    if topic == "names":
        flags += [f"--name {shlex.quote(f'{remark.name}={name}')}" for name in (remark.name, "")]
    elif topic in ("cells", "rows") and cell:
        flags.append(f"--role {shlex.quote(remark.name or cell.row_name)}=ROLE")
    elif cell and (remark.severity is Severity.PROBLEM or topic not in (*MENUS, "rules", "game")):
        flags.append(f"--cell {shlex.quote(cell.address)}=VALUE")
    if topic in MENUS and topic != "encoding":
        flags.append(f"--{topic} {'|'.join(MENUS[topic].options)}")
    elif topic in ("encoding", "rules", "game", "date"):
        flags.append(f"--{topic} {'YYYY-MM-DD' if topic == 'date' else 'NAME'}")
    flags += ["--accept"] if remark.severity is Severity.QUESTION else []
    return f" ({' or '.join(flags)})" if flags else ""


def _print_games(reading: Reading, *, as_json: bool) -> None:
    """Print how the file was read and the first games' totals, or every game as a JSON export."""
    games = [replace(game, played_on=game.played_on or reading.choices.day) for game in reading.games]
    if as_json:
        sys.stdout.flush()
        sys.stdout.buffer.writelines(write_json(games, reading.roster, reading.rule_sets, reading.seasons))
        sys.stdout.buffer.flush()
        return
    print(f"Read {wording.count_games(len(games))}.")
    for name, way in wording.how_read(reading).items():
        print(f"  {MENUS[name].label}: {way}")
    for game in games[:_MOST_LISTED]:
        totals = " · ".join(f"{row.seat.name} {row.total}" for row in standings(game.sheet))
        print(f"{wording.heading(game)} ({wording.length_and_rules(game)}): {totals}")


def _store(reading: Reading, group: Group, file_name: str, output: TextIO) -> None:
    """Import the games, and print what was done."""
    plan, added = plan_import(group, reading), 0
    for added in plan.carry_out(file_name):
        if added < len(plan.new):
            print(f"Importing… {added:,} of {len(plan.new):,}", file=sys.stderr)
    lines = [*wording.left_out(plan), wording.outcome(plan)]
    for record in plan.differing[:_MOST_LISTED]:
        stored, found = wording.compare(plan, record)
        lines.append(f"Stored: {stored}\n  File: {found}")
    if plan.differing and reading.choices.changed == "keep":
        lines.append(
            "--changed update takes the file’s version, and --changed add imports it as another game."
        )
    undated = sum(not game.played_on for game in plan.new)
    if added and undated and not reading.choices.day:
        lines.append(f"The file has no date for {wording.count_games(undated)}, so today’s was used.")
    if plan.stored():
        lines.append("“kings import --take-back” takes this import back.")
    print(*lines, sep="\n", file=output)

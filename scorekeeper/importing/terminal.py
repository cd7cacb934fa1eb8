"""`kings import` at work. Remarks go to stderr, so that stdout can hold JSON alone."""

import re
import sys
from argparse import Namespace
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from scorekeeper.exporting.cell_text import read_rules
from scorekeeper.exporting.json_file import write_json
from scorekeeper.keys import normalise_key
from scorekeeper.models import Group, Link, Role
from scorekeeper.queries import rule_choices
from scorekeeper.rules.house_rules import PRESETS, HouseRules
from scorekeeper.rules.names import name_key
from scorekeeper.rules.refusals import Refused
from scorekeeper.rules.standings import standings

from . import wording
from .choices import MENUS, ImportChoices
from .limits import MAX_FILE_BYTES
from .matching import match_names
from .plan import plan_import
from .reader import open_upload, read_upload
from .reading import Reading, Remark, Severity, quote

_MOST_LISTED = 50


def import_file(options: Namespace, default_group: Callable[[], Group]) -> int:
    def group() -> Group:
        return _group_of(options.group) if options.group else default_group()

    try:
        upload, choices = open_upload(_bytes_of(options.file)), _choices(options, group)
        reading = read_upload(upload, choices)
        if reading.games and not options.dry_run:
            reading = match_names(group(), upload, reading)
        _report(reading)
        if not (reading.readable if options.dry_run else reading.ready):
            skip = (
                " --skip-faulty leaves out the games with problems."
                if reading.faulty_games and reading.games
                else ""
            )
            raise Refused(f"Nothing was imported.{skip}")
        _show(reading, as_json=options.json)
        if not options.dry_run:
            _store(reading, group(), _tell if options.json else _say)
    except Refused as refusal:
        _tell(str(refusal))
        return 1
    return 0


def _bytes_of(path: Path) -> bytes:
    """One byte more than the limit is enough to refuse it."""
    try:
        if str(path) == "-":
            return sys.stdin.buffer.read(MAX_FILE_BYTES + 1)
        with path.open("rb") as file:
            return file.read(MAX_FILE_BYTES + 1)
    except OSError as error:
        raise Refused(f"{path} cannot be read: {error.strerror}.") from None


def _choices(options: Namespace, group: Callable[[], Group]) -> ImportChoices:
    return ImportChoices(
        **{name: getattr(options, name) for name in MENUS},
        rules=_rules(options, group) if options.rules else None,
        day=options.date,
        names={name_key(old): new.strip() for old, new in options.name or ()},
        cells=dict(options.cell or ()),
        roles=dict(options.role or ()),
        game=options.game,
        changed=options.changed,
        skip_faulty=options.skip_faulty,
        deleted_too=options.deleted_too,
    )


def _rules(options: Namespace, group: Callable[[], Group]) -> HouseRules:
    if rules := read_rules(options.rules):
        return rules
    if options.dry_run:
        raise Refused(
            f"--rules takes {', '.join(PRESETS)}. "
            "--dry-run does not open the database, so it cannot use the group’s rules."
        )
    if options.rules == "group":
        return group().house_rules
    choices = rule_choices(group())
    if rules := read_rules(options.rules, choices):
        return rules
    raise Refused(f"--rules takes {', '.join(choices)} or group.")


def _group_of(link_or_code: str) -> Group:
    in_link = re.search(r"/g/([^/?#]+)", link_or_code)
    key = normalise_key(in_link[1] if in_link else link_or_code)
    link = Link.objects.filter(key=key, role=Role.OWNER, revoked_at=None).select_related("group").first()
    if link is None:
        raise Refused("No group here has that owner’s link or code.")
    return link.group


def _report(reading: Reading) -> None:
    for remark in reading.remarks[:_MOST_LISTED]:
        _tell(f"{remark.severity.name.capitalize()}: {remark}{_flag_for(remark)}")
    if len(reading.remarks) > _MOST_LISTED:
        _tell(f"… and {len(reading.remarks) - _MOST_LISTED:,} more.")
    for key in reading.choices.names.keys() - reading.names.keys():
        _tell(f"Warning: --name changes nothing for {quote(key)}, who is not in this file.")


def _flag_for(remark: Remark) -> str:
    is_about_a_cell = remark.severity == Severity.PROBLEM or remark.choice == "date"
    flags = [f"--cell {remark.cell.address}=VALUE"] if is_about_a_cell and remark.cell else []
    if remark.choice in MENUS and remark.choice != "encoding":
        flags.append(f"--{remark.choice} {'|'.join(MENUS[remark.choice].options)}")
    elif remark.choice:
        flags.append(f"--{remark.choice} {'YYYY-MM-DD' if remark.choice == 'date' else 'NAME'}")
    return f" ({' or '.join(flags)})" if flags else ""


def _show(reading: Reading, *, as_json: bool) -> None:
    games = [replace(game, played_on=game.played_on or reading.choices.day) for game in reading.games]
    if as_json:
        sys.stdout.flush()
        sys.stdout.buffer.writelines(write_json(games, reading.roster, reading.rule_sets, reading.seasons))
        sys.stdout.buffer.flush()
        return
    _say(f"Read {wording.games(len(games))}.")
    for name, way in wording.how_read(reading).items():
        if way:
            _say(f"  {MENUS[name].label}: {way}")
    for game in games[:_MOST_LISTED]:
        totals = " · ".join(f"{row.seat.name} {row.total}" for row in standings(game.sheet))
        _say(f"{wording.heading(game)} ({wording.progress(game)}): {totals}")


def _store(reading: Reading, group: Group, say: Callable[[str], None]) -> None:
    plan, added = plan_import(group, reading), 0
    for added in plan.carry_out():
        if added < len(plan.new):
            _tell(f"Importing… {added:,} of {len(plan.new):,}")
    for line in (*wording.left_out(plan), wording.outcome(plan)):
        say(line)
    if plan.differing and reading.choices.changed == "keep":
        say("--changed update takes the file’s version, and --changed add imports it as another game.")
    undated = sum(not game.played_on for game in plan.new)
    if added and undated and not reading.choices.day:
        say(f"The file has no date for {wording.games(undated)}, so today’s was used.")


def _say(line: str) -> None:
    """Print a line, even if the terminal cannot show a name in it."""
    encoding = sys.stdout.encoding or "utf-8"
    print(line.encode(encoding, "replace").decode(encoding))


def _tell(line: str) -> None:
    print(line, file=sys.stderr)

"""The `kings` command, which runs the management commands in kingsserver/ and reports failures plainly."""

import os
import signal
import sqlite3
import sys
from argparse import ArgumentParser, RawDescriptionHelpFormatter
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from io import TextIOWrapper
from tempfile import TemporaryDirectory

import django
from django.conf import settings
from django.core.exceptions import ImproperlyConfigured
from django.core.management import CommandError, CommandParser, load_command_class
from django.db import Error as DatabaseError

from kingsserver.config.data_folder import is_disk_full, require_writable
from kingsserver.database.failures import cause_of
from kingsserver.database.write_gate import writing

COMMANDS = ["serve", "demo", "links", "import", "backup", "restore", "adopt", "prune"]
_WRITERS = {"demo", "import", "adopt", "prune"}  # which a restore must not cut in two
_INTERRUPTED = 130


def main(arguments: list[str] | None = None) -> int:
    """Run one command, and return the exit status."""
    arguments = (sys.argv[1:] if arguments is None else arguments) or ["serve"]
    if isinstance(sys.stdout, TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace", line_buffering=True)
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # so that a command tidies up after itself
    try:
        with _data_folder_for(arguments):
            _run(*arguments)
        return 0
    except (CommandError, ImproperlyConfigured) as failure:
        print(failure, file=sys.stderr)
    except OSError as failure:
        print("The disk is full: free some space." if is_disk_full(failure) else failure, file=sys.stderr)
    except (DatabaseError, sqlite3.Error) as failure:
        print(f"The database cannot be used: {cause_of(failure)}.", file=sys.stderr)
    except KeyboardInterrupt:
        return _INTERRUPTED
    return 1


@contextmanager
def _data_folder_for(arguments: list[str]) -> Iterator[None]:
    """Give help, bad usage and dry runs a throwaway data folder, so that they leave the real one alone."""
    if arguments[0] in COMMANDS and {"--dry-run", "--help", "-h"}.isdisjoint(arguments):
        yield
        return
    with TemporaryDirectory(prefix="kings-") as folder:
        os.environ.update(KINGS_DATA_DIR=folder, DATABASE_URL="")
        yield


def _run(name: str, *arguments: str) -> None:
    """Set Django up, run the named command with these arguments, and print what it returns."""
    os.environ["DJANGO_SETTINGS_MODULE"] = "kingsapp.settings"
    django.setup()
    if name not in COMMANDS:
        _exit_with_usage(name)
    command = load_command_class("kingsserver", name)
    # A parser without Django's own options, such as --settings, which are no part of `kings`.
    parser = CommandParser(
        prog=f"kings {name}", description=command.help, allow_abbrev=False, called_from_command_line=True
    )
    command.add_arguments(parser)
    options = vars(parser.parse_args(arguments))
    with ExitStack() as held:
        if name in _WRITERS:
            require_writable(settings.DATA_DIR)
            held.enter_context(writing())
        if output := command.handle(**options):
            print(output)


def _exit_with_usage(argument: str) -> None:
    """List the commands for `--help`, or refuse an unknown one."""
    listing = "\n".join(f"  {name:<9} {load_command_class('kingsserver', name).help}" for name in COMMANDS)
    parser = ArgumentParser(
        prog="kings",
        description=f"Keep score for Kings.\n\ncommands:\n{listing}",
        epilog="Settings come from the environment: KINGS_HOST, KINGS_PORT, KINGS_DATA_DIR, DATABASE_URL.",
        formatter_class=RawDescriptionHelpFormatter,
    )
    parser.add_argument("command", choices=COMMANDS, metavar="COMMAND", help="one of the above")
    parser.parse_args([argument])

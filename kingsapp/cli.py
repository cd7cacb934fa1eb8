"""The `kings` command."""

import os
import signal
import sqlite3
import sys
from argparse import ArgumentParser, RawDescriptionHelpFormatter
from collections.abc import Iterator
from contextlib import contextmanager
from importlib import import_module
from io import TextIOWrapper
from tempfile import TemporaryDirectory

import django
from django.core.exceptions import ImproperlyConfigured
from django.core.management import CommandError
from django.db import Error as DatabaseError

from .config.data_folder import is_disk_full
from .database.failures import cause_of

# Only the chosen command's module is imported, so that serving starts quickly.
COMMANDS = {
    "serve": "start the server and print its link (the default)",
    "demo": "add a sample group with games to look at",
    "links": "list every group's link",
    "import": "read games from an export or a spreadsheet",
    "backup": "copy everything to a file, even while serving",
    "restore": "replace everything with a backup, keeping what it replaces",
    "adopt": "add a backup's groups to the ones here",
    "prune": "remove abandoned Kings Corner games and empty groups",
}
_INTERRUPTED = 130


def main(arguments: list[str] | None = None) -> int:
    name, *rest = (sys.argv[1:] if arguments is None else arguments) or ["serve"]
    _parser().parse_args([name])
    if isinstance(sys.stdout, TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace", line_buffering=True)
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # so that a command tidies up after itself
    try:
        with _data_folder_for(rest):
            return _run(name, rest)
    except (CommandError, ImproperlyConfigured) as failure:
        print(failure, file=sys.stderr)
    except OSError as failure:
        print("The disk is full: free some space." if is_disk_full(failure) else failure, file=sys.stderr)
    except (DatabaseError, sqlite3.Error) as failure:
        print(f"The database cannot be used: {cause_of(failure)}.", file=sys.stderr)
    except KeyboardInterrupt:
        return _INTERRUPTED
    return 1


def _parser() -> ArgumentParser:
    listing = "\n".join(f"  {name:<9} {purpose}" for name, purpose in COMMANDS.items())
    parser = ArgumentParser(
        prog="kings",
        description=f"Keep score for Kings.\n\ncommands:\n{listing}",
        epilog="Settings come from the environment: KINGS_HOST, KINGS_PORT, KINGS_DATA_DIR, DATABASE_URL.",
        formatter_class=RawDescriptionHelpFormatter,
    )
    parser.add_argument("command", nargs="?", choices=COMMANDS, metavar="COMMAND", help="one of the above")
    return parser


@contextmanager
def _data_folder_for(arguments: list[str]) -> Iterator[None]:
    """Help and dry runs get a throwaway folder: they must not make or need the real one."""
    if {"--dry-run", "--help", "-h"}.isdisjoint(arguments):
        yield
        return
    with TemporaryDirectory(prefix="kings-") as folder:
        os.environ.update(KINGS_DATA_DIR=folder, DATABASE_URL="")
        yield


def _run(name: str, arguments: list[str]) -> int:
    os.environ["DJANGO_SETTINGS_MODULE"] = "kingsapp.settings"
    django.setup()
    command = import_module(f"kingsapp.commands.{name}")
    parser = ArgumentParser(prog=f"kings {name}", description=COMMANDS[name], allow_abbrev=False)
    if hasattr(command, "add_arguments"):
        command.add_arguments(parser)
    return command.run(parser.parse_args(arguments)) or 0

from argparse import Namespace

from kingsapp.database.upgrading import prepare_database
from kingsapp.groups import home_group
from scorekeeper.importer import command

add_arguments = command.add_arguments


def run(options: Namespace) -> int:
    if not options.dry_run:
        prepare_database()
    return command.run(options, home_group)

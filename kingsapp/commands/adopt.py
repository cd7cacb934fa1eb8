from argparse import Namespace

from kingsapp.database.adopting import adopt_groups
from kingsapp.database.checking import checked_copy
from kingsapp.database.upgrading import prepare_database

from . import restore

add_arguments = restore.add_arguments


def run(options: Namespace) -> None:
    with checked_copy(options.file) as copy:
        prepare_database()
        added, left = adopt_groups(copy)
    lines = [f"Added {name}." for name in added] + [
        f"Left {name} alone: it is already here." for name in left
    ]
    print("\n".join(lines) or f"{options.file} holds no groups.")

from argparse import Namespace

from django.conf import settings

from kingsapp.database.upgrading import prepare_database
from kingsapp.groups import group_path
from kingsapp.serving.address import origin
from scorekeeper.demo import add_demo_group


def run(options: Namespace) -> None:
    prepare_database()
    group = add_demo_group().group
    print(f"Added {group.name}, a sample group. While Kings is running, its link is:\n")
    print(f"Open: {origin(settings.KINGS_PORT)}{group_path(group)}")

from typing import Any

from django.conf import settings
from django.core.management.base import BaseCommand

from kingsserver.database.upgrading import prepare_database
from kingsserver.groups import group_path
from kingsserver.serving.address import origin
from scorekeeper.demo import add_demo_group


class Command(BaseCommand):
    help = "add a sample group with games to look at"

    def handle(self, **options: Any) -> str:
        prepare_database()
        group = add_demo_group().group
        return (
            f"Added {group.name}, a sample group. While Kings is running, its link is:\n\n"
            f"Open: {origin(settings.KINGS_PORT)}{group_path(group)}"
        )

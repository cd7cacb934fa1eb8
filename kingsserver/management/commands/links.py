from typing import Any

from django.conf import settings
from django.core.management.base import BaseCommand
from django.urls import reverse

from kingsserver.database.upgrading import prepare_database
from kingsserver.serving.address import origin
from scorekeeper.models import Link, Role


class Command(BaseCommand):
    help = "list every group's link"

    def handle(self, **options: Any) -> str:
        prepare_database()
        site = origin(settings.KINGS_PORT)
        links = Link.objects.filter(game=None, role=Role.OWNER, revoked_at=None).order_by("group")
        lines = [
            f"{site}{reverse('group', args=[key])}  {name}"
            for key, name in links.values_list("key", "group__name")
        ]
        return "\n".join(lines) or "There are no groups yet."

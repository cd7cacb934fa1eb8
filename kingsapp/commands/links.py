from argparse import Namespace

from django.conf import settings
from django.urls import reverse

from kingsapp.database.upgrading import prepare_database
from kingsapp.serving.address import origin
from scorekeeper.models import Link, Role


def run(options: Namespace) -> None:
    prepare_database()
    site = origin(settings.KINGS_PORT)
    links = Link.objects.filter(game=None, role=Role.OWNER, revoked_at=None).order_by("group")
    lines = [
        f"{site}{reverse('group', args=[key])}  {name}"
        for key, name in links.values_list("key", "group__name")
    ]
    print("\n".join(lines) or "There are no groups yet.")

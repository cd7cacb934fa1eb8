"""The group that a home server makes for itself, and the links that commands print."""

from django.conf import settings
from django.core.management import CommandError
from django.db import transaction
from django.urls import reverse

from scorekeeper.actions.groups import create_group
from scorekeeper.models import Group
from scorekeeper.queries import owner_key


@transaction.atomic
def home_group() -> Group:
    """Return the server's own group, making it if it is missing. A hosted server has none."""
    if settings.KINGS_HOSTED:
        raise CommandError("A hosted server has no group of its own: name one with --group.")
    return Group.objects.filter(is_home=True).first() or create_group("", is_home=True).group


def group_path(group: Group) -> str:
    """Return the path of the group's page under its owner's link."""
    return reverse("group", args=[owner_key(group)])

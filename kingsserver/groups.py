"""The group that a home server makes for itself, and the links that commands print."""

import re

from django.conf import settings
from django.core.management import CommandError
from django.db import transaction
from django.urls import reverse

from scorekeeper.actions.groups import create_group
from scorekeeper.keys import normalise_key
from scorekeeper.models import Group, Link, Role
from scorekeeper.queries import group_key


@transaction.atomic
def home_group() -> Group:
    """Return the server's own group, making it if it is missing. A hosted server has none."""
    if settings.KINGS_HOSTED:
        raise CommandError("A hosted server has no group of its own: name one with --group.")
    return Group.objects.filter(is_home=True).first() or create_group("", is_home=True).group


def owned_group(link_or_code: str) -> Group:
    """Return the group whose owner's link or typed code this is."""
    in_link = re.search(r"/g/([^/?#]+)", link_or_code)
    key = normalise_key(in_link[1] if in_link else link_or_code)
    link = Link.objects.filter(key=key, role=Role.OWNER, revoked_at=None).select_related("group").first()
    if link is None:
        raise CommandError("No group here has that owner’s link or code.")
    return link.group


def group_path(group: Group, role: Role = Role.OWNER) -> str:
    """Return the path of the group's page under its live link for that role."""
    return reverse("group", args=[group_key(group, role)])

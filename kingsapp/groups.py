"""Groups as the person who runs the server meets them."""

from django.conf import settings
from django.core.management import CommandError
from django.db import transaction
from django.urls import reverse

from scorekeeper.actions.groups import create_group
from scorekeeper.models import Group
from scorekeeper.queries import scoring_key


@transaction.atomic
def home_group() -> Group:
    """Made on first use, and again if it has been erased."""
    if settings.KINGS_HOSTED:
        raise CommandError("A hosted server has no group of its own: name one with --group.")
    return Group.objects.filter(is_home=True).first() or create_group("", is_home=True).group


def group_path(group: Group) -> str:
    return reverse("group", args=[scoring_key(group)])

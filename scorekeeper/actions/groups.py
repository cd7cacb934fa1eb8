"""Groups and their links."""

from django.db import transaction
from django.utils import timezone

from scorekeeper.models import Group, Link, Role
from scorekeeper.models.group import DEFAULT_NAME, MAX_GROUP_NAME
from scorekeeper.rules.names import clean_text, name_key
from scorekeeper.rules.refusals import Refused


@transaction.atomic
def create_group(name: str, request_key: str = "", *, is_home: bool = False) -> Link:
    """Returns the first owner's link, so a replayed request never learns a link that replaced it."""
    fields = {"name": _clean_group_name(name) or DEFAULT_NAME, "is_home": is_home}
    if request_key:
        group, created = Group.objects.get_or_create(request_key=request_key, defaults=fields)
    else:
        group, created = Group.objects.create(**fields), True
    if created:
        Link.objects.bulk_create(Link(group=group, role=role) for role in Role)
    return group.links.filter(role=Role.OWNER).earliest("pk")


def rename_group(group: Group, name: str) -> None:
    if not (name := _clean_group_name(name)):
        raise Refused("Type a name for the group first.")
    Group.objects.filter(pk=group.pk).update(name=name)


def _clean_group_name(name: str) -> str:
    """Empty if there is nothing to see in it."""
    name = clean_text(name, "A group’s name", MAX_GROUP_NAME)
    return name if name_key(name) else ""


@transaction.atomic
def replace_link(group: Group, old_key: str, browser: str = "") -> Link | None:
    """Return a new link with the same reach, or None if `old_key` had already been replaced."""
    lock_group(group)
    old = group.links.filter(key=old_key, revoked_at=None).first()
    if old is None:
        return None
    Link.objects.filter(pk=old.pk).update(revoked_at=timezone.now(), revoked_by=browser)
    return Link.objects.create(group=group, game_id=old.game_id, role=old.role)


def lock_group(group: Group) -> Group:
    """A fresh copy, held until the transaction ends. Always taken before any game's lock."""
    locked = Group.objects.select_for_update(no_key=True).filter(pk=group.pk).first()
    if locked is None:
        raise Refused("This group has been erased.")
    return locked

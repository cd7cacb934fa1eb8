"""Groups, with their links, their lock and their log."""

from itertools import chain, count
from typing import Any
from uuid import UUID

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _

from scorekeeper import permissions
from scorekeeper.log.entries import LogEntry
from scorekeeper.models import Group, Link, Role
from scorekeeper.models.group import DEFAULT_NAME, MAX_GROUP_NAME
from scorekeeper.rules.names import clean_text, name_key
from scorekeeper.rules.refusals import Refused


@transaction.atomic
def create_group(
    name: str, request_key: str = "", *, is_home: bool = False, beside: QuerySet[Group] | None = None
) -> Link:
    """Create a group with a link for each role, once per request key, and return the owner's link.

    It is always the first one, so a replayed request never learns a link that has replaced it.
    Without a name it gets a default one, which none of the groups `beside` it has: by default, no group.
    """
    fields = {
        "name": _clean_group_name(name) or _default_name(Group.objects.all() if beside is None else beside),
        "is_home": is_home,
    }
    if request_key:
        group, created = Group.objects.get_or_create(request_key=request_key, defaults=fields)
    else:
        group, created = Group.objects.create(**fields), True
    if created:
        Link.objects.bulk_create(Link(group=group, role=role) for role in Role)
    return group.links.filter(role=Role.OWNER).earliest("pk")


def _default_name(others: QuerySet[Group]) -> str:
    """Return "Our table", or else the first of "Our table 2", "Our table 3" and so on that is free."""
    taken = set(others.filter(name__startswith=DEFAULT_NAME).values_list("name", flat=True))
    names = chain([DEFAULT_NAME], (f"{DEFAULT_NAME} {number}" for number in count(2)))
    return next(name for name in names if name not in taken)


def rename_group(group: Group, name: str) -> None:
    """Store a typed name for the group. Raise Refused if it is empty."""
    if not (name := _clean_group_name(name)):
        raise Refused(_("Type a name for the group first."))
    Group.objects.filter(pk=group.pk).update(name=name)


def _clean_group_name(name: str) -> str:
    """Return a typed group's name as it is stored, or "" if nothing in it is visible."""
    name = clean_text(name, "A group’s name", MAX_GROUP_NAME)
    return name if name_key(name) else ""


@transaction.atomic
def replace_link(group: Group, old_key: str, browser: str = "") -> Link | None:
    """Revoke a link and return a new one for the same role and game, or None if it was revoked already.

    `browser` is recorded so that the one that asked can find the new link if the answer is lost.
    """
    lock_group(group)
    old = group.links.filter(key=old_key, revoked_at=None).first()
    if old is None:
        return None
    Link.objects.filter(pk=old.pk).update(revoked_at=timezone.now(), revoked_by=browser)
    return Link.objects.create(group=group, game_id=old.game_id, role=old.role)


def lock_group(group: Group) -> Group:
    """Lock the group until the transaction ends, and return a fresh copy. Take it before a game's lock."""
    locked = Group.objects.select_for_update(no_key=True).filter(pk=group.pk).first()
    if locked is None:
        raise Refused(_("This group has been erased."))
    return locked


def log_change(
    group: Group,
    kind: str,
    entry: LogEntry,
    before: dict[str, Any],
    after: dict[str, Any],
    player: UUID | None = None,
) -> None:
    """Add a `GroupChange`, as made by the acting link."""
    role = permissions.current_role()
    group.group_changes.create(kind=kind, role=role, entry=entry, before=before, after=after, player=player)

"""What every template may use."""

from django.http import HttpRequest

from scorekeeper.access import access_of

from .offline.installing import release_hash


def access(request: HttpRequest) -> dict[str, object]:
    """Give templates the release and, under a link, its `access`, `key` and `group`."""
    access = access_of(request)
    keyed = {"access": access, "key": access.key, "group": access.group} if access else {}
    return {"release": release_hash(), **keyed}

"""What every template may use."""

from django.http import HttpRequest

from scorekeeper.access import access_of
from scorekeeper.release import release_hash


def access(request: HttpRequest) -> dict[str, object]:
    """Give templates the release, whether the page is to be `kept` for offline, and its link's `access`."""
    access = access_of(request)
    keyed = {"access": access, "key": access.key, "group": access.group} if access else {}
    return {"release": release_hash(), "kept": "Kings-Keep" in request.headers, **keyed}

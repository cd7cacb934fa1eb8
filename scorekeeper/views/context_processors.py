"""What every template may use."""

from django.http import HttpRequest
from django.utils import timezone

from scorekeeper.access import access_of
from scorekeeper.release import release_hash
from scorekeeper.views.languages import catalogue_address


def access(request: HttpRequest) -> dict[str, object]:
    """Give templates the release, its `catalogue`, when the page was `kept` for offline, and its `access`."""
    access = access_of(request)
    keyed = {"access": access, "key": access.key, "group": access.group} if access else {}
    kept = timezone.now() if "Kings-Keep" in request.headers else None
    return {"release": release_hash(), "catalogue": catalogue_address, "kept": kept, **keyed}

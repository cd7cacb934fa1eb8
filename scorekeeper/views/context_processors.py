"""What every template may use."""

from django.http import HttpRequest

from scorekeeper.access import access_of
from scorekeeper.release import release_hash
from scorekeeper.views.languages import catalogue_address


def access(request: HttpRequest) -> dict[str, object]:
    """Give templates the release, its `catalogue`, whether the page is to be `kept`, and its `access`."""
    access = access_of(request)
    keyed = {"access": access, "key": access.key, "group": access.group} if access else {}
    kept = "Kings-Keep" in request.headers
    return {"release": release_hash(), "catalogue": catalogue_address, "kept": kept, **keyed}

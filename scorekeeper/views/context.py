"""What every template may use."""

from django.http import HttpRequest

from scorekeeper.access import access_of


def link(request: HttpRequest) -> dict[str, object]:
    access = access_of(request)
    return {"access": access, "key": access.key, "group": access.group} if access else {}

"""Limits on the size of a request's body."""

from django.http import HttpRequest, HttpResponse
from django.utils.deprecation import MiddlewareMixin
from django.utils.translation import gettext as _

from scorekeeper.importing.limits import MAX_FILE_BYTES, MAX_IMPORT_REQUEST_BYTES, MB
from scorekeeper.views.errors import error_response

MAX_REQUEST_BYTES = MB


def largest_body(route: str) -> int:
    """Return how many bytes a request to the named route may carry."""
    return MAX_IMPORT_REQUEST_BYTES if route == "import" else MAX_REQUEST_BYTES


class SizeLimits(MiddlewareMixin):
    """Answers 413 to a body that is too large. It comes before the CSRF check, which reads the body."""

    def process_view(self, request: HttpRequest, *view: object) -> HttpResponse | None:
        declared = request.META.get("CONTENT_LENGTH") or "0"
        size = int(declared) if declared.isdecimal() else 0
        route = request.resolver_match.view_name if request.resolver_match else ""
        if size <= largest_body(route):
            return None
        if route == "import":
            most = MAX_FILE_BYTES
            text = _("A file can hold up to %(size)s MB, so nothing was saved. Go back and send less.")
        else:
            most = MAX_REQUEST_BYTES
            text = _("A form can hold up to %(size)s MB, so nothing was saved. Go back and send less.")
        return error_response(request, 413, _("Too much at once"), text % {"size": most // MB})

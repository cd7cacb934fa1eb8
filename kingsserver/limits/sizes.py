"""Limits on the size of a request's body."""

from django.http import HttpRequest, HttpResponse
from django.utils.deprecation import MiddlewareMixin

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
        what, most = ("A file", MAX_FILE_BYTES) if route == "import" else ("A form", MAX_REQUEST_BYTES)
        text = f"{what} can hold up to {most // MB} MB, so nothing was saved. Go back and send less."
        return error_response(request, 413, "Too much at once", text)

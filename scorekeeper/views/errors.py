"""Saying what went wrong: a page for people, one plain sentence for scripts."""

from collections.abc import Callable

from django.core.exceptions import BadRequest, SuspiciousOperation
from django.http import HttpRequest, HttpResponse, HttpResponseBase, UnreadablePostError
from django.http.multipartparser import MultiPartParserError
from django.shortcuts import render

from scorekeeper.access import LinkReplaced, UnknownGame, from_script


def problem(
    request: HttpRequest, status: int, title: str, text: str, *, resend: bool = False
) -> HttpResponse:
    """Touches no database. With `resend`, a posted form is offered again, so that nothing typed is lost."""
    if from_script(request):
        return HttpResponse(text, status=status, content_type="text/plain; charset=utf-8")
    context = {"title": title, "text": text, "posted": _posted_fields(request) if resend else []}
    return render(request, "problem.html", context, status=status)


def _posted_fields(request: HttpRequest) -> list[tuple[str, str]]:
    # Offering another site's form for one more tap would undo the CSRF check.
    if request.headers.get("Origin", "").partition("://")[2] != request.headers.get("Host"):
        return []
    try:
        fields = [] if request.FILES else list(request.POST.lists())
    except (BadRequest, MultiPartParserError, SuspiciousOperation, UnreadablePostError):
        return []
    return [(name, value) for name, values in fields for value in values if name != "csrfmiddlewaretoken"]


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    text = str(exception) if isinstance(exception, BadRequest) else "That request could not be read."
    return problem(request, 400, "That didn’t work", text)


def forbidden(request: HttpRequest, exception: Exception) -> HttpResponse:
    text = "This link can only watch the game. Ask whoever keeps score for the scoring link."
    return problem(request, 403, "Watching only", text)


def csrf_failure(request: HttpRequest, reason: str = "") -> HttpResponse:
    text = "The page was out of date, or cookies are blocked, so nothing was saved."
    return problem(request, 403, "Not saved yet", text, resend=True)


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    if isinstance(exception, UnknownGame):
        text = "This game is not on the server. It may not have been sent yet, or a restored backup lacks it."
        return problem(request, 404, "Not on the server", text)
    return problem(
        request, 404, "Not in this deck", "There is nothing at this address. Check the link or code."
    )


def server_error(request: HttpRequest) -> HttpResponse:
    text = "Something went wrong on the server. Saved scores are safe; try again in a moment."
    return problem(request, 500, "Misdeal", text, resend=True)


class ReplacedLinks:
    """Middleware that answers for a key which has been replaced."""

    def __init__(self, get_response: Callable[[HttpRequest], HttpResponseBase]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponseBase:
        return self.get_response(request)

    def process_exception(self, request: HttpRequest, exception: Exception) -> HttpResponse | None:
        if not isinstance(exception, LinkReplaced):
            return None
        text = "This link has been replaced. Ask someone at the table for the new one."
        return problem(request, 410, "This link no longer works", text)

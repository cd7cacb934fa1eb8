"""Saying what went wrong: a page for people, one plain sentence for scripts."""

from collections.abc import Callable

from django.core.exceptions import BadRequest, SuspiciousOperation
from django.http import HttpRequest, HttpResponse, HttpResponseBase, UnreadablePostError
from django.http.multipartparser import MultiPartParserError
from django.shortcuts import redirect, render

from scorekeeper.access import Access, LinkReplaced, LinkTooWeak, UnknownGame, from_script
from scorekeeper.models import Role
from scorekeeper.queries import replacement_link

from . import cookies
from .sharing import OWNING


def error_response(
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
    return error_response(request, 400, "That didn’t work", text)


def forbidden(request: HttpRequest, exception: Exception) -> HttpResponse:
    if isinstance(exception, LinkTooWeak) and exception.role == Role.PLAYER:
        text = "A player’s link cannot do that. Ask whoever has the owner’s link."
        return error_response(request, 403, "Only for the group’s owner", text)
    text = "This link can only watch. Ask whoever keeps score for the player’s link."
    return error_response(request, 403, "Watching only", text)


def csrf_failure(request: HttpRequest, reason: str = "") -> HttpResponse:
    text = "The page was out of date, or cookies are blocked, so nothing was saved."
    return error_response(request, 403, "Not saved yet", text, resend=True)


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    if isinstance(exception, UnknownGame):
        text = "This game is not on the server. It may not have been sent yet, or a restored backup lacks it."
        return error_response(request, 404, "Not on the server", text)
    return error_response(
        request, 404, "Not in this deck", "There is nothing at this address. Check the link or code."
    )


def server_error(request: HttpRequest) -> HttpResponse:
    text = "Something went wrong on the server. Saved scores are safe; try again in a moment."
    return error_response(request, 500, "Misdeal", text, resend=True)


class ReplacedLinkMiddleware:
    """Middleware that answers for a key which has been replaced.

    The browser that replaced an owner's link may have missed the answer, which held the only copy of the new
    one. So that browser alone is led on to the new link.
    """

    def __init__(self, get_response: Callable[[HttpRequest], HttpResponseBase]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponseBase:
        return self.get_response(request)

    def process_exception(self, request: HttpRequest, exception: Exception) -> HttpResponse | None:
        if not isinstance(exception, LinkReplaced):
            return None
        old = exception.link
        new = None if from_script(request) else replacement_link(old, cookies.browser_id(request))
        if new and _missed_the_answer(request, old.key, new.key):
            asked = f"{request.path}?for={OWNING}" if request.method == "POST" else request.get_full_path()
            response = redirect(f"/g/{new.key}/{asked.split('/', 3)[3]}")
            cookies.remember_group(request, response, Access(new))
            return response
        remedy = "The new one is on the home page." if new else "Ask someone at the table for the new one."
        return error_response(
            request, 410, "This link no longer works", f"This link has been replaced. {remedy}"
        )


def _missed_the_answer(request: HttpRequest, old_key: str, new_key: str) -> bool:
    """Whether this repeats the replacement, or comes from a browser that lacks the new key."""
    if request.method == "POST":
        return request.POST.get("old") == old_key
    return new_key not in cookies.known_keys(request)

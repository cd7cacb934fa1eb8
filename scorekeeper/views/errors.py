"""Saying what went wrong: a page for people, one sentence for scripts."""

from django.core.exceptions import BadRequest, SuspiciousOperation
from django.http import HttpRequest, HttpResponse, JsonResponse, UnreadablePostError
from django.http.multipartparser import MultiPartParserError
from django.shortcuts import render
from django.utils.translation import gettext as _

from scorekeeper.access import LinkTooWeak, UnknownGame, from_script, wants_json
from scorekeeper.models import Role


def error_response(
    request: HttpRequest, status: int, title: str, text: str, *, resend: bool = False
) -> HttpResponse:
    """Return an error page, or only `text` to a script. It touches no database, which may be what failed.

    With `resend`, the page offers a posted form again, so that nothing typed is lost.
    """
    if wants_json(request):
        # What may work if it is sent again has had no answer yet.
        is_final = status < 500 and not resend
        return JsonResponse({"answer": "refused" if is_final else None, "reason": text}, status=status)
    if from_script(request):
        return HttpResponse(text, status=status, content_type="text/plain; charset=utf-8")
    context = {"title": title, "text": text, "posted": _posted_fields(request) if resend else []}
    return render(request, "problem.html", context, status=status)


def _posted_fields(request: HttpRequest) -> list[tuple[str, str]]:
    """Return the posted names and values to offer again, or none for an upload or another site's form."""
    # Offering another site's form for one more tap would undo the CSRF check.
    if request.headers.get("Origin", "").partition("://")[2] != request.headers.get("Host"):
        return []
    try:
        fields = [] if request.FILES else list(request.POST.lists())
    except (BadRequest, MultiPartParserError, SuspiciousOperation, UnreadablePostError):
        return []
    return [(name, value) for name, values in fields for value in values if name != "csrfmiddlewaretoken"]


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    text = str(exception) if isinstance(exception, BadRequest) else _("That request could not be read.")
    return error_response(request, 400, _("That didn’t work"), text)


def forbidden(request: HttpRequest, exception: Exception) -> HttpResponse:
    if isinstance(exception, LinkTooWeak) and exception.role == Role.PLAYER:
        text = _("A player’s link cannot do that. Ask whoever has the owner’s link.")
        return error_response(request, 403, _("Only for the group’s owner"), text)
    text = _("This link can only watch. Ask whoever keeps score for the player’s link.")
    return error_response(request, 403, _("Watching only"), text)


def csrf_failure(request: HttpRequest, reason: str = "") -> HttpResponse:
    text = _("The page was out of date, or cookies are blocked, so nothing was saved.")
    return error_response(request, 403, _("Not saved yet"), text, resend=True)


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    if isinstance(exception, UnknownGame):
        text = _(
            "This game is not on the server. It may not have been sent yet, or a restored backup lacks it."
        )
        return error_response(request, 404, _("Not on the server"), text)
    return error_response(
        request, 404, _("Not in this deck"), _("There is nothing at this address. Check the link or code.")
    )


def server_error(request: HttpRequest) -> HttpResponse:
    text = _("Something went wrong on the server. Saved scores are safe; try again in a moment.")
    return error_response(request, 500, _("Misdeal"), text, resend=True)

"""The one view, which stores nothing until the user confirms what the preview showed."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import redirect, render
from django.views.decorators.http import require_http_methods

from scorekeeper.access import Access, scorers
from scorekeeper.files import limits, wording
from scorekeeper.files.plan import Plan, plan_import
from scorekeeper.files.reading.upload import read_upload
from scorekeeper.jobs import big_job
from scorekeeper.rules.refusals import Refused

from .posted import choices_of, preview_key, source_of
from .preview import preview_context
from .progress import progress_page

_MOST_WITHOUT_PROGRESS = 200  # games: well under a second's work


@big_job
@scorers
@require_http_methods(["GET", "HEAD", "POST"])
def import_games(request: HttpRequest, access: Access) -> HttpResponseBase:
    if request.method != "POST":
        return _first_step(request)
    try:
        return _preview_or_store(request, access)
    except Refused as refusal:
        return _first_step(request, str(refusal))


def _first_step(request: HttpRequest, error: str = "") -> HttpResponse:
    context = {
        "tab": "more",
        "error": error,
        "pasted": request.POST.get("pasted", ""),
        "most_bytes": limits.MAX_FILE_BYTES,
        "most_mb": limits.MAX_FILE_BYTES // limits.MB,
        "most_games": wording.games(limits.MAX_GAMES),
    }
    return render(request, "files/import.html", context, status=422 if error else 200)


def _preview_or_store(request: HttpRequest, access: Access) -> HttpResponseBase:
    source, choices = source_of(request), choices_of(request.POST, access.group)
    plan = plan_import(access.group, read_upload(source.upload, choices))
    key, confirming = preview_key(source, choices), "confirm" in request.POST
    if confirming and plan.reading.ready and request.POST.get("previewed") == key:
        return _store(request, access, plan)
    context = preview_context(plan) | {
        "tab": "more",
        "source": source,
        "previewed": key,
        "held_back": confirming,
    }
    return render(request, "files/preview.html", context, status=200 if plan.reading.readable else 422)


def _store(request: HttpRequest, access: Access, plan: Plan) -> HttpResponseBase:
    if len(plan.new) > _MOST_WITHOUT_PROGRESS:
        return progress_page(request, access, plan)
    added = max(plan.carry_out(), default=0)
    messages.success(request, " ".join([wording.outcome(plan, added), *wording.left_out(plan)])[:1000])
    return redirect(access.url("history"))

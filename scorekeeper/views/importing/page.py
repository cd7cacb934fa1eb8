"""The one view, which stores nothing until the user confirms what the preview showed."""

from dataclasses import replace

from django.contrib import messages
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import redirect, render
from django.views.decorators.http import require_http_methods

from scorekeeper.access import Access, owner_required
from scorekeeper.importing import limits, wording
from scorekeeper.importing.matching import match_names
from scorekeeper.importing.plan import ImportPlan, plan_import
from scorekeeper.importing.reader import read_upload
from scorekeeper.jobs import FEW_GAMES, big_job, job_of
from scorekeeper.rules.refusals import Refused

from .posted import choices_of, import_key, preview_key, source_of
from .preview import preview_context
from .progress import import_with_progress

_FEW_BYTES = 32_000  # a larger request may take seconds to read


@big_job
@owner_required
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
    response = render(request, "importing/import.html", context, status=422 if error else 200)
    return _kept_for_back(response) if error else response


def _preview_or_store(request: HttpRequest, access: Access) -> HttpResponseBase:
    job, confirming = job_of(request), "confirm" in request.POST
    queued = int(request.META.get("CONTENT_LENGTH") or 0) > _FEW_BYTES and job.join_queue()
    if queued and not confirming:
        job.wait_for_turn()
    source, choices = source_of(request), choices_of(request.POST, access.group)
    key = preview_key(source, choices)
    bad_day = request.POST.get("day", "").strip() and not choices.day
    confirmed = confirming and request.POST.get("previewed") == key and not bad_day
    choices = choices if confirmed else replace(choices, changed="keep")

    def make_plan() -> ImportPlan:
        reading = match_names(access.group, source.upload, read_upload(source.upload, choices))
        job.stop_if_abandoned()
        return plan_import(access.group, reading, import_key(request.POST) if confirmed else "")

    if queued and confirmed:
        return import_with_progress(request, access, make_plan)
    if queued:
        job.wait_for_turn()
    plan = make_plan()
    if confirmed and plan.reading.ready:
        return _store(request, access, plan)
    context = preview_context(plan, request.POST) | {
        "tab": "more",
        "source": source,
        "previewed": key,
        "held_back": confirming,
        "bad_day": bad_day,
    }
    status = 200 if plan.reading.readable and not bad_day else 422
    return _kept_for_back(render(request, "importing/preview.html", context, status=status))


def _kept_for_back(response: HttpResponse) -> HttpResponse:
    """Let the browser keep this answer to a POST. Otherwise going Back to it shows an error page."""
    response["Cache-Control"] = "private, no-cache"
    return response


def _store(request: HttpRequest, access: Access, plan: ImportPlan) -> HttpResponseBase:
    if len(plan.new) + len(plan.differing) + len(plan.restoring) > FEW_GAMES:
        return import_with_progress(request, access, lambda: plan)
    list(plan.carry_out())
    messages.success(request, " ".join([wording.outcome(plan), *wording.left_out(plan)])[:1000])
    return redirect(access.url("history"))

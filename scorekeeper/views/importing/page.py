"""The import view, which stores nothing until the user confirms what the preview showed."""

from dataclasses import replace

from django.contrib import messages
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import redirect, render
from django.views.decorators.http import require_http_methods

from scorekeeper.access import Access, owner_required
from scorekeeper.forms.importing import ImportForm, preview_key
from scorekeeper.importing import limits, wording
from scorekeeper.importing.memory import memory_of
from scorekeeper.importing.plan import ImportPlan, plan_import
from scorekeeper.importing.reader import read_upload
from scorekeeper.jobs import FEW_GAMES, big_job, job_of
from scorekeeper.rules.refusals import Refused

from .preview import preview_context
from .progress import import_with_progress

_HOW_TO_TAKE_BACK = "You can take this back under Group, in Export and import."
_FEW_BYTES = 32_000  # a larger request may take seconds to read


@big_job
@owner_required
@require_http_methods(["GET", "HEAD", "POST"])
def import_games(request: HttpRequest, access: Access) -> HttpResponseBase:
    """Show the upload page, show a preview of a posted file, or import a preview that is confirmed."""
    if request.method != "POST":
        return _upload_page(request)
    form = ImportForm(request, access.group)
    try:
        return _preview_or_store(request, access, form)
    except Refused as refusal:
        if request.headers.get("HX-Request"):  # the page stays as it is, and shows this
            return HttpResponse(str(refusal), "text/plain; charset=utf-8", status=400)
        return _allow_back(_upload_page(request, str(refusal), form.cleaned_data["pasted"]))


def _upload_page(request: HttpRequest, error: str = "", pasted: str = "") -> HttpResponse:
    """Show the page that asks for a file, with any error and the text that was pasted."""
    context = {
        "tab": "more",
        "error": error,
        "pasted": pasted,
        "most_bytes": limits.MAX_FILE_BYTES,
        "most_mb": limits.MAX_FILE_BYTES // limits.MB,
        "most_games": wording.count_games(limits.MAX_GAMES),
    }
    return render(request, "importing/import.html", context, status=422 if error else 200)


def _preview_or_store(request: HttpRequest, access: Access, form: ImportForm) -> HttpResponseBase:
    """Store the games if the user confirms just what the preview showed, or else show the preview."""
    job, bad_day = job_of(request), form.errors.get("day")
    queued = int(request.META.get("CONTENT_LENGTH") or 0) > _FEW_BYTES and job.join_queue()
    if queued and not form.is_confirming:
        job.wait_for_turn()
    file, choices = form.posted_file(), form.choices(memory_of(access.group))
    key = preview_key(file.pasted, choices)
    confirmed = form.is_confirming and form.cleaned_data["previewed"] == key and not bad_day
    choices = choices if confirmed else replace(choices, changed="keep")

    def make_plan() -> ImportPlan:
        reading = read_upload(file.upload, choices)
        job.stop_if_abandoned()
        return plan_import(access.group, reading, form.import_key() if confirmed else "")

    if queued and confirmed:
        return import_with_progress(request, access, make_plan, file.name)
    if queued:
        job.wait_for_turn()
    plan = make_plan()
    if confirmed and plan.reading.ready:
        return _store(request, access, plan, file.name)
    context = preview_context(plan, form.page("games"), form.page("cells"), is_pasted=bool(file.pasted))
    context |= {
        "tab": "more",
        "file": file,
        "previewed": key,
        "held_back": form.is_confirming,
        "bad_day": bad_day,
    }
    status = 200 if plan.reading.readable and not bad_day else 422
    template = "importing/_preview.html" if request.headers.get("HX-Request") else "importing/preview.html"
    return _allow_back(render(request, template, context, status=status))


def _allow_back(response: HttpResponse) -> HttpResponse:
    """Let the browser keep this answer to a POST. Otherwise going Back to it shows an error page."""
    response["Cache-Control"] = "private, no-cache"
    return response


def _store(request: HttpRequest, access: Access, plan: ImportPlan, file_name: str) -> HttpResponseBase:
    """Carry out the plan and go to the history. A long import shows its progress instead."""
    if len(plan.new) + len(plan.differing) + len(plan.restoring) > FEW_GAMES:
        return import_with_progress(request, access, lambda: plan, file_name)
    list(plan.carry_out(file_name))
    lines = [wording.outcome(plan), *wording.left_out(plan), *([_HOW_TO_TAKE_BACK] if plan.stored() else [])]
    messages.success(request, " ".join(lines)[:1000])
    return redirect(access.url("history"))

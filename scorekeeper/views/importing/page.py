"""The import view, which stores nothing until the user confirms what the preview showed."""

from dataclasses import replace

from django.contrib import messages
from django.contrib.humanize.templatetags.humanize import intcomma
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import redirect, render
from django.utils.translation import gettext
from django.views.decorators.http import require_http_methods

from scorekeeper.access import Access, owner_required
from scorekeeper.forms.importing import ImportForm, preview_key
from scorekeeper.importing import limits, wording
from scorekeeper.importing.memory import memory_of
from scorekeeper.importing.plan import ImportPlan, plan_import
from scorekeeper.importing.reader import read_upload
from scorekeeper.rules.refusals import Refused
from scorekeeper.views.progress import FEW_GAMES

from .preview import preview_context
from .progress import import_with_progress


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
        "most_games": intcomma(limits.MAX_GAMES),
    }
    return render(request, "importing/import.html", context, status=422 if error else 200)


def _preview_or_store(request: HttpRequest, access: Access, form: ImportForm) -> HttpResponseBase:
    """Store the games if the user confirms just what the preview showed, or else show the preview."""
    bad_day = form.errors.get("day")
    file, choices = form.posted_file(), form.choices(memory_of(access.group))
    key = preview_key(file.pasted, choices)
    confirmed = form.is_confirming and form.cleaned_data["previewed"] == key and not bad_day
    choices = choices if confirmed else replace(choices, changed="keep")
    plan = plan_import(
        access.group, read_upload(file.upload, choices), form.import_key() if confirmed else ""
    )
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
        return import_with_progress(request, access, plan, file_name)
    list(plan.carry_out(file_name))
    lines = [wording.outcome(plan), *wording.left_out(plan)]
    if plan.stored():
        lines.append(gettext("You can take this back under Group, in Export and import."))
    messages.success(request, " ".join(lines)[:1000])
    return redirect(access.url("history"))

"""The page of one import, from which it can be taken back."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_http_methods

from scorekeeper.access import Access, owner_required
from scorekeeper.actions.taking_back import changed_since, take_back_import
from scorekeeper.forms.hidden_fields import cleaned_data_or_400
from scorekeeper.forms.importing import TakeBackForm
from scorekeeper.importing import wording
from scorekeeper.rules.refusals import Refused

_MOST_LISTED = 20


@owner_required
@require_http_methods(["GET", "HEAD", "POST"])
def take_back(request: HttpRequest, access: Access, import_id: int) -> HttpResponse:
    """Show what an import did and which of its games have been changed since, or take it back."""
    if not (source := access.group.imports.filter(pk=import_id).first()):
        return redirect("files", access.key)
    error = ""
    if request.method == "POST":
        changed_too = cleaned_data_or_400(TakeBackForm(request.POST))["changed_too"]
        try:
            kept = take_back_import(source, changed_too=changed_too)
        except Refused as refusal:
            error = str(refusal)
        else:
            messages.success(request, wording.taken_back(source, kept))
            return redirect("history", access.key)
    changed = [] if source.taken_back_at else list(changed_since(source))
    context = {
        "tab": "more",
        "source": source,
        "changed": changed[:_MOST_LISTED],
        "changed_count": len(changed),
        "error": error,
    }
    return render(request, "importing/take_back.html", context, status=409 if error else 200)

"""Erasing a group."""

from django.contrib import messages
from django.db.models import Count
from django.http import HttpRequest, HttpResponseBase
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods

from scorekeeper.access import Access, owner_required
from scorekeeper.actions.erasing import close_group, purge_group
from scorekeeper.forms.erasing import EraseForm
from scorekeeper.models import Group
from scorekeeper.rules.refusals import Refused

from .progress import FEW_GAMES, Steps, progress_page


@owner_required
@require_http_methods(["GET", "HEAD", "POST"])
def erase(request: HttpRequest, access: Access) -> HttpResponseBase:
    """Offer a copy of the group's games, and erase the group once its name has been typed."""
    form = EraseForm(request.POST if request.method == "POST" else None)
    if form.is_valid():
        try:
            close_group(access.group, form.cleaned_data["name"])
        except Refused as refusal:
            form.add_error("name", str(refusal))
        else:
            return _purge(request, access.group)
    counts = access.group.games.aggregate(games=Count("pk"), deleted=Count("deleted_at"))
    context = {"tab": "more", **counts, "form": form}
    return render(request, "erasing/erase.html", context, status=422 if form.errors else 200)


def _purge(request: HttpRequest, group: Group) -> HttpResponseBase:
    """Remove a closed group's rows and go home. A large group shows its progress instead."""
    if (total := group.games.count()) > FEW_GAMES:
        return progress_page(request, "erasing/progress.html", "erasing/_step.html", _steps(group, total))
    list(purge_group(group))
    messages.success(request, _("%(name)s has been erased.") % {"name": group.display_name})
    return redirect("home")


def _steps(group: Group, total: int) -> Steps:
    """Remove the group, yielding the context of each step to show."""
    yield {"gone": 0, "total": total}
    for gone in purge_group(group):
        yield {"gone": gone, "total": total}
    yield {"erased": group.display_name}

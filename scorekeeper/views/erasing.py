"""Erasing a group."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_http_methods

from scorekeeper.access import Access, scorers
from scorekeeper.actions.erasing import erase_group
from scorekeeper.jobs import big_job
from scorekeeper.queries import kept_games
from scorekeeper.rules.refusals import Refused


@big_job
@scorers
@require_http_methods(["GET", "HEAD", "POST"])
def erase(request: HttpRequest, access: Access) -> HttpResponse:
    typed, error = request.POST.get("name", ""), ""
    if request.method == "POST":
        try:
            erase_group(access.group, typed)
        except Refused as refusal:
            error = str(refusal)
        else:
            messages.success(request, f"{access.group.name} has been erased.")
            return redirect("home")
    context = {"tab": "more", "games": kept_games(access.group).count(), "typed": typed, "error": error}
    return render(request, "files/erase.html", context, status=422 if error else 200)

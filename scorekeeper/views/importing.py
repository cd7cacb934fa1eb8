"""Bringing games in from a file."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_http_methods

from scorekeeper.access import Access, scorers


@scorers
@require_http_methods(["GET", "HEAD", "POST"])
def import_games(request: HttpRequest, access: Access) -> HttpResponse:
    return render(request, "files/import.html", {"tab": "more"})

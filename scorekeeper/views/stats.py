"""The leaderboard, the records and each player's page."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.views.decorators.http import require_safe

from scorekeeper.access import Access, scorers


@scorers
@require_safe
def leaderboard(request: HttpRequest, access: Access) -> HttpResponse:
    return render(request, "layouts/group.html", {"tab": "stats"})


@scorers
@require_safe
def records(request: HttpRequest, access: Access) -> HttpResponse:
    return render(request, "layouts/group.html", {"tab": "stats"})


@scorers
@require_safe
def player(request: HttpRequest, access: Access, player_id: int) -> HttpResponse:
    get_object_or_404(access.group.players, pk=player_id)
    return render(request, "layouts/group.html", {"tab": "stats"})

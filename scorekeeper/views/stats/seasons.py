"""A group's seasons: listing them with their champions, and adding, changing and deleting them."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from scorekeeper.access import Access, group_watcher_required, owner_required
from scorekeeper.actions.seasons import delete_season, save_season
from scorekeeper.forms.common import PageForm
from scorekeeper.forms.stats import SeasonForm
from scorekeeper.models import GroupChange
from scorekeeper.rules.refusals import Refused
from scorekeeper.stats.seasons import season_leads
from scorekeeper.views.changes import change_just_made

SEASONS_PER_PAGE = 20


@group_watcher_required
@require_safe
def seasons(request: HttpRequest, access: Access) -> HttpResponse:
    """List the seasons, the latest first, each with its leader or champion."""
    page = PageForm(request.GET).paginate(access.group.seasons.all(), SEASONS_PER_PAGE)
    context = {
        "tab": "stats",
        "page": page,
        "today": access.group.today(),
        "leads": season_leads(access.group.pk, list(page)),
        "change": change_just_made(access, GroupChange.Kind.SEASON),
    }
    return render(request, "stats/seasons.html", context)


@owner_required
@require_http_methods(["GET", "HEAD", "POST"])
def edit(request: HttpRequest, access: Access, season_id: int | None = None) -> HttpResponse:
    """Show and save a season's name and dates. Without `season_id`, add one."""
    season = access.group.seasons.filter(pk=season_id).first() if season_id else None
    if season_id and not season and request.method != "POST":
        messages.info(request, _("That season has been deleted."))
        return redirect("seasons", access.key)
    initial = season.span._asdict() if season else {"first_day": access.group.today()}
    form = SeasonForm(request.POST if request.method == "POST" else None, initial=initial)
    if form.is_valid():
        try:
            saved = save_season(access.group, form.span, season_id)
            return redirect(f"{access.url('leaderboard')}?season={saved.pk}")
        except Refused as refusal:
            form.add_error("name", str(refusal))
    context = {"tab": "stats", "season": season, "form": form}
    return render(request, "stats/edit_season.html", context, status=422 if form.errors else 200)


@owner_required
@require_POST
def delete(request: HttpRequest, access: Access, season_id: int) -> HttpResponse:
    if season := access.group.seasons.filter(pk=season_id).first():
        delete_season(season)
        messages.success(request, _("Deleted %(name)s. Its games are kept.") % {"name": season.name})
    return redirect("seasons", access.key)

"""Games with only their final totals: adding one after another, showing and correcting them."""

from typing import Any
from urllib.parse import urlsplit

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils import translation
from django.utils.dateformat import format as format_date
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_safe

from scorekeeper.access import Access, player_required, watcher_required
from scorekeeper.actions.past_games import add_past_game, correct_past_game
from scorekeeper.forms.hidden_fields import cleaned_data_or_400, request_key
from scorekeeper.forms.past_games import NextPlayersForm, PastGameForm, write_shown
from scorekeeper.models import Game
from scorekeeper.queries import rule_choices, sheet_of, undeleted_games
from scorekeeper.rules.descriptions import rules_title
from scorekeeper.rules.past_corrections import shown_by
from scorekeeper.rules.refusals import Refused
from scorekeeper.rules.standings import standings, winners

from .changes import steps_on_offer

_FEWEST_ROWS = 4
_USE_MINE = {"mine": True, "theirs": False}


@player_required
@require_http_methods(["GET", "HEAD", "POST"])
def add(request: HttpRequest, access: Access) -> HttpResponse:
    """Add a past game, and show the form again with the same date, rules and names for the next."""
    group, choices = access.group, rule_choices(access.group)
    last = undeleted_games(group).order_by("-pk").first()
    initial: dict[str, Any] = {"rules": group.rules_name}
    names = cleaned_data_or_400(NextPlayersForm(request.GET))
    is_next = last and last.totals_only and any(names.values())
    if last and is_next:
        initial |= {"played_on": last.played_on, "rules": last.house_rules.name, **names}
    elif last:
        seated = (
            last.seats.filter(player__hidden=False)
            .order_by("position")
            .values_list("player__name", flat=True)
        )
        initial |= {f"name{at}": name for at, name in enumerate(seated, start=1)}
    form, asked = PastGameForm(request.POST or None, initial, choices, group), None
    if form.is_valid():
        try:
            sheet, day, note, again = (
                form.cleaned_data[name] for name in ("sheet", "played_on", "note", "again")
            )
            add_past_game(group, request_key(request.POST), sheet, day, note, even_if_there=again)
        except Refused as refusal:
            asked = refusal
            form.add_error(None, str(refusal))
        else:
            totals = ", ".join(f"{row.seat.name} {row.total}" for row in standings(sheet))
            messages.success(
                request,
                _("Added %(day)s: %(totals)s.") % {"day": format_date(day, _("j F Y")), "totals": totals},
            )
            return redirect(f"{access.url('add_past_game')}?{form.next_query()}")
    return _show_form(request, form, asked=asked, last=last if is_next else None)


@player_required
@require_http_methods(["GET", "HEAD", "POST"])
def correct(request: HttpRequest, access: Access, game: Game) -> HttpResponse:
    """Show and save the form that corrects a past game's date, rules, players and totals."""
    if not game.totals_only or not (access.may_change(game) or request.POST):
        return redirect("game", access.key, game.pk)
    sheet, choices = sheet_of(game), rule_choices(access.group)
    is_offered = choices.get(sheet.rules.name) == sheet.rules
    with translation.override("en"):  # the form sends this back, so it is the same in every language
        own = sheet.rules.name if is_offered else f"{rules_title(sheet.rules)} (as played)"
    initial: dict[str, Any] = {"played_on": game.played_on, "rules": own}
    initial["shown"] = write_shown(shown_by(sheet, game.played_on))
    for at, seat in enumerate(sheet.seats, start=1):
        initial |= {f"name{at}": seat.name, f"total{at}": sheet.total(seat)}
    form, asked = (
        PastGameForm(request.POST or None, initial, choices | {own: sheet.rules}, access.group),
        None,
    )
    if form.is_valid():
        corrected, day, shown, use = (
            form.cleaned_data[name] for name in ("sheet", "played_on", "shown", "use")
        )
        try:
            correct_past_game(game, request_key(request.POST), corrected, day, shown, _USE_MINE.get(use))
            return redirect("past_game", access.key, game.pk)
        except Refused as refusal:
            asked = refusal
            form.add_error(None, str(refusal))
    return _show_form(request, form, asked=asked, game=game)


@watcher_required
@require_safe
def result(request: HttpRequest, access: Access, game: Game) -> HttpResponse:
    """Show a past game's final totals. It has no scoreboard or sheet."""
    if not game.totals_only:
        return redirect("game", access.key, game.pk)
    sheet = sheet_of(game)
    context = {"game": game, "rules": rules_title(sheet.rules), "standings": standings(sheet)}
    context["sheet"] = sheet
    context["winners"] = [seat.name for seat in winners(sheet)]
    context |= {"may_change": access.may_change(game), "steps": steps_on_offer(access, game)}
    # Back keeps the filter of the History that this was opened from.
    came_from = urlsplit(request.headers.get("Referer", ""))
    context["history_query"] = came_from.query if came_from.path == access.url("history") else ""
    return render(request, "past_games/result.html", context)


def _show_form(request: HttpRequest, form: PastGameForm, **context: object) -> HttpResponse:
    """Render the form with one empty row to spare, and the other rows folded away."""
    used = [at for at, row in enumerate(form.rows, start=1) if any(field.value() for field in row)]
    shown = max([_FEWEST_ROWS - 1, *used]) + 1
    context |= {
        "tab": "history",
        "form": form,
        "rows": form.rows[:shown],
        "spare": form.rows[shown:],
    }
    return render(request, "past_games/form.html", context, status=422 if form.errors else 200)

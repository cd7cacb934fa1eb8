"""A group's saved rule sets, and changing the rules of one game."""

from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import redirect, render
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from scorekeeper.access import Access, owner_required, player_required
from scorekeeper.actions.games import set_hands, set_rules
from scorekeeper.actions.saved_rules import delete_rules, save_rules
from scorekeeper.forms.hidden_fields import data_if_sent, request_key
from scorekeeper.forms.house_rules import HandsForm, HouseRulesForm, OfferedRules, SavedRulesForm
from scorekeeper.models import Game
from scorekeeper.queries import rule_choices, sheet_of
from scorekeeper.rules.descriptions import rules_outline, rules_title
from scorekeeper.rules.house_rules import STANDARD
from scorekeeper.rules.refusals import Refused
from scorekeeper.rules.sheet import Sheet


@owner_required
@require_safe
def rule_sets(request: HttpRequest, access: Access) -> HttpResponse:
    """Show the group's saved rule sets."""
    sets = [(saved, OfferedRules(saved.house_rules)) for saved in access.group.saved_rules.order_by("pk")]
    return render(request, "house_rules/sets.html", {"tab": "more", "sets": sets})


@owner_required
@require_http_methods(["GET", "HEAD", "POST"])
def edit_rule_set(request: HttpRequest, access: Access, set_id: int | None = None) -> HttpResponse:
    """Show the form for a new or a saved rule set, or save it.

    A set that another phone has deleted is added again, so that nothing typed is lost.
    """
    saved = access.group.saved_rules.filter(pk=set_id).first() if set_id else None
    if set_id and not saved and request.method != "POST":
        messages.info(request, "Those rules have been deleted.")
        return redirect("rule_sets", access.key)
    posted = request.POST if request.method == "POST" else None
    form = SavedRulesForm(posted, saved.house_rules if saved else STANDARD)
    if form.is_valid():
        try:
            save_rules(access.group, form.house_rules, saved)
            return redirect("rule_sets", access.key)
        except Refused as refusal:
            form.add_error("name", str(refusal))
    context = {"tab": "more", "saved": saved, "rules_form": form}
    return render(request, "house_rules/set.html", context, status=422 if form.errors else 200)


@owner_required
@require_POST
def delete_rule_set(request: HttpRequest, access: Access, set_id: int) -> HttpResponse:
    """Delete a saved rule set, if it is still there."""
    if saved := access.group.saved_rules.filter(pk=set_id).first():
        delete_rules(saved)
        messages.success(request, f"Deleted {saved.name}. Games played by those rules are kept.")
    return redirect("rule_sets", access.key)


@player_required
@require_http_methods(["GET", "HEAD", "POST"])
def game_rules(request: HttpRequest, access: Access, game: Game) -> HttpResponse:
    """Show the form for a game's rules, or save it. Once it has a score, only its length is offered."""
    if game.deleted_at or not (access.may_change(game) or request.POST):
        return redirect("game", access.key, game.pk)
    sheet, posted, error = sheet_of(game), request.POST, ""
    hands_form = HandsForm(data_if_sent(posted, "hands"), initial={"hands": sheet.rules.hands})
    rules_form = _rules_form(data_if_sent(posted, "rules-preset"), game, sheet)
    form: forms.Form = hands_form if hands_form.is_bound else rules_form
    if form.is_valid():
        try:
            if form is hands_form:
                set_hands(game, request_key(posted), hands_form.cleaned_data["hands"])
            else:
                set_rules(game, request_key(posted), rules_form.house_rules)
            return redirect("game", access.key, game.pk)
        except Refused as refusal:
            error = str(refusal)
    context = {
        "game": game,
        "tab": "more",
        "title": rules_title(sheet.rules),
        "outline": rules_outline(sheet.rules),
        "error": error,
        **({"hands_form": hands_form} if sheet.scores or hands_form.is_bound else {"rules_form": rules_form}),
    }
    return render(request, "house_rules/game.html", context, status=422 if error or form.errors else 200)


def _rules_form(posted: QueryDict | None, game: Game, sheet: Sheet) -> HouseRulesForm:
    """Return the rules form for a game, which offers its own rules even if the group has dropped them."""
    choices = rule_choices(game.group)
    if choices.get(sheet.rules.name) != sheet.rules:
        choices = {"As they are now": sheet.rules} | choices
    return HouseRulesForm(posted, sheet.rules, choices, len(sheet.playing(1)))

"""Changing a game's rules: any of them until a score is saved, and the number of hands after that."""

from django import forms
from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import redirect, render
from django.views.decorators.http import require_http_methods

from scorekeeper.access import Access, scorers
from scorekeeper.actions.games import set_hands, set_rules
from scorekeeper.forms.house_rules import HandsForm, HouseRulesForm
from scorekeeper.forms.posted import request_key
from scorekeeper.models import Game
from scorekeeper.queries import rule_choices, sheet_of
from scorekeeper.rules.refusals import Refused
from scorekeeper.rules.sheet import Sheet
from scorekeeper.rules.wording import outline, title


@scorers
@require_http_methods(["GET", "HEAD", "POST"])
def game_rules(request: HttpRequest, access: Access, game: Game) -> HttpResponse:
    if game.deleted_at:
        return redirect("game", access.key, game.pk)
    sheet, posted, error = sheet_of(game), request.POST, ""
    hands_form = HandsForm(posted if "hands" in posted else None, initial={"hands": sheet.rules.hands})
    rules_form = _rules_form(posted if "rules-preset" in posted else None, game, sheet)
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
        "title": title(sheet.rules),
        "outline": outline(sheet.rules),
        "error": error,
        **({"hands_form": hands_form} if sheet.scores or hands_form.is_bound else {"rules_form": rules_form}),
    }
    return render(request, "rules/game.html", context, status=422 if error or form.errors else 200)


def _rules_form(posted: QueryDict | None, game: Game, sheet: Sheet) -> HouseRulesForm:
    """Offer the game's own rules too, if the group has since changed or deleted them."""
    choices = rule_choices(game.group)
    if choices.get(sheet.rules.name) != sheet.rules:
        choices = {"As they are now": sheet.rules} | choices
    return HouseRulesForm(posted, sheet.rules, choices, len(sheet.playing(1)))

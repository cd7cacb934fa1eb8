"""A group's saved rule sets, and changing the rules of one game."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.utils.translation import ngettext
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from scorekeeper.access import Access, owner_required, player_required
from scorekeeper.actions.games import set_hands, set_rules
from scorekeeper.actions.saved_rules import delete_rules, save_rules
from scorekeeper.forms.hidden_fields import data_if_sent, request_key
from scorekeeper.forms.house_rules import AS_THEY_ARE, HandsForm, HouseRulesForm, OfferedRules, SavedRulesForm
from scorekeeper.models import Game, GroupChange
from scorekeeper.queries import rule_choices, sheet_of
from scorekeeper.rules.descriptions import describe_multipliers, rule_labels, rules_title
from scorekeeper.rules.game_rules import with_length
from scorekeeper.rules.house_rules import STANDARD, HouseRules
from scorekeeper.rules.refusals import Refused
from scorekeeper.rules.rule_effects import Effects, effects_of
from scorekeeper.rules.sheet import Sheet

from .changes import change_just_made


@owner_required
@require_safe
def rule_sets(request: HttpRequest, access: Access) -> HttpResponse:
    """Show the group's saved rule sets."""
    saved = access.group.saved_rules.order_by("pk")
    labels = rule_labels({each.name: each.house_rules for each in saved})
    sets = [(each.pk, labels[each.name], OfferedRules(each.house_rules)) for each in saved]
    change = change_just_made(access, GroupChange.Kind.RULES)
    return render(request, "house_rules/sets.html", {"tab": "more", "sets": sets, "change": change})


@owner_required
@require_http_methods(["GET", "HEAD", "POST"])
def edit_rule_set(request: HttpRequest, access: Access, set_id: int | None = None) -> HttpResponse:
    """Show the form for a new or a saved rule set, or save it.

    A set that another phone has deleted is added again, so that nothing typed is lost.
    """
    saved = access.group.saved_rules.filter(pk=set_id).first() if set_id else None
    if set_id and not saved and request.method != "POST":
        messages.info(request, _("Those rules have been deleted."))
        return redirect("rule_sets", access.key)
    posted = request.POST if request.method == "POST" else None
    form = SavedRulesForm(posted, saved.house_rules if saved else STANDARD)
    if form.is_valid() and not is_redraw(request):
        try:
            save_rules(access.group, form.house_rules, saved)
            return redirect("rule_sets", access.key)
        except Refused as refusal:
            form.add_error("name", str(refusal))
    title = rules_title(saved.house_rules) if saved else _("New rule set")
    context = {"tab": "more", "saved": saved, "title": title, "rules_form": form}
    return render(request, "house_rules/set.html", context, status=422 if form.errors else 200)


@owner_required
@require_POST
def delete_rule_set(request: HttpRequest, access: Access, set_id: int) -> HttpResponse:
    """Delete a saved rule set, if it is still there."""
    if saved := access.group.saved_rules.filter(pk=set_id).first():
        title = rules_title(saved.house_rules)
        delete_rules(saved)
        messages.success(
            request, _("Deleted %(rules)s. Games played by those rules are kept.") % {"rules": title}
        )
    return redirect("rule_sets", access.key)


@player_required
@require_http_methods(["GET", "HEAD", "POST"])
def game_rules(request: HttpRequest, access: Access, game: Game) -> HttpResponse:
    """Show the form for a game's rules, or save it. A change that touches saved scores is shown first."""
    if game.deleted_at or not (access.may_change(game) or request.POST):
        return redirect("game", access.key, game.pk)
    sheet, posted, error = sheet_of(game), request.POST, ""
    hands_form = HandsForm(data_if_sent(posted, "hands"), initial={"hands": sheet.rules.hands})
    length = hands_form.cleaned_data["hands"] if hands_form.is_valid() else None
    rules_form = _rules_form(posted or None, game, sheet, length)
    is_valid = rules_form.is_valid() and not hands_form.errors
    if is_valid and not is_redraw(request) and "edit" not in posted:
        rules = rules_form.house_rules
        hands = length or rules.hands
        played = with_length(sheet, rules, hands)
        try:
            if rules == sheet.rules and rules.saved_as == sheet.rules.saved_as:
                set_hands(game, request_key(posted), hands)
            elif (effects := _unseen_effects(posted, game, sheet, played)) is None:
                set_rules(game, request_key(posted), rules, hands, recount=posted.get("answer") != "keep")
            else:
                return _show_effects(request, game, effects)
            _tell_of_multipliers(request, rules, played)
            return redirect("game", access.key, game.pk)
        except Refused as refusal:
            error = str(refusal)
    context = {
        "game": game,
        "tab": "more",
        "error": error,
        "rules_form": rules_form,
        "hands_form": hands_form if sheet.scores or hands_form.is_bound else None,
    }
    is_wrong = error or rules_form.errors or hands_form.errors
    return render(request, "house_rules/game.html", context, status=422 if is_wrong else 200)


def _tell_of_multipliers(request: HttpRequest, shown: HouseRules, played: HouseRules) -> None:
    """Say which hands count extra, if a new length has made them other than the form showed."""
    is_last_doubled = shown.multipliers == ((shown.hands, 2),)
    if played.multipliers != (((played.hands, 2),) if is_last_doubled else shown.multipliers):
        extra = " ".join(describe_multipliers(played)) or _("No hand counts extra.")
        said = ngettext("The game now has %(count)s hand.", "The game now has %(count)s hands.", played.hands)
        messages.warning(request, f"{said % {'count': played.hands}} {extra}")


def _unseen_effects(posted: QueryDict, game: Game, sheet: Sheet, rules: HouseRules) -> Effects | None:
    """Return what the rules would do to the saved scores, unless that is nothing or has been agreed to."""
    is_agreed = "answer" in posted and posted.get("seen") == str(game.revision)
    return None if is_agreed else effects_of(sheet, rules)


def _show_effects(request: HttpRequest, game: Game, effects: Effects) -> HttpResponse:
    """Show what would change, in a form that sends the same rules again with the table's answer."""
    answers = {name: text for name, text in request.POST.items() if name == "hands" or name[:6] == "rules-"}
    context = {"game": game, "tab": "more", "effects": effects, "answers": answers}
    return render(request, "house_rules/effects.html", context | {"is_stale": "answer" in request.POST})


def is_redraw(request: HttpRequest) -> bool:
    """Return whether htmx only wants a rules form drawn again for its answers, so that nothing is saved."""
    return "HX-Request" in request.headers


def _rules_form(posted: QueryDict | None, game: Game, sheet: Sheet, length: int | None) -> HouseRulesForm:
    """Return the rules form for a game, which offers its own rules even if the group has dropped them."""
    choices = rule_choices(game.group)
    if sheet.scores or choices.get(sheet.rules.name) != sheet.rules:
        choices = {AS_THEY_ARE: sheet.rules} | choices
    return HouseRulesForm(posted, sheet.rules, choices, len(sheet.playing(1)), length)

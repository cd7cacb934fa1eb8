"""A group's saved rule sets: listing, adding, changing and deleting them."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from scorekeeper.access import Access, owners
from scorekeeper.actions.saved_rules import delete_rules, save_rules
from scorekeeper.forms.house_rules import Offer, SavedRulesForm
from scorekeeper.rules.house_rules import STANDARD
from scorekeeper.rules.refusals import Refused


@owners
@require_safe
def rule_sets(request: HttpRequest, access: Access) -> HttpResponse:
    sets = [(saved, Offer(saved.house_rules)) for saved in access.group.saved_rules.order_by("pk")]
    return render(request, "rules/sets.html", {"tab": "more", "sets": sets})


@owners
@require_http_methods(["GET", "HEAD", "POST"])
def edit(request: HttpRequest, access: Access, set_id: int | None = None) -> HttpResponse:
    """Saving a set that another phone has deleted adds it again, so that nothing typed is lost."""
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
    return render(request, "rules/set.html", context, status=422 if form.errors else 200)


@owners
@require_POST
def delete(request: HttpRequest, access: Access, set_id: int) -> HttpResponse:
    if saved := access.group.saved_rules.filter(pk=set_id).first():
        delete_rules(saved)
        messages.success(request, f"Deleted {saved.name}. Games played by those rules are kept.")
    return redirect("rule_sets", access.key)

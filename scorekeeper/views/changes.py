"""A game's log, the owner's page of recent changes, and taking a change back from any page."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from functools import partial
from operator import attrgetter

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils import timezone
from django.utils.http import url_has_allowed_host_and_scheme
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from scorekeeper import queries
from scorekeeper.access import Access, owner_required, player_required, watcher_required
from scorekeeper.actions import hands, proposals
from scorekeeper.actions.group_changes import undo_group_change
from scorekeeper.forms.changes import ProposalForm, StepForm, UndoForm
from scorekeeper.forms.hidden_fields import cleaned_data_or_400, request_key
from scorekeeper.models import Change, Game, GroupChange, Proposal, Role
from scorekeeper.models.change import IDLE
from scorekeeper.models.game import OWNERS_DETAILS
from scorekeeper.rules.refusals import Refused

MOST_LISTED = 100
_JUST_NOW = timedelta(minutes=10)
_STEPS: dict[str, Callable[[Game, str, int], Game]] = {
    "undo": hands.undo,
    "redo": hands.redo,
    "undo details": partial(hands.step_details, step="undo"),
    "redo details": partial(hands.step_details, step="redo"),
}


@dataclass(frozen=True)
class Line:
    """One change to a game, with the key of `_STEPS` that this link may take from it, or ""."""

    change: Change
    step: str

    @property
    def direction(self) -> str:
        """Whether the step is an "undo" or a "redo". It is "" if there is none."""
        return self.step.removesuffix(" details")

    @property
    def made_at(self) -> datetime:
        return self.change.made_at


@watcher_required
@require_safe
def log(request: HttpRequest, access: Access, game: Game) -> HttpResponse:
    """Show every change to a game, newest first."""
    if game.deleted_at:
        return redirect("game", access.key, game.pk)
    return render(
        request, "changes/log.html", {"game": game, "tab": "more", "lines": _lines_of(access, game)}
    )


@owner_required
@require_safe
def recent(request: HttpRequest, access: Access) -> HttpResponse:
    """Show the corrections that wait for the owner, and the latest changes to the group's history."""
    group = access.group
    changes = Change.objects.filter(while_closed=True, game__group=group).select_related("game")
    lines = _lines(access, list(changes.order_by("-pk")[:MOST_LISTED]))
    newest = [*lines, *group.group_changes.order_by("-pk")[:MOST_LISTED]]
    context = {
        "tab": "more",
        "proposals": queries.waiting_proposals(group).select_related("game"),
        "lines": sorted(newest, key=attrgetter("made_at"), reverse=True)[:MOST_LISTED],
    }
    return render(request, "changes/recent.html", context)


def steps_on_offer(access: Access, game: Game, *, details_only: bool = False) -> list[Line]:
    """Return the game's newest change that this link can redo, and the newest that it can undo."""
    lines = [line for line in _lines_of(access, game) if "details" in line.step or not details_only]
    newest = {line.direction: line for line in reversed(lines)}
    return [newest[direction] for direction in ("redo", "undo") if direction in newest]


def change_just_made(access: Access, *kinds: str) -> GroupChange | None:
    """Return the newest change of these kinds that this link can undo, while it may still be a slip."""
    if not access.can_score:
        return None
    since = timezone.now() - _JUST_NOW
    changes = access.group.group_changes.filter(kind__in=kinds, undone_at=None, made_at__gte=since)
    return (changes if access.is_owner else changes.filter(role=Role.PLAYER)).order_by("pk").last()


def _lines_of(access: Access, game: Game) -> list[Line]:
    return _lines(access, list(game.changes.exclude(IDLE).order_by("-pk")))


def _lines(access: Access, changes: Sequence[Change]) -> list[Line]:
    """Return these changes, which are newest first, each with the step that this link may take from it."""
    steps: dict[int, str] = {}
    for done, undone in queries.undo_stacks(
        [each.game for each in changes if not each.game.deleted_at]
    ).values():
        steps |= {stack[-1].id: step for step, stack in (("undo", done), ("redo", undone)) if stack}
    offered = set[tuple[int, str, str]]()
    for change in changes:
        if step := change.details_step(change.game):
            fields = {(change.game_id, step, name) for name in change.after["details"]}
            if not fields & offered and (
                access.is_owner or change.after["details"].keys().isdisjoint(OWNERS_DETAILS)
            ):
                steps[change.pk] = f"{step} details"
            offered |= fields
    return [Line(each, steps.get(each.pk, "") if access.may_change(each.game) else "") for each in changes]


@player_required
@require_POST
def step(request: HttpRequest, access: Access, game: Game) -> HttpResponse:
    """Undo or redo the change that a page showed."""
    data, key = cleaned_data_or_400(StepForm(request.POST)), request_key(request.POST)
    action = _STEPS[data["step"]]
    said = _("Redone.") if "redo" in data["step"] else _("Undone.")
    return _act(request, access, lambda: action(game, key, data["change"]), said, data["back"])


@player_required
@require_POST
def undo_in_group(request: HttpRequest, access: Access) -> HttpResponse:
    """Undo a change to a player, a season or a saved rule set."""
    data = cleaned_data_or_400(UndoForm(request.POST))
    change = get_object_or_404(access.group.group_changes, pk=data["change"])
    said = _("Undone. %(change)s") % {"change": change.description}
    return _act(request, access, lambda: undo_group_change(change), said, data["back"])


@owner_required
@require_POST
def settle_proposal(request: HttpRequest, access: Access) -> HttpResponse:
    """Accept or decline a correction to a closed game."""
    data = cleaned_data_or_400(ProposalForm(request.POST))
    proposal = get_object_or_404(Proposal, game__group=access.group, pk=data["proposal"])

    def settle() -> None:
        if obstacle := proposals.settle(proposal, accept=data["accept"]):
            raise Refused(obstacle)

    said = _("Accepted. %(change)s") if data["accept"] else _("Declined. %(change)s")
    return _act(request, access, settle, said % {"change": proposal.description}, access.url("changes"))


def _act(
    request: HttpRequest, access: Access, action: Callable[[], object], said: str, back: str
) -> HttpResponse:
    """Run an action, and go back to one of the group's pages with its result or its refusal."""
    try:
        action()
        messages.success(request, said)
    except Refused as refusal:
        messages.error(request, str(refusal))
    home = access.url("group")
    return redirect(back if back.startswith(home) and url_has_allowed_host_and_scheme(back, None) else home)

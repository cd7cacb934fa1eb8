"""A game's log, the owner's page of recent changes, and taking a change back from any page."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import datetime
from operator import attrgetter

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.http import url_has_allowed_host_and_scheme
from django.views.decorators.http import require_POST, require_safe

from scorekeeper import queries
from scorekeeper.access import Access, owner_required, player_required, watcher_required
from scorekeeper.actions import hands, proposals
from scorekeeper.actions.removing_players import undo_roster_change
from scorekeeper.forms.changes import ProposalForm, RosterUndoForm, StepForm
from scorekeeper.forms.hidden_fields import cleaned_data_or_400, request_key
from scorekeeper.models import Change, Game, Proposal
from scorekeeper.models.game import OWNERS_DETAILS
from scorekeeper.rules.refusals import Refused

MOST_LISTED = 100
_STEPS = {"undo": hands.undo, "redo": hands.redo, "undo details": hands.undo_details}


@dataclass(frozen=True)
class Line:
    """One change to a game, with the key of `_STEPS` that this link may take from it, or ""."""

    change: Change
    step: str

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
    """Show the corrections that wait for the owner, and the latest changes to closed games and to players."""
    group = access.group
    changes = Change.objects.filter(while_closed=True, game__group=group).select_related("game")
    lines = _lines(access, list(changes.order_by("-pk")[:MOST_LISTED]))
    newest = [*lines, *group.roster_changes.order_by("-pk")[:MOST_LISTED]]
    context = {
        "tab": "more",
        "proposals": queries.waiting_proposals(group).select_related("game"),
        "lines": sorted(newest, key=attrgetter("made_at"), reverse=True)[:MOST_LISTED],
    }
    return render(request, "changes/recent.html", context)


def steps_on_offer(access: Access, game: Game, *, details_only: bool = False) -> list[Line]:
    """Return the game's newest change that this link can undo, and any that it can redo."""
    lines = [
        line
        for line in _lines_of(access, game)
        if line.step == "undo details" or (line.step and not details_only)
    ]
    return [line for line in lines if line.step == "redo"] + [line for line in lines if line.step != "redo"][
        :1
    ]


def _lines_of(access: Access, game: Game) -> list[Line]:
    return _lines(access, list(game.changes.exclude(text="").order_by("-pk")))


def _lines(access: Access, changes: Sequence[Change]) -> list[Line]:
    """Return these changes, which are newest first, each with the step that this link may take from it."""
    stacks = queries.undo_stacks([change.game for change in changes])
    lines, offered = [], set[tuple[int, str]]()
    for change in changes:
        game, step = change.game, ""
        done, undone = stacks[game.pk]
        if change.is_standing_detail(game):
            fields = {(game.pk, name) for name in change.after["details"]}
            is_allowed = access.is_owner or not any(name in OWNERS_DETAILS for _, name in fields)
            step = "undo details" if is_allowed and not fields & offered else ""
            offered |= fields
        elif not game.deleted_at:
            step = (
                "undo"
                if done and done[-1].id == change.pk
                else "redo"
                if undone and undone[-1].id == change.pk
                else ""
            )
        lines.append(Line(change, step if access.may_change(game) else ""))
    return lines


@player_required
@require_POST
def step(request: HttpRequest, access: Access, game: Game) -> HttpResponse:
    """Undo or redo the change that a page showed."""
    data, key = cleaned_data_or_400(StepForm(request.POST)), request_key(request.POST)
    action = _STEPS[data["step"]]
    said = "Redone." if data["step"] == "redo" else "Undone."
    return _act(request, access, lambda: action(game, key, data["change"]), said, data["back"])


@player_required
@require_POST
def undo_roster(request: HttpRequest, access: Access) -> HttpResponse:
    """Undo an edit of a player, a merge or a deletion."""
    data = cleaned_data_or_400(RosterUndoForm(request.POST))
    change = get_object_or_404(access.group.roster_changes, pk=data["change"])
    return _act(request, access, lambda: undo_roster_change(change), f"Undone. {change.text}.", data["back"])


@owner_required
@require_POST
def settle_proposal(request: HttpRequest, access: Access) -> HttpResponse:
    """Accept or decline a correction to a closed game."""
    data = cleaned_data_or_400(ProposalForm(request.POST))
    proposal = get_object_or_404(Proposal, game__group=access.group, pk=data["proposal"])
    said = f"{'Accepted' if data['accept'] else 'Declined'}. {proposal.text}."
    return _act(
        request,
        access,
        lambda: proposals.settle(proposal, accept=data["accept"]),
        said,
        access.url("changes"),
    )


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

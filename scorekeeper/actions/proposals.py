"""Corrections that arrive after their game has closed, which the owner accepts or declines."""

from dataclasses import replace
from typing import Any

from django.db import transaction
from django.db.models import F
from django.utils.translation import gettext as _

from scorekeeper import permissions
from scorekeeper.log.entries import hand_saved
from scorekeeper.models import Game, Proposal
from scorekeeper.queries import sheet_of, waiting_proposals
from scorekeeper.rules.adjustments import adjustments_from_json, adjustments_to_json
from scorekeeper.rules.patches import differences
from scorekeeper.rules.refusals import Conflict, Refused
from scorekeeper.rules.sheet import Sheet, SheetScore
from scorekeeper.rules.submissions import Entry, Submission, merge_submission

from .hands import save_hand
from .write_path import lock_game

MOST_WAITING = 200  # in one group


@transaction.atomic
def save_or_propose(game: Game, request_key: str, submission: Submission) -> Game:
    """Save a hand or, if its game has closed while it waited on a player's phone, keep it for the owner."""
    game = lock_game(game)
    if game.is_closed and not permissions.is_owner():
        if game.proposals.filter(request_key=request_key) or game.changes.filter(request_key=request_key):
            return game
        submission = _withdraw_what_it_corrects(game, submission)
    try:
        return save_hand(game, request_key, submission)
    except permissions.Closed:
        if waiting_proposals(game.group).count() >= MOST_WAITING:
            problem = _("This game has closed, and too many corrections are already waiting for the owner.")
            raise Refused(problem) from None
    game.proposals.create(request_key=request_key, **_proposal_fields(sheet_of(game), submission))
    return _tell_open_pages(game)


def _withdraw_what_it_corrects(game: Game, submission: Submission) -> Submission:
    """Drop any proposal that the phone showed as saved, and return the submission with its changes."""
    entries = {str(entry.seat): entry for entry in submission.entries}
    for proposal in game.proposals.filter(waiting=True, hand=submission.hand):
        if any(
            seat in entries and entries[seat].shown == score[0] for seat, score in proposal.scores.items()
        ):
            for earlier in _entries(proposal):
                entries[str(earlier.seat)] = _after(earlier, entries.get(str(earlier.seat), earlier))
            game.proposals.filter(pk=proposal.pk).update(waiting=False)
            _tell_open_pages(game)
    return replace(submission, entries=list(entries.values()))


def _after(earlier: Entry, later: Entry) -> Entry:
    """Return one entry that does the work of two for the same seat."""
    score = later.submitted
    if score and earlier.submitted and score.adjustments == later.shown_adjustments:
        score = replace(score, adjustments=earlier.submitted.adjustments)
    return replace(earlier, submitted=score)


def _entries(proposal: Proposal) -> list[Entry]:
    """Return a proposal's scores, each with what it was to replace."""
    return [
        Entry(
            int(seat),
            SheetScore.from_json([points, cards, *extra[:1]]),
            was,
            *map(adjustments_from_json, extra[1:]),
        )
        for seat, (points, cards, was, *extra) in proposal.scores.items()
    ]


def _on_top_of(sheet: Sheet, hand: int, entry: Entry) -> Entry:
    """Return the entry as if it had been made after seeing this sheet."""
    seat, score = sheet.seat(entry.seat), entry.submitted
    stored = sheet.adjustments(hand, seat)
    if score and score.adjustments == entry.shown_adjustments:
        score = replace(score, adjustments=stored)
    return Entry(entry.seat, score, sheet.points(hand, seat), stored)


def _proposal_fields(sheet: Sheet, submission: Submission) -> dict[str, Any]:
    """Return the fields of a proposal for whatever a submission would change on this sheet."""
    merged, hand = merge_submission(sheet, submission), submission.hand
    scores = {
        seat: [
            score.points,
            score.cards,
            sheet.points(hand, merged.seat(seat)),
            adjustments_to_json(score.adjustments),
            adjustments_to_json(sheet.adjustments(hand, merged.seat(seat))),
        ]
        for (_hand, seat), score in differences(sheet.scores, merged.scores).items()
        if score
    }
    return {"entry": hand_saved(sheet, merged, hand), "hand": hand, "scores": scores}


@transaction.atomic
def settle(proposal: Proposal, *, accept: bool) -> str:
    """Save a proposal's scores, or drop it. Return why that was not done, or "" if it was."""
    game = lock_game(proposal.game)
    waiting, sheet = game.proposals.filter(pk=proposal.pk, waiting=True), sheet_of(game)
    if not waiting.exists():
        return _("That correction has already been dealt with.")
    if accept:
        entries = _entries(proposal)
        submission = Submission(proposal.hand, entries, confirmed=True, partial=True)
        try:
            save_hand(game, proposal.request_key, submission)
        except Conflict:
            rebased = [_on_top_of(sheet, proposal.hand, each) for each in entries]
            waiting.update(**_proposal_fields(sheet, replace(submission, entries=rebased)))
            return _("That hand has been corrected since, so nothing was saved. Have another look.")
    waiting.update(waiting=False)
    _tell_open_pages(game)
    return ""


def _tell_open_pages(game: Game) -> Game:
    Game.objects.filter(pk=game.pk).update(revision=F("revision") + 1)
    game.refresh_from_db()
    return game

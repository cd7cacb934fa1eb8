"""Corrections that arrive after their game has closed, which the owner accepts or declines."""

from django.db import transaction
from django.db.models import F

from scorekeeper.models import Game, Proposal
from scorekeeper.queries import sheet_of, waiting_proposals
from scorekeeper.rules.patches import differences
from scorekeeper.rules.refusals import Refused
from scorekeeper.rules.sheet import SheetScore
from scorekeeper.rules.submissions import Entry, Submission, merge_submission

from .hands import describe_save, save_hand
from .write_path import lock_game

MOST_WAITING = 200  # in one group


@transaction.atomic
def propose(game: Game, request_key: str, submission: Submission) -> Game:
    """Keep a hand's changes for the owner, once for each request key. Return the game as it is now."""
    game = lock_game(game)
    if waiting_proposals(game.group).count() >= MOST_WAITING:
        raise Refused(
            f"This game has closed, and {MOST_WAITING} corrections are already waiting for the owner."
        )
    sheet = sheet_of(game)
    merged = merge_submission(sheet, submission)
    changed = differences(sheet.scores, merged.scores)
    fields = {
        "text": describe_save(sheet, merged, submission.hand),
        "hand": submission.hand,
        "scores": {seat: [score.points, score.cards] for (_, seat), score in changed.items() if score},
    }
    game.proposals.get_or_create(request_key=request_key, defaults=fields)
    return _tell_open_pages(game)


@transaction.atomic
def settle(proposal: Proposal, *, accept: bool) -> None:
    """Save a proposal's scores over whatever its hand has now, or drop it. It is safe to repeat."""
    game = lock_game(proposal.game)
    if not game.proposals.filter(pk=proposal.pk, waiting=True).update(waiting=False):
        return
    if accept:
        sheet = sheet_of(game)
        entries = [
            Entry(int(seat), SheetScore(*score), sheet.points(proposal.hand, sheet.seat(int(seat))))
            for seat, score in proposal.scores.items()
        ]
        save_hand(
            game, proposal.request_key, Submission(proposal.hand, entries, confirmed=True, partial=True)
        )
    _tell_open_pages(game)


def _tell_open_pages(game: Game) -> Game:
    Game.objects.filter(pk=game.pk).update(revision=F("revision") + 1)
    game.refresh_from_db()
    return game

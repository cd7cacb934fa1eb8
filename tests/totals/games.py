"""Games whose totals or endings are out of the ordinary."""

from dataclasses import replace

from scorekeeper.actions import endings
from scorekeeper.actions.hands import save_hand
from scorekeeper.queries import sheet_of
from scorekeeper.rules import STANDARD
from scorekeeper.rules.adjustments import Adjustment
from scorekeeper.rules.submissions import Entry, Submission
from tests.table import new_request_key

MISDEAL = Adjustment(25, "Misdeal")
TEN_OFF = replace(STANDARD, going_out=-10)
SECOND_DOUBLE = replace(TEN_OFF, multipliers=((2, 2),))


def adjusting(sheet, hand, seat, *adjustments):
    """Return the submission that gives a seat's score in a hand just these adjustments."""
    stored = sheet.scores[hand, seat]
    entry = Entry(seat, replace(stored, adjustments=adjustments), stored.points, stored.adjustments)
    return Submission(hand, [entry], partial=True)


def adjust(game, hand, seat, *adjustments):
    return save_hand(game, new_request_key(), adjusting(sheet_of(game), hand, seat, *adjustments))


def finish(game):
    return endings.finish_now(game, new_request_key(), game.hands_played)


def break_tie(game, winner):
    return endings.break_tie(game, new_request_key(), winner, [seat.number for seat in sheet_of(game).tied])


def places(game):
    """Return the stored places, in seat order."""
    return list(game.seats.order_by("position").values_list("place", flat=True))

"""Sheets as plain values, with no database."""

from scorekeeper.rules import STANDARD
from scorekeeper.rules.sheet import Sheet, SheetScore, SheetSeat
from scorekeeper.rules.submissions import Entry, Submission, merge_submission


def sheet_for(names="Alex Sam Jo", rules=STANDARD, dealer=1):
    """Return a sheet with no scores. Seat numbers and player ids count from 1."""
    seats = tuple(
        SheetSeat(number, name, player_id=number) for number, name in enumerate(names.split(), start=1)
    )
    return Sheet(rules, seats, {1: dealer})


def submission(sheet, points, hand=None, **options):
    """Return a submission of `points` in seat order: each a number, a SheetScore, or None for a blank."""
    hand = hand or sheet.current_hand
    entries = [
        Entry(seat.number, SheetScore(given) if isinstance(given, int) else given, sheet.points(hand, seat))
        for seat, given in zip(sheet.playing(hand), points, strict=True)
    ]
    return Submission(hand, entries, **options)


def play_hands(sheet, *hands):
    """Return the sheet with its next hands scored, each a list of points in seat order."""
    for points in hands:
        sheet = merge_submission(sheet, submission(sheet, points, confirmed=True))
    return sheet


def dealer_names(sheet, through):
    """Return the dealers of hands 1 to `through`, such as "Alex Sam Jo"."""
    return " ".join(sheet.dealer(hand).name for hand in range(1, through + 1))

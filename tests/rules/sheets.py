"""Sheets as plain values, with no database."""

from scorekeeper.rules import STANDARD
from scorekeeper.rules.sheet import Sheet, SheetScore, SheetSeat
from scorekeeper.rules.submissions import Entry, Submission, merge_submission


def sheet_for(names="Alex Sam Jo", rules=STANDARD, dealer=1):
    seats = tuple(
        SheetSeat(number, name, player_id=number) for number, name in enumerate(names.split(), start=1)
    )
    return Sheet(rules, seats, {1: dealer})


def submission(sheet, points, hand=None, **options):
    """`points` in seat order: a number, a Score, or None for a blank."""
    hand = hand or sheet.current_hand
    entries = [
        Entry(seat.number, SheetScore(given) if isinstance(given, int) else given, sheet.points(hand, seat))
        for seat, given in zip(sheet.playing(hand), points, strict=True)
    ]
    return Submission(hand, entries, **options)


def played(sheet, *hands):
    for points in hands:
        sheet = merge_submission(sheet, submission(sheet, points, confirmed=True))
    return sheet


def dealers(sheet, through):
    return " ".join(sheet.dealer(hand).name for hand in range(1, through + 1))

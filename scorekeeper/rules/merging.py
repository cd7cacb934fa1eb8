"""Making one seat of two, for a person who sat in a game under two names, and parting them again."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import pairwise

from .language import gettext as _
from .refusals import Refused
from .seating import arrivals
from .sheet import Break, Sheet, SheetSeat


def overlap(sheet: Sheet, one: SheetSeat, other: SheetSeat) -> bool:
    """Return whether two seats played any hand together."""
    return any(one.plays(hand) and other.plays(hand) for hand in sheet.hands)


def one_seat(sheet: Sheet, one: SheetSeat, other: SheetSeat) -> SheetSeat:
    """Return a seat that plays the hands of two, with a break wherever neither played.

    It has the number of the one that played last, who may still be at the table.
    """
    hands = [hand for hand in sheet.hands if one.plays(hand) or other.plays(hand)]
    first, last = (one if one.plays(hand) else other for hand in (hands[0], hands[-1]))
    back_on = arrivals(one) | arrivals(other)
    gaps = ((before + 1, after) for before, after in pairwise(hands) if after > before + 1)
    breaks = tuple(Break(start, back - 1, back_on[back]) for start, back in gaps)
    return replace(last, first_hand=first.first_hand, starting_points=first.starting_points, breaks=breaks)


def join_seats(sheet: Sheet, one: SheetSeat, other: SheetSeat, player_id: int) -> Sheet:
    """Return the sheet with two seats that never played together made into one, for that player."""
    joined = replace(one_seat(sheet, one, other), player_id=player_id)
    gone = other if joined.number == one.number else one
    seats = tuple(joined if seat.number == joined.number else seat for seat in sheet.seats if seat != gone)
    return _renumbered(sheet, seats, lambda hand, number: joined.number if number == gone.number else number)


def part_seats(sheet: Sheet, seats: Sequence[SheetSeat], order: Sequence[int]) -> Sheet:
    """Return the sheet with a joined seat made into these two again, and the seat numbers in `order`.

    Each gets the scores of their own hands. Raise Refused if the joined seat has changed since.
    """
    one, other = seats
    joined = one_seat(sheet, one, other)
    now = sheet.seat(joined.number)
    if now != replace(joined, player_id=now.player_id):
        raise Refused(
            _("%(name)s has left or come back since, in a game that both sat in.") % {"name": now.name}
        )
    places = {number: at for at, number in enumerate(order)}
    parted = sorted(
        (*(seat for seat in sheet.seats if seat != now), one, other),
        key=lambda seat: places.get(seat.number, len(places)),
    )

    def number_in(hand: int, number: int) -> int:
        return (one if one.plays(hand) else other).number if number == joined.number else number

    return _renumbered(sheet, tuple(parted), number_in)


def _renumbered(sheet: Sheet, seats: tuple[SheetSeat, ...], number_in: Callable[[int, int], int]) -> Sheet:
    """Return the sheet with these seats. `number_in` gives each hand's dealer and scores their new seat."""
    dealers = {hand: number_in(hand, number) for hand, number in sheet.dealers.items()}
    scores = {(hand, number_in(hand, number)): score for (hand, number), score in sheet.scores.items()}
    tie_break = sheet.tie_break and number_in(sheet.last_hand, sheet.tie_break)
    return replace(sheet, seats=seats, dealers=dealers, scores=scores, tie_break=tie_break)

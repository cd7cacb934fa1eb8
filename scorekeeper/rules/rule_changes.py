"""Changing a game's rules after it has been started."""

from dataclasses import replace

from .house_rules import HouseRules
from .refusals import Refused
from .seating import checked_table
from .sheet import Sheet, SheetSeat
from .variations import with_hands


def change_rules(sheet: Sheet, rules: HouseRules) -> Sheet:
    """Return the sheet under other rules. Once a score is saved, only the number of hands may differ."""
    last_scored = max(sheet.scores, default=(0, 0))[0]
    if last_scored and rules != with_hands(sheet.rules, rules.hands):
        raise Refused("A hand has been saved, so only the number of hands can change now.")
    if rules.hands < last_scored:
        raise Refused(f"Hand {last_scored} has scores, so the game needs at least {last_scored} hands.")
    dealers = {hand: seat for hand, seat in sheet.dealers.items() if hand <= rules.hands}
    seats = tuple(_within(seat, rules.hands) for seat in sheet.seats)
    return checked_table(Sheet(rules, seats, dealers, sheet.scores))


def _within(seat: SheetSeat, hands: int) -> SheetSeat:
    arrival = max([seat.first_hand, *(away.last_hand + 1 for away in seat.breaks)])
    if arrival > hands:
        raise Refused(f"{seat.name} joins at hand {arrival}. Mark them as leaving first.")
    # Someone who was to leave after what is now the last hand sees the game out.
    return replace(seat, last_hand=None) if (seat.last_hand or 0) >= hands else seat

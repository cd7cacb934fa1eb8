"""People joining, leaving and moving during a game. Each function returns a new sheet."""

from collections.abc import Sequence
from dataclasses import replace

from .house_rules import MAX_PLAYERS, MIN_PLAYERS, HouseRules
from .refusals import Refused
from .sheet import Seat, Sheet

MAX_STARTING_POINTS = 99_999
FIRST_JOINER_NUMBER = 1000  # seats from the first deal, or from a file, are numbered below this


def check_table(rules: HouseRules, players: int) -> None:
    if players < MIN_PLAYERS:
        raise Refused(f"A hand needs at least {MIN_PLAYERS} players.")
    if players > MAX_PLAYERS:
        raise Refused(f"A hand has room for {MAX_PLAYERS} players at most.")
    if problems := rules.problems(players):
        raise Refused(" ".join(problems.values()))


def joining_hand(sheet: Sheet) -> int:
    """A hand with a score in it has been played out, so a newcomer waits for the next."""
    return sheet.current_hand + sheet.has_scores(sheet.current_hand)


def joining_points(sheet: Sheet) -> int:
    return max(sheet.total(seat) for seat in sheet.seats if not seat.left)


def join(sheet: Sheet, newcomer: Seat, after: int | None = None) -> Sheet:
    """Seat `newcomer` after seat number `after`, or last."""
    for seat in sheet.seats:
        if seat.player_id == newcomer.player_id:
            hint = " Undo their leaving to bring them back." if seat.left else ""
            raise Refused(f"{seat.name} is already on this sheet.{hint}")
    if newcomer.first_hand not in sheet.hands:
        raise Refused("There is no hand left to join.")
    if not 0 <= newcomer.starting_points <= MAX_STARTING_POINTS:
        raise Refused(f"Starting points run from 0 to {MAX_STARTING_POINTS:,}.")
    at = len(sheet.seats) if after is None else sheet.seats.index(sheet.seat(after)) + 1
    return _checked(replace(sheet, seats=(*sheet.seats[:at], newcomer, *sheet.seats[at:])))


def miss_hand(sheet: Sheet, number: int, hand: int) -> Sheet:
    """A joiner was added after `hand` was played but before it was scored, so they start at the next."""
    joiner = sheet.seat(number)
    if not joiner.plays(hand):
        return sheet
    if number < FIRST_JOINER_NUMBER or joiner.first_hand != hand or sheet.points(hand, joiner) is not None:
        raise Refused(f"{joiner.name} is playing hand {hand}.")
    later = [replace(joiner, first_hand=hand + 1)] if hand < sheet.rules.hands else []
    return _take_out_of_hand(sheet, joiner, later, hand)


def keep_level(before: Sheet, after: Sheet, number: int) -> Sheet:
    """If that joiner was to start on the highest total in `before`, they start on the highest in `after`."""

    def highest(sheet: Sheet) -> int:
        return max(sheet.total(seat) for seat in sheet.playing(before.current_hand) if seat.number != number)

    if before.seat(number).starting_points != highest(before):
        return after
    level = (
        replace(seat, starting_points=highest(after)) if seat.number == number else seat
        for seat in after.seats
    )
    return replace(after, seats=tuple(level))


def leave(sheet: Sheet, number: int) -> Sheet:
    """They stay on the sheet through their last score. Someone who never scored is taken off it."""
    leaver, hand = sheet.seat(number), sheet.current_hand
    if leaver.left:
        return sheet
    last_hand = hand if sheet.points(hand, leaver) is not None else hand - 1
    if last_hand == sheet.rules.hands:
        raise Refused(f"{leaver.name} has already played the last hand.")
    kept = [replace(leaver, last_hand=last_hand)] if last_hand >= leaver.first_hand else []
    return _take_out_of_hand(sheet, leaver, kept, last_hand + 1)


def _take_out_of_hand(sheet: Sheet, seat: Seat, replacement: list[Seat], hand: int) -> Sheet:
    """If they were to deal `hand`, the next player does."""
    at = sheet.seats.index(seat)
    after = _checked(replace(sheet, seats=(*sheet.seats[:at], *replacement, *sheet.seats[at + 1 :])))
    if sheet.dealers.get(hand) == seat.number:
        return replace(after, dealers={**sheet.dealers, hand: sheet.next_seat(seat, hand).number})
    return after


def reorder(sheet: Sheet, order: Sequence[int]) -> Sheet:
    """`order` lists everyone still at the table. Those who left keep their columns."""
    if sorted(order) != sorted(seat.number for seat in sheet.seats if not seat.left):
        raise Refused("The players changed on another phone. Set the order again.")
    moved = iter(order)
    return replace(sheet, seats=tuple(seat if seat.left else sheet.seat(next(moved)) for seat in sheet.seats))


def set_dealer(sheet: Sheet, hand: int, number: int) -> Sheet:
    """Correct who deals the current hand. The deal passes on from them."""
    dealer = sheet.seat(number)
    if hand != sheet.current_hand:
        raise Refused(f"The game has moved to hand {sheet.current_hand}. Choose its dealer again.")
    if not dealer.plays(hand):
        raise Refused(f"{dealer.name} is not playing hand {hand}.")
    return sheet if sheet.dealer(hand) == dealer else replace(sheet, dealers={**sheet.dealers, hand: number})


def rematch_table(sheet: Sheet) -> tuple[list[Seat], Seat]:
    """Those who saw the game out, and who of them deals next."""
    last = sheet.rules.hands
    return sheet.playing(last), sheet.next_seat(sheet.dealer(last), last)


def _checked(sheet: Sheet) -> Sheet:
    for players in {len(sheet.playing(hand)) for hand in sheet.hands}:
        check_table(sheet.rules, players)
    return sheet

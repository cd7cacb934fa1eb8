"""People joining, leaving and moving during a game. Each function returns a new sheet."""

from collections.abc import Sequence
from dataclasses import replace

from .house_rules import MAX_PLAYERS, MIN_PLAYERS, HouseRules
from .language import gettext as _
from .refusals import Refused
from .sheet import Break, Sheet, SheetSeat

MAX_STARTING_POINTS = 99_999
FIRST_JOINER_NUMBER = 1000  # seats from the first deal, or from a file, are numbered below this


def check_table_size(rules: HouseRules, players: int) -> None:
    """Raise Refused if that many players cannot play by these rules."""
    if players < MIN_PLAYERS:
        raise Refused(_("A game needs at least %(fewest)s players.") % {"fewest": MIN_PLAYERS})
    if players > rules.most_players:
        text = _("These rules have room for %(most)s players at most.") % {"most": rules.most_players}
        if players <= MAX_PLAYERS and rules.deck.repeats == 1:
            text += " " + _("With two decks, %(most)s can play.") % {"most": MAX_PLAYERS}
        raise Refused(text)
    if problems := rules.problems(players):
        raise Refused(" ".join(problems.values()))


def joining_hand(sheet: Sheet) -> int:
    """Return the hand at which a newcomer starts: the current one, or the next if it has a score in it."""
    return sheet.current_hand + sheet.has_scores(sheet.current_hand)


def join(sheet: Sheet, newcomer: SheetSeat, after: int | None = None) -> Sheet:
    """Seat `newcomer` after seat number `after`, or last."""
    for seat in sheet.seats:
        if seat.player_id == newcomer.player_id:
            raise Refused(_("%(name)s is already on this sheet.") % {"name": seat.name})
    if newcomer.first_hand not in sheet.hands:
        raise Refused(_("There is no hand left to join."))
    _check_points(newcomer.starting_points)
    at = len(sheet.seats) if after is None else sheet.seats.index(sheet.seat(after)) + 1
    return check_every_hand(replace(sheet, seats=(*sheet.seats[:at], newcomer, *sheet.seats[at:])))


def come_back(sheet: Sheet, number: int, points: int | None = None) -> Sheet:
    """Seat a leaver again from `joining_hand`.

    One who has missed hands comes back on `points`, or level with the highest total if that is None.
    """
    seat, hand = sheet.seat(number), joining_hand(sheet)
    if seat.last_hand is None:
        return sheet
    if seat.last_hand + 1 >= hand:
        return check_every_hand(_with_seat(sheet, replace(seat, last_hand=None)))
    if hand not in sheet.hands:
        raise Refused(_("There is no hand left to join."))
    _check_points(points)
    breaks = (*seat.breaks, Break(seat.last_hand + 1, hand - 1, points))
    return check_every_hand(_with_seat(sheet, replace(seat, last_hand=None, breaks=breaks)))


def set_start(sheet: Sheet, number: int, hand: int, points: int | None) -> Sheet:
    """Set the total on which a player joined, or came back, at `hand`. None means level with the highest."""
    seat = sheet.seat(number)
    _check_points(points)
    if hand == seat.first_hand:
        return _with_seat(sheet, replace(seat, starting_points=points if hand > 1 else points or 0))
    if not any(away.last_hand + 1 == hand for away in seat.breaks):
        raise Refused(_("%(name)s did not join at hand %(hand)s.") % {"name": seat.name, "hand": hand})
    breaks = (replace(away, back_on=points) if away.last_hand + 1 == hand else away for away in seat.breaks)
    return _with_seat(sheet, replace(seat, breaks=tuple(breaks)))


def arrivals(seat: SheetSeat) -> dict[int, int | None]:
    """Return the total on which a player joined or came back, by hand. None means level with the highest."""
    joined = {seat.first_hand: seat.starting_points} if seat.first_hand > 1 or seat.starting_points else {}
    return joined | {away.last_hand + 1: away.back_on for away in seat.breaks}


def _check_points(points: int | None) -> None:
    """Raise Refused if starting points are out of range."""
    if abs(points or 0) > MAX_STARTING_POINTS:
        raise Refused(_("Starting points run from -%(most)s to %(most)s.") % {"most": MAX_STARTING_POINTS})


def _with_seat(sheet: Sheet, changed: SheetSeat) -> Sheet:
    """Return the sheet with `changed` in place of the seat that has its number."""
    return replace(
        sheet, seats=tuple(changed if seat.number == changed.number else seat for seat in sheet.seats)
    )


def arrives_at(seat: SheetSeat, hand: int) -> bool:
    """Return whether the player was added to the running game, or came back to it, for that hand."""
    joins = seat.number >= FIRST_JOINER_NUMBER and seat.first_hand == hand
    return joins or any(away.last_hand + 1 == hand for away in seat.breaks)


def miss_hand(sheet: Sheet, number: int, hand: int) -> Sheet:
    """Make a joiner start one hand later: they were added after `hand` was played, but before its scores."""
    seat = sheet.seat(number)
    if not seat.plays(hand):
        return sheet
    if not arrives_at(seat, hand) or sheet.points(hand, seat) is not None:
        raise Refused(_("%(name)s is playing hand %(hand)s.") % {"name": seat.name, "hand": hand})
    if hand == (seat.last_hand or sheet.rules.hands):
        return _leave_after(sheet, seat, hand - 1)
    if seat.first_hand == hand:
        return _take_out_of_hand(sheet, seat, [replace(seat, first_hand=hand + 1)], hand)
    breaks = (replace(away, last_hand=hand) if away.last_hand + 1 == hand else away for away in seat.breaks)
    return _take_out_of_hand(sheet, seat, [replace(seat, breaks=tuple(breaks))], hand)


def stay_for_hand(sheet: Sheet, number: int, hand: int) -> Sheet:
    """Keep a leaver in for `hand`: they were marked as gone after it was played, but before its scores."""
    seat = sheet.seat(number)
    if seat.last_hand != hand - 1:
        return sheet
    return check_every_hand(
        _with_seat(sheet, replace(seat, last_hand=hand if hand < sheet.rules.hands else None))
    )


def leave(sheet: Sheet, number: int, after: int | None = None) -> Sheet:
    """Take a player out after hand `after`, or after their last score.

    One who has played no hand by then comes off the sheet.
    """
    leaver, hand = sheet.seat(number), sheet.current_hand
    if leaver.left:
        return sheet
    scored = hand if sheet.points(hand, leaver) is not None else hand - 1
    after = scored if after is None else after
    if after < scored:
        raise Refused(
            _("%(name)s has a score in hand %(hand)s, so cannot leave before it.")
            % {"name": leaver.name, "hand": scored}
        )
    if after > hand:
        raise Refused(_("The game is only at hand %(hand)s.") % {"hand": hand})
    if after == sheet.rules.hands:
        raise Refused(
            _("Hand %(hand)s is the last, so %(name)s stays until the end.")
            % {"hand": after, "name": leaver.name}
        )
    return _leave_after(sheet, leaver, after)


def _leave_after(sheet: Sheet, seat: SheetSeat, hand: int) -> Sheet:
    """End the seat at the last hand that it plays up to `hand`, or remove it if there is none."""
    last = max((each for each in range(1, hand + 1) if seat.plays(each)), default=None)
    breaks = tuple(away for away in seat.breaks if away.last_hand < (last or 0))
    return _take_out_of_hand(
        sheet, seat, [replace(seat, last_hand=last, breaks=breaks)] if last else [], hand + 1
    )


def _take_out_of_hand(sheet: Sheet, seat: SheetSeat, replacement: list[SheetSeat], hand: int) -> Sheet:
    """Swap a seat for `replacement`, one seat or none. If it was to deal `hand`, the next player does."""
    at = sheet.seats.index(seat)
    after = check_every_hand(replace(sheet, seats=(*sheet.seats[:at], *replacement, *sheet.seats[at + 1 :])))
    if sheet.dealers.get(hand) == seat.number:
        return replace(after, dealers={**sheet.dealers, hand: sheet.next_seat(seat, hand).number})
    return after


def reorder(sheet: Sheet, order: Sequence[int]) -> Sheet:
    """Put those still at the table in this order of seat numbers. Those who left keep their columns.

    The hand in play keeps its dealer.
    """
    if sorted(order) != sorted(seat.number for seat in sheet.seats if not seat.left):
        raise Refused(_("The players changed on another phone. Set the order again."))
    moved = iter(order)
    seats, hand = (
        tuple(seat if seat.left else sheet.seat(next(moved)) for seat in sheet.seats),
        sheet.current_hand,
    )
    if seats == sheet.seats:
        return sheet
    return replace(sheet, seats=seats, dealers={**sheet.dealers, hand: sheet.dealer(hand).number})


def set_dealer(sheet: Sheet, hand: int, number: int) -> Sheet:
    """Correct who deals the current hand. The deal passes on from them."""
    dealer = sheet.seat(number)
    if hand != sheet.current_hand:
        raise Refused(
            _("The game has moved to hand %(hand)s. Choose its dealer again.") % {"hand": sheet.current_hand}
        )
    if not dealer.plays(hand):
        raise Refused(_("%(name)s is not playing hand %(hand)s.") % {"name": dealer.name, "hand": hand})
    return sheet if sheet.dealer(hand) == dealer else replace(sheet, dealers={**sheet.dealers, hand: number})


def rematch_table(sheet: Sheet) -> tuple[list[SheetSeat], SheetSeat]:
    """Return the players of the last hand, and which of them deals first in a rematch."""
    last = sheet.last_hand
    return sheet.playing(last), sheet.next_seat(sheet.dealer(last), last)


def check_every_hand(sheet: Sheet) -> Sheet:
    """Return the sheet, or raise Refused if any hand has too few players or too many."""
    for players in {len(sheet.playing(hand)) for hand in sheet.hands}:
        check_table_size(sheet.rules, players)
    return sheet

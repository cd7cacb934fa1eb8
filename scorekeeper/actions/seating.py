"""Who sits where in a game, and what latecomers start on. Each of these can be undone."""

from collections.abc import Sequence

from django.utils.translation import gettext as _

from scorekeeper.log.entries import Kind, log_entry
from scorekeeper.models import Game
from scorekeeper.rules import seating
from scorekeeper.rules.refusals import Refused
from scorekeeper.rules.sheet import Sheet, SheetSeat

from .roster import get_or_add_player
from .write_path import Decision, Outcome, write


def join(
    game: Game, request_key: str, name: str, points: int | None = None, after: int | None = None
) -> Game:
    """Seat the player of that name after seat number `after`, or bring them back if they had left.

    They start on `points`, or level with the highest total if that is None.
    """

    def decide(game: Game, sheet: Sheet) -> Outcome:
        player = get_or_add_player(game.group, name)
        if seat := next((seat for seat in sheet.seats if seat.player_id == player.pk and seat.left), None):
            return _come_back_outcome(sheet, seat.number, points)
        hand = seating.joining_hand(sheet)
        # Numbered by revision, so that a stale form can never give an undone joiner's score to another.
        number = seating.FIRST_JOINER_NUMBER + game.revision
        newcomer = SheetSeat(number, player.name, player.pk, hand, None, points)
        joined = seating.join(sheet, newcomer, after)
        entry = log_entry(Kind.JOINED, name=player.name, hand=hand, total=joined.start(newcomer))
        return Outcome(entry, joined)

    return _write_while_running(game, request_key, decide)


def come_back(game: Game, request_key: str, seat: int, points: int | None = None) -> Game:
    """Bring a leaver back to the table, as `rules.seating.come_back` does."""
    return _write_while_running(
        game, request_key, lambda game, sheet: _come_back_outcome(sheet, seat, points)
    )


def _come_back_outcome(sheet: Sheet, number: int, points: int | None) -> Outcome:
    """Return the sheet with that seat's player back at the table, and the log's entry for it."""
    back = seating.come_back(sheet, number, points)
    seat = back.seat(number)
    return Outcome(log_entry(Kind.CAME_BACK, name=seat.name, total=back.total(seat)), back)


def set_start(game: Game, request_key: str, seat: int, hand: int, points: int | None) -> Game:
    """Correct the total on which someone joined or came back, even after the game is over."""

    def decide(game: Game, sheet: Sheet) -> Outcome:
        changed = seating.set_start(sheet, seat, hand, points)
        player = changed.seat(seat)
        total = changed.total(player, hand - 1)
        return Outcome(log_entry(Kind.STARTING_TOTAL, name=player.name, hand=hand, total=total), changed)

    return write(game, request_key, decide)


def leave(game: Game, request_key: str, seat: int, after: int | None = None) -> Game:
    """Take a player out after hand `after`, or after their last score."""

    def decide(game: Game, sheet: Sheet) -> Outcome:
        left = seating.leave(sheet, seat, after)
        last_hand = next((each.last_hand for each in left.seats if each.number == seat), None)
        return Outcome(log_entry(Kind.LEFT, name=sheet.seat(seat).name, hand=last_hand), left)

    return _write_while_running(game, request_key, decide)


def reorder(game: Game, request_key: str, order: Sequence[int]) -> Game:
    """Put those still at the table in this order of seat numbers."""

    def decide(game: Game, sheet: Sheet) -> Outcome:
        moved = seating.reorder(sheet, order)
        return Outcome(log_entry(Kind.SEAT_ORDER, names=[sheet.seat(seat).name for seat in order]), moved)

    return _write_while_running(game, request_key, decide)


def set_dealer(game: Game, request_key: str, hand: int, seat: int) -> Game:
    """Correct who deals the current hand."""

    def decide(game: Game, sheet: Sheet) -> Outcome:
        entry = log_entry(Kind.DEALER, name=sheet.seat(seat).name, hand=hand)
        return Outcome(entry, seating.set_dealer(sheet, hand, seat))

    return _write_while_running(game, request_key, decide)


def _write_while_running(game: Game, request_key: str, decide: Decision) -> Game:
    """Call `write`, but raise Refused if the game is finished or paused."""

    def guarded(game: Game, sheet: Sheet) -> Outcome | None:
        if sheet.finished:
            raise Refused(_("This game is over, so its seats cannot change."))
        if game.stopped:
            raise Refused(_("This game is paused. Resume it first."))
        return decide(game, sheet)

    return write(game, request_key, guarded)

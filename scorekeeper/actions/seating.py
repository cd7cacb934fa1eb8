"""Who sits where in a game, and what latecomers start on. Each of these can be undone."""

from collections.abc import Sequence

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
        return Outcome(f"{player.name} joins at hand {hand} on {joined.start(newcomer)}", joined)

    return _write_while_running(game, request_key, decide)


def come_back(game: Game, request_key: str, seat: int, points: int | None = None) -> Game:
    """Bring a leaver back to the table, as `rules.seating.come_back` does."""
    return _write_while_running(
        game, request_key, lambda game, sheet: _come_back_outcome(sheet, seat, points)
    )


def _come_back_outcome(sheet: Sheet, number: int, points: int | None) -> Outcome:
    """Return the sheet with that seat's player back at the table, and the log's line for it."""
    back = seating.come_back(sheet, number, points)
    seat = back.seat(number)
    return Outcome(f"{seat.name} is back, on {back.total(seat)}", back)


def set_start(game: Game, request_key: str, seat: int, hand: int, points: int | None) -> Game:
    """Correct the total on which someone joined or came back, even after the game is over."""

    def decide(game: Game, sheet: Sheet) -> Outcome:
        changed = seating.set_start(sheet, seat, hand, points)
        player = changed.seat(seat)
        return Outcome(f"{player.name} starts hand {hand} on {changed.total(player, hand - 1)}", changed)

    return write(game, request_key, decide)


def leave(game: Game, request_key: str, seat: int, after: int | None = None) -> Game:
    """Take a player out after hand `after`, or after their last score."""

    def decide(game: Game, sheet: Sheet) -> Outcome:
        left = seating.leave(sheet, seat, after)
        last_hand = next((each.last_hand for each in left.seats if each.number == seat), None)
        return Outcome(
            f"{sheet.seat(seat).name} leaves{f' after hand {last_hand}' if last_hand else ''}", left
        )

    return _write_while_running(game, request_key, decide)


def reorder(game: Game, request_key: str, order: Sequence[int]) -> Game:
    """Put those still at the table in this order of seat numbers."""

    def decide(game: Game, sheet: Sheet) -> Outcome:
        moved = seating.reorder(sheet, order)
        return Outcome(f"Seat order: {', '.join(sheet.seat(seat).name for seat in order)}", moved)

    return _write_while_running(game, request_key, decide)


def set_dealer(game: Game, request_key: str, hand: int, seat: int) -> Game:
    """Correct who deals the current hand."""

    def decide(game: Game, sheet: Sheet) -> Outcome:
        return Outcome(f"{sheet.seat(seat).name} deals hand {hand}", seating.set_dealer(sheet, hand, seat))

    return _write_while_running(game, request_key, decide)


def _write_while_running(game: Game, request_key: str, decide: Decision) -> Game:
    """Call `write`, but raise Refused if the game is finished or paused."""

    def guarded(game: Game, sheet: Sheet) -> Outcome | None:
        if sheet.finished:
            raise Refused("This game is over, so its seats cannot change.")
        if game.stopped:
            raise Refused("This game is paused. Resume it first.")
        return decide(game, sheet)

    return write(game, request_key, guarded)

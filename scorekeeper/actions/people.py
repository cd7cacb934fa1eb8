"""Who sits where in a running game. Each of these can be undone."""

from collections.abc import Sequence

from scorekeeper.models import Game
from scorekeeper.rules import seating
from scorekeeper.rules.refusals import Refused
from scorekeeper.rules.sheet import Seat, Sheet

from .roster import enrol
from .write_path import Decision, Outcome, write


def join(
    game: Game, request_key: str, name: str, points: int | None = None, after: int | None = None
) -> Game:
    def decide(game: Game, sheet: Sheet) -> Outcome:
        player = enrol(game.group, name)
        hand = seating.joining_hand(sheet)
        start = seating.joining_points(sheet) if points is None else points
        # Numbered by revision, so that a stale form can never give an undone joiner's score to another.
        newcomer = Seat(
            seating.FIRST_JOINER_NUMBER + game.revision, player.name, player.pk, hand, None, start
        )
        return Outcome(f"{player.name} joins at hand {hand} on {start}", seating.join(sheet, newcomer, after))

    return _write_while_running(game, request_key, decide)


def leave(game: Game, request_key: str, seat: int) -> Game:
    def decide(game: Game, sheet: Sheet) -> Outcome:
        return Outcome(f"{sheet.seat(seat).name} leaves", seating.leave(sheet, seat))

    return _write_while_running(game, request_key, decide)


def reorder(game: Game, request_key: str, order: Sequence[int]) -> Game:
    def decide(game: Game, sheet: Sheet) -> Outcome:
        moved = seating.reorder(sheet, order)
        return Outcome(f"Seat order: {', '.join(sheet.seat(seat).name for seat in order)}", moved)

    return _write_while_running(game, request_key, decide)


def set_dealer(game: Game, request_key: str, hand: int, seat: int) -> Game:
    def decide(game: Game, sheet: Sheet) -> Outcome:
        return Outcome(f"{sheet.seat(seat).name} deals hand {hand}", seating.set_dealer(sheet, hand, seat))

    return _write_while_running(game, request_key, decide)


def _write_while_running(game: Game, request_key: str, decide: Decision) -> Game:
    def guarded(game: Game, sheet: Sheet) -> Outcome | None:
        if sheet.finished:
            raise Refused("This game is over, so its seats cannot change.")
        if game.stopped:
            raise Refused("This game was stopped. Resume it first.")
        return decide(game, sheet)

    return write(game, request_key, guarded)

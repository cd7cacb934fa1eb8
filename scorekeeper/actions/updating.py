"""Replacing a stored game's scores with those from a file or a form."""

from dataclasses import replace
from datetime import date
from itertools import count

from scorekeeper.models import Game
from scorekeeper.rules.names import name_key
from scorekeeper.rules.sheet import Sheet, SheetSeat

from .roster import get_or_add_player
from .write_path import Outcome, write


def update_game(game: Game, request_key: str, new: Sheet, day: date | None, *, scores_only: bool) -> Game:
    """Give a game a sheet whose seats have only names. Undo takes the scores back.

    With `scores_only`, the sheet's rules, dealers and seat order are guesses, and the game keeps its own.
    """

    def decide(game: Game, old: Sheet) -> Outcome | None:
        sheet = match_seats(new, old, game, renamed=not scores_only)
        sheet = _keep_known_details(sheet, old) if scores_only else sheet
        is_redated, game.played_on = day not in (None, game.played_on), day or game.played_on
        if sheet == old:
            return Outcome("New date") if is_redated else None
        game.stopped = game.stopped and not sheet.finished
        if sheet.totals_only != old.totals_only:  # the log cannot step across this
            game.changes.update(status="noted")
        return Outcome("Updated from a file", sheet, undoable=sheet.totals_only == old.totals_only)

    return write(game, request_key, decide)


def match_seats(new: Sheet, old: Sheet, game: Game, *, renamed: bool = False) -> Sheet:
    """Return `new` with the seat numbers and players of `old`, adding anyone else to the roster.

    With `renamed`, a name that the game lacks takes the seat of whoever sits in that place, if it is free.
    """
    names = {name_key(seat.name) for seat in new.seats}
    by_name = {name_key(seat.name): seat for seat in old.seats}
    spare = {at: seat for at, seat in enumerate(old.seats) if renamed and name_key(seat.name) not in names}
    taken = {seat.number for seat in old.seats}
    free = (number for number in count(1) if number not in taken)
    seats: dict[int, SheetSeat] = {}
    for at, seat in enumerate(new.seats):
        if same := by_name.get(name_key(seat.name)) or spare.get(at):
            seats[seat.number] = replace(seat, number=same.number, player_id=same.player_id)
        else:
            seats[seat.number] = replace(
                seat, number=next(free), player_id=get_or_add_player(game.group, seat.name).pk
            )
    return replace(
        new,
        seats=tuple(seats.values()),
        dealers={hand: seats[number].number for hand, number in new.dealers.items()},
        scores={(hand, seats[number].number): score for (hand, number), score in new.scores.items()},
    )


def _keep_known_details(new: Sheet, old: Sheet) -> Sheet:
    """Return `new` with the tapped cards of `old`, and its rules, seat order and dealers if they fit."""
    scores = {
        place: known if (known := old.scores.get(place)) and known.points == score.points else score
        for place, score in new.scores.items()
    }
    fits = max(scores, default=(0, 0))[0] <= old.rules.hands and old.rules.last_turn >= new.rules.last_turn
    if not fits or old.totals_only != new.totals_only:
        return replace(new, scores=scores)
    order = {seat.number: at for at, seat in enumerate(old.seats)}
    seats = tuple(sorted(new.seats, key=lambda seat: order.get(seat.number, len(order))))
    sheet = replace(new, rules=old.rules, seats=seats, scores=scores)
    kept = {hand: at for hand, at in old.dealers.items() if any(s.number == at for s in sheet.playing(hand))}
    sheet = replace(sheet, dealers={1: new.dealers[1]} | kept)
    return replace(
        sheet,
        dealers={hand: sheet.dealer(hand).number for hand in {*new.dealers, *kept} if hand in sheet.hands},
    )

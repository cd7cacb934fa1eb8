"""Adding and correcting games of which only the final totals are known."""

from dataclasses import replace
from datetime import date

from django.db import transaction

from scorekeeper.models import Game, Group
from scorekeeper.rules.names import name_key
from scorekeeper.rules.sheet import Sheet

from .groups import lock_group
from .roster import get_or_add_player
from .storing import store_new_games
from .updating import match_seats
from .write_path import Outcome, write


@transaction.atomic
def add_past_game(group: Group, request_key: str, sheet: Sheet, played_on: date) -> Game:
    """Store a past game whose seats have only names, once for each key. Hidden players stay hidden."""
    group = lock_group(group)
    if added := group.games.filter(request_key=request_key).first():
        return added
    ids = dict(group.players.values_list("name_key", "pk"))
    seats = [
        replace(seat, player_id=ids.get(name_key(seat.name)) or get_or_add_player(group, seat.name).pk)
        for seat in sheet.seats
    ]
    game = Game(group=group, request_key=request_key, played_on=played_on)
    store_new_games([(game, replace(sheet, seats=tuple(seats)))])
    return game


def correct_past_game(game: Game, request_key: str, sheet: Sheet, played_on: date) -> Game:
    """Replace a past game's totals, rules and date. The log keeps the old totals, as Undo cannot."""

    def decide(game: Game, old: Sheet) -> Outcome | None:
        new, old_day, game.played_on = match_seats(sheet, old, game), game.played_on, played_on
        if (new.seats, new.rules) == (old.seats, old.rules):
            return Outcome("New date") if played_on != old_day else None
        totals = ", ".join(f"{seat.name} {old.total(seat)}" for seat in old.seats)
        return Outcome(f"Corrected. It was: {totals}", new, undoable=False)

    return write(game, request_key, decide)

"""Adding and correcting games of which only the final totals are known."""

from collections import defaultdict
from dataclasses import replace
from datetime import date

from django.db import transaction
from django.utils.translation import gettext as _

from scorekeeper.log.entries import past_game_corrected
from scorekeeper.models import Game, Group
from scorekeeper.queries import undeleted_games
from scorekeeper.rules.endings import keep_tie_break
from scorekeeper.rules.names import name_key
from scorekeeper.rules.past_corrections import Shown, merge_correction, shown_by
from scorekeeper.rules.refusals import Refused
from scorekeeper.rules.sheet import Sheet

from .groups import lock_group
from .roster import get_or_add_player
from .storing import store_new_games
from .updating import match_seats
from .write_path import Outcome, write


class AlreadyAdded(Refused):
    """Raised for a past game whose date, players and totals another game has."""

    question = "duplicate"

    def __init__(self) -> None:
        super().__init__(_("A game with this date, these players and these totals is already in History."))


@transaction.atomic
def add_past_game(
    group: Group,
    request_key: str,
    sheet: Sheet,
    played_on: date,
    note: str = "",
    *,
    even_if_there: bool = False,
) -> Game:
    """Store a past game whose seats have only names, once for each key. Hidden players stay hidden."""
    group = lock_group(group)
    if added := group.games.filter(request_key=request_key).first():
        return added
    if not even_if_there and _is_there(group, sheet, played_on):
        raise AlreadyAdded
    ids = dict(group.players.values_list("name_key", "pk"))
    seats = [
        replace(seat, player_id=ids.get(name_key(seat.name)) or get_or_add_player(group, seat.name).pk)
        for seat in sheet.seats
    ]
    game = Game(group=group, request_key=request_key, played_on=played_on, note=note)
    store_new_games([(game, replace(sheet, seats=tuple(seats)))])
    return game


def _is_there(group: Group, sheet: Sheet, played_on: date) -> bool:
    """Return whether the group has a finished game of that day with just these names and totals."""
    games = defaultdict(set)
    that_day = undeleted_games(group).filter(played_on=played_on, finished=True)
    for game, name, total in that_day.values_list("pk", "seats__player__name_key", "seats__total"):
        games[game].add((name, total))
    return {(name_key(seat.name), sheet.total(seat)) for seat in sheet.seats} in games.values()


def correct_past_game(
    game: Game,
    request_key: str,
    sheet: Sheet,
    played_on: date,
    shown: Shown | None = None,
    use_mine: bool | None = None,
) -> Game:
    """Correct a past game's totals, players, rules and date, as `merge_correction` does."""

    def decide(game: Game, old: Sheet) -> Outcome:
        if not old.totals_only:
            raise Refused(_("This game now has a score for each hand. Correct those on its sheet."))
        began = shown or shown_by(old, game.played_on)
        new, day = merge_correction((old, game.played_on), (sheet, played_on), began, use_mine)
        entry = past_game_corrected(old, new, game.played_on, day)
        game.played_on = day
        corrected = keep_tie_break(old, match_seats(new, old, game))
        return Outcome(entry, corrected)

    return write(game, request_key, decide)

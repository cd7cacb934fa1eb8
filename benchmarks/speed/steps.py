"""Steps that run in a benchmark's install, on its database. `servers.run_step` calls them."""

from dataclasses import replace

from django.db import transaction

from benchmarks.sample import add_games
from kingsserver.database.upgrading import prepare_database
from scorekeeper.actions.groups import create_group
from scorekeeper.actions.roster import get_or_add_player
from scorekeeper.actions.storing import store_new_games
from scorekeeper.models import Game
from scorekeeper.queries import sheet_of
from tests import table

PLAYERS = ["Alex", "Sam", "Jo", "Lee", "Christopher"]


def add_table(hands: int, earlier_games: int = 0) -> str:
    """Add a group with a five-player game that has played this many hands, and return the game's path."""
    prepare_database()
    group = create_group("The Lake House").group
    if earlier_games:
        add_games(group, earlier_games)
    game = table.start(group, PLAYERS)
    return str(table.url("game", table.play_through(game, hands) if hands else game))


def add_tables(count: int, hands: int) -> list[str]:
    """Add many groups, each with a copy of one game at revision 0, and return the games' paths."""
    add_table(hands)
    played, paths = sheet_of(Game.objects.latest("pk")), []
    with transaction.atomic():
        for _ in range(count):
            group = create_group("The Lake House").group
            seats = tuple(
                replace(seat, player_id=get_or_add_player(group, seat.name).pk) for seat in played.seats
            )
            game = Game(group=group, played_on=group.today())
            store_new_games([(game, replace(played, seats=seats))])
            paths.append(_path_by_uid(game))
    return paths


def _path_by_uid(game: Game) -> str:
    return f"{table.url('group', game.group)}games/{game.uid}/"


def stored_hands() -> dict[str, tuple[int, list[list[int | None]]]]:
    """Return, by each game's path, how many changes it has logged and each hand's points."""
    stored = {}
    for game in Game.objects.all():
        sheet = sheet_of(game)
        hands = [[sheet.points(hand + 1, seat) for seat in sheet.seats] for hand in range(sheet.hands_played)]
        stored[_path_by_uid(game)] = (game.changes.count(), hands)
    return stored

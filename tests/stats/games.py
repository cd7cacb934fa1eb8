"""Short games with chosen scores, played through the real write path."""

from dataclasses import replace
from datetime import date

from scorekeeper.actions import seating
from scorekeeper.actions.games import set_deleted, set_details, set_left_out
from scorekeeper.actions.seasons import save_season
from scorekeeper.rules import STANDARD
from scorekeeper.rules.dates import SeasonSpan
from scorekeeper.rules.sheet import Sheet, SheetScore, SheetSeat
from tests.table import new_request_key, play, start

THREE_HANDS = replace(STANDARD, wilds=("A", "2", "3"))
TWO_HANDS = replace(STANDARD, wilds=("K", "K"))


def play_game(group, day="2024-05-01", rules=THREE_HANDS, **points):
    """Play a game on that day from each player's points: `play_game(group, Alex=[0, 5, 9], Sam=[7, 0, 0])`.

    Shorter lists leave it unfinished.
    """
    game = play(start(group, list(points), rules), *zip(*points.values(), strict=True))
    return set_details(game, new_request_key(), "", "", date.fromisoformat(day))


def play_win(group, winner, loser, day="2024-05-01"):
    """Play a finished game for two, which the winner takes by 10 to 40."""
    return play_game(group, day, **{winner: [0, 0, 10], loser: [20, 20, 0]})


def delete(game, deleted=True):
    return set_deleted(game, new_request_key(), deleted)


def leave_out(game):
    return set_left_out(game, new_request_key(), True)


def add_season(group, name="The league", first="2024-01-01", last="2024-12-31"):
    return save_season(group, SeasonSpan(name, date.fromisoformat(first), date.fromisoformat(last)))


def play_with_joiner_and_leaver(group):
    """Play a game that Lee leaves on 0 after a hand. Max joins on 1, has a bad hand, and still wins on 91."""
    game = play_game(group, Alex=[60], Sam=[50], Lee=[0])
    seating.leave(game, new_request_key(), 3)
    seating.join(game, new_request_key(), "Max", points=1)
    return play(game, [40, 30, 0], [0, 40, 90])


def player_id(group, name):
    return group.players.get(name=name).pk


def sheet_with(points, rules=STANDARD, **starting_points):
    """Return an unstored sheet from each player's points. None marks a hand that the player was away for."""
    seats, scores = [], {}
    for number, (name, column) in enumerate(points.items(), start=1):
        hands = {hand: score for hand, score in enumerate(column, start=1) if score is not None}
        last = max(hands) if column[-1] is None else None
        seats.append(
            SheetSeat(number, name, number, min(hands), last, starting_points.get(name, 0), colour=number)
        )
        scores |= {(hand, number): SheetScore(score) for hand, score in hands.items()}
    return Sheet(rules, tuple(seats), {1: 1}, scores)

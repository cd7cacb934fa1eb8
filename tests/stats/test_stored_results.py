"""The results stored beside each seat, which statistics read."""

from contextlib import suppress
from random import Random
from types import SimpleNamespace

import pytest
from django.apps import apps
from django.db import connection
from django.db.migrations.loader import MigrationLoader

from scorekeeper.actions import hands, seating
from scorekeeper.actions.results import game_results, seat_results
from scorekeeper.demo import add_demo_group
from scorekeeper.models import Seat
from scorekeeper.queries import sheet_of, undo_and_redo
from scorekeeper.rules.refusals import Refused
from tests.table import correct_hand, new_request_key, play_through, start

from .games import THREE_HANDS, play_game, play_with_joiner_and_leaver, sheet_with


def assert_stored_as_derived(game):
    game.refresh_from_db()
    sheet = sheet_of(game)
    derived = game_results(sheet)
    assert {name: getattr(game, name) for name in derived} == derived
    seats = seat_results(sheet)
    stored = {
        seat.number: {name: getattr(seat, name) for name in seats[seat.number]} for seat in game.seats.all()
    }
    assert stored == seats


def make_random_change(rng, game):
    sheet, (undo, redo) = sheet_of(game), undo_and_redo(game)
    seated = [seat.number for seat in sheet.seats if not seat.left]

    def score(hand):
        points = [0, *(rng.randint(2, 9) for _ in sheet.playing(hand)[1:])]
        return correct_hand(game, hand, rng.sample(points, len(points)))

    changes = [
        *[lambda: score(sheet.current_hand)] * 3,
        lambda: score(rng.randint(1, sheet.current_hand)),
        *[lambda: undo and hands.undo(game, new_request_key(), undo.id)] * 2,
        lambda: redo and hands.redo(game, new_request_key(), redo.id),
        lambda: seating.join(game, new_request_key(), rng.choice(["Max", "Kim"])),
        lambda: seating.leave(game, new_request_key(), rng.choice(seated)),
        lambda: seating.reorder(game, new_request_key(), rng.sample(seated, len(seated))),
    ]
    with suppress(Refused):
        rng.choice(changes)()


@pytest.mark.parametrize("seed", range(5))
def test_stored_results_follow_saves_corrections_undos_and_seat_changes(group, seed):
    rng, game = Random(seed), start(group, rules=THREE_HANDS)
    for _ in range(2):
        for _ in range(12):
            make_random_change(rng, game)
            assert_stored_as_derived(game)
        assert_stored_as_derived(play_through(game))


def test_games_stored_in_bulk_have_their_results(db):
    for game in add_demo_group().group.games.order_by("-pk")[:14]:
        assert_stored_as_derived(game)


def test_upgrading_gives_old_games_the_results_that_new_ones_get(group):
    games = [
        play_game(group, Alex=[0, 40, 40], Sam=[40, 0, 40], Jo=[60, 60, 0], Lee=[9, 9, 99]),
        play_game(group, Alex=[0], Sam=[9]),
        play_with_joiner_and_leaver(group),
    ]
    Seat.objects.update(share_beaten=None, hand_points="")
    migrations = MigrationLoader(None).disk_migrations
    *_, shares, points = next(migrations[key] for key in migrations if key[1].endswith("_seasons")).operations
    connection.cursor().execute(*shares.sql)
    points.code(apps, SimpleNamespace(connection=connection))
    for game in games:
        assert_stored_as_derived(game)


def result_column(name, points, **starting_points):
    results = seat_results(sheet_with(points, THREE_HANDS, **starting_points))
    return [results[number][name] for number in sorted(results)]


def test_each_result_of_a_plain_game():
    points = {"Alex": [40, 0, 0], "Sam": [0, 25, 25], "Jo": [5, 9, 30]}
    assert result_column("outs", points) == [2, 1, 0]
    assert result_column("worst_points", points) == [40, 25, 30]
    assert result_column("worst_hand", points) == [1, 2, 3]
    assert result_column("comeback", points) == [40, None, None]
    assert result_column("margin", points) == [4, None, None]


def test_a_winner_who_always_led_made_no_comeback_and_had_no_bad_hand():
    points = {"Alex": [0, 0, 0], "Sam": [5, 5, 5]}
    assert result_column("comeback", points) == [None, None]
    assert result_column("worst_points", points) == [None, 5]


def test_a_shared_win_has_no_margin_for_either_winner():
    points = {"Alex": [0, 40, 40], "Sam": [40, 0, 40], "Jo": [60, 60, 0]}
    assert result_column("won", points) == [True, True, False]
    assert result_column("margin", points) == [0, 0, None]


def test_a_leader_who_leaves_gives_nobody_a_comeback_or_a_close_finish():
    points = {"Alex": [30, 0, 0], "Sam": [35, 9, 9], "Lee": [0, 31, None]}
    assert result_column("comeback", points) == [None, None, None]
    assert result_column("margin", points) == [23, None, None]


def test_a_joiner_in_second_place_makes_no_close_finish():
    points = {"Alex": [0, 0, 9], "Sam": [35, 9, 9], "Max": [None, 9, 0]}
    assert result_column("margin", points, Max=1) == [None, None, None]

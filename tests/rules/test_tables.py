from datetime import UTC, datetime, timedelta
from itertools import combinations
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from scorekeeper.rules import PRESETS, STANDARD
from scorekeeper.rules.night import NightGame, night_standings, tables_in_play, winners_first
from scorekeeper.rules.refusals import Refused
from scorekeeper.rules.seating import check_table_size
from scorekeeper.rules.sheet import Sheet, SheetScore, SheetSeat
from scorekeeper.rules.tables import (
    MAX_PEOPLE,
    max_table_size,
    nearest_table_count,
    possible_table_counts,
    seat_in_order,
    seat_mixed,
)


def pairs_who_meet(tables):
    return {frozenset(pair) for table in tables for pair in combinations(table, 2)}


@given(st.integers(4, MAX_PEOPLE), st.integers(3, 8), st.none() | st.integers(1, 99))
def test_tables_are_even_and_everyone_has_one_seat(people, seats, wanted):
    tables = seat_in_order(range(people), nearest_table_count(people, seats, wanted))
    sizes = sorted(map(len, tables))
    assert [person for table in tables for person in table] == list(range(people))
    assert 2 <= sizes[0] <= sizes[-1] <= min(seats, sizes[0] + 1)
    assert wanted not in possible_table_counts(people, seats) or len(tables) == wanted


@pytest.mark.parametrize(("people", "count"), [(7, 2), (12, 3), (24, 5)])
def test_the_usual_table_has_about_four_or_five(people, count):
    assert nearest_table_count(people, max_table_size(STANDARD)) == count


@pytest.mark.parametrize(("people", "seats"), [(3, 6), (5, 2), (MAX_PEOPLE + 1, 6)])
def test_some_crowds_cannot_be_split(people, seats):
    with pytest.raises(Refused):
        nearest_table_count(people, seats)


@pytest.mark.parametrize("rules", PRESETS.values(), ids=PRESETS)
def test_max_table_size_is_the_largest_table_that_may_start(rules):
    check_table_size(rules, max_table_size(rules))
    with pytest.raises(Refused):
        check_table_size(rules, max_table_size(rules) + 1)


@given(st.integers(7, 30), st.integers(0, 1000))
@settings(max_examples=25)
def test_a_second_round_repeats_as_few_meetings_as_can_be(people, seed):
    count = nearest_table_count(people, 6)
    first = seat_in_order(range(people), count)
    second = seat_mixed(range(people), count, first, Random(seed))
    assert sorted(person for table in second for person in table) == list(range(people))
    assert list(map(len, second)) == list(map(len, first))
    fewest = sum(
        len(pairs_who_meet(seat_in_order(table, count))) for table in first
    )  # each table spread evenly
    assert len(pairs_who_meet(first) & pairs_who_meet(second)) == fewest


@pytest.mark.parametrize("seed", range(3))
def test_twenty_four_play_three_rounds_at_six_tables_and_nobody_meets_twice(seed):
    rng, played = Random(seed), []
    for _ in range(3):
        played += seat_mixed(range(24), 6, played, rng)
    assert len(pairs_who_meet(played)) == 18 * 6


def night_game(number, points, hands=13, started=0, changed=0, round_number=None):
    """Return a game in which each player, by id, scores their `points` in every hand. Times are minutes."""
    seats = tuple(SheetSeat(player, f"P{player}", player) for player in points)
    scores = {(hand, player): SheetScore(points[player]) for hand in range(1, hands + 1) for player in points}
    at = [datetime(2030, 1, 1, tzinfo=UTC) + timedelta(minutes=minutes) for minutes in (started, changed)]
    return NightGame(
        number, Sheet(STANDARD, seats, {1: seats[0].number}, scores), hands < 13, *at, round_number
    )


def test_wins_come_first_and_then_points_per_hand():
    night = [
        night_game(1, {1: 0, 2: 9}),
        night_game(2, {3: 0, 4: 9, 5: 20}, hands=2),
        night_game(3, {6: 0, 7: 0}, hands=0),
    ]
    rows = night_standings(game.sheet for game in night)
    assert [(row.seat.player_id, row.place, row.wins, row.per_hand) for row in rows] == [
        *[(1, 1, 1, 0), (3, 2, 0, 0), (2, 3, 0, 9), (4, 3, 0, 9), (5, 5, 0, 20)],
        *[(6, None, 0, None), (7, None, 0, None)],
    ]


def test_winners_come_before_runners_up_whatever_they_scored():
    tables = [night_game(1, {1: 3, 2: 0, 3: 4}), night_game(2, {4: 30, 5: 40, 6: 20})]
    assert winners_first(tables, tables) == [2, 6, 1, 4, 3, 5]


@pytest.mark.parametrize(
    ("earlier", "later", "in_play"),
    [
        (night_game(1, {1: 0, 2: 5}, changed=50), {1: 0, 2: 5}, [2]),  # a rematch
        (night_game(1, {1: 0, 2: 5}, changed=70), {1: 0, 3: 5}, [2]),  # corrected afterwards
        (night_game(1, {1: 0, 2: 5}, changed=50), {3: 0, 4: 5}, [2]),  # others took the table
        (night_game(1, {1: 0, 2: 5}, changed=70), {3: 0, 4: 5}, [1, 2]),  # the first of two to finish
        (night_game(1, {1: 0, 2: 5}, changed=50, round_number=1), {3: 0, 4: 5}, [1, 2]),
        (night_game(1, {1: 0, 2: 5}, hands=0), {1: 0, 2: 5, 3: 5}, [2]),  # a false start
        (night_game(1, {1: 0, 2: 5, 3: 5}, hands=0), {1: 0, 2: 5, 4: 5}, [2]),
        (night_game(1, {1: 0, 2: 5, 3: 5}, hands=3), {1: 0, 4: 5}, [1, 2]),  # one player moved over
        (night_game(1, {1: 0, 2: 5}, hands=3), {3: 0, 4: 5}, [1, 2]),
    ],
)
def test_a_game_stays_in_play_until_a_later_one_replaces_it(earlier, later, in_play):
    night = [earlier, night_game(2, later, hands=1, started=60, changed=61)]
    assert [game.id for game in tables_in_play(night)] == in_play

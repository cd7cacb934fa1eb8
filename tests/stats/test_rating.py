"""The rating that ranks a season."""

from itertools import permutations

import pytest

from scorekeeper.stats.rating import Rating, games_needed
from tests.table import url

from .games import play_game, play_win, play_with_joiner_and_leaver


@pytest.fixture
def ratings(client, group):
    def read():
        rows = client.get(url("leaderboard", group), {"order": "rating"}).context["rows"]
        return [(place, row.name, row.rating.value) for place, row in rows]

    return read


def play_finishing_in_order(group, *names):
    """Play a game that ends in this order."""
    others = {name: [10 * place] * 3 for place, name in enumerate(names[1:], start=1)}
    return play_game(group, **{names[0]: [0, 0, 0]}, **others)


def test_the_rating_matches_the_example_in_the_manual(group, ratings):
    play_finishing_in_order(group, "Alex", "Sam", "Jo", "Lee", "Kim")
    play_finishing_in_order(group, "Sam", "Alex", "Jo")
    assert ratings()[0] == (1, "Sam", 60.7)


def test_even_play_rates_50_at_a_table_of_any_size_however_often(group, ratings):
    for order in [*permutations(["A", "B"]), *permutations(["C", "D", "E"])]:
        play_finishing_in_order(group, *order)
    assert ratings() == [(1, name, 50) for name in "ABCDE"]


def test_a_tie_is_half(group, ratings):
    play_game(group, Alex=[0, 40, 40], Sam=[40, 0, 40], Jo=[60, 60, 0])
    assert ratings() == [(1, "Alex", 54.2), (1, "Sam", 54.2), (3, "Jo", 41.7)]


def test_a_leaver_is_neither_rated_nor_beaten(group, ratings):
    play_with_joiner_and_leaver(group)
    assert ratings() == [(1, "Max", 58.3), (2, "Alex", 50), (3, "Sam", 41.7), (None, "Lee", 50)]


def test_a_guest_with_one_lucky_game_is_listed_without_a_place(group, ratings):
    for winner, loser in [("Alex", "Sam"), ("Alex", "Sam"), ("Sam", "Alex"), ("Guest", "Sam")]:
        play_win(group, winner, loser)
    assert ratings() == [(1, "Alex", 56.2), (2, "Sam", 38.9), (None, "Guest", 58.3)]


@pytest.mark.parametrize(("most", "needed"), [(0, 1), (3, 1), (4, 2), (27, 9), (300, 10)])
def test_games_needed_for_a_place(most, needed):
    assert games_needed({1: Rating(most, 0), 2: Rating(0, 0)}) == needed

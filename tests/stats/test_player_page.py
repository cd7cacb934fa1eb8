"""A player's statistics page and its charts."""

import re
from datetime import date, timedelta

import pytest

from scorekeeper.actions.groups import create_group
from scorekeeper.charts.player import trend_chart, wild_chart
from scorekeeper.stats.player import Streaks
from tests.table import url

from .games import TWO_HANDS, delete, play_game, play_win, play_with_joiner_and_leaver, player_id


@pytest.fixture
def page_of(client, group):
    return lambda name, **query: client.get(url("player", group, player_id(group, name)), query)


def rivalries(page):
    return [(each.name, each.ahead, each.level, each.behind) for each in page.context["rivalries"]]


def averages(page):
    return {bar.rank: bar.points for bar in page.context["wilds"].bars}


def test_streaks_go_by_date_and_skip_games_that_do_not_count(group, page_of):
    for day, won in {6: True, 1: True, 2: True, 3: True, 4: False, 5: False}.items():
        play_win(group, *(("Alex", "Sam") if won else ("Sam", "Alex")), f"2024-05-0{day}")
    play_win(group, "Jo", "Sam", "2024-05-02")
    delete(play_win(group, "Sam", "Alex", "2024-05-02"))
    play_game(group, "2024-05-09", Alex=[50], Sam=[0])
    assert page_of("Alex").context["streaks"] == Streaks(current=1, winning=True, most_wins=3, longest_wait=2)
    assert "1 game without a win" in page_of("Sam").text


def test_head_to_head_compares_places_whoever_won(group, page_of):
    play_game(group, Alex=[9, 9, 0], Sam=[20, 20, 5], Jo=[0, 0, 3])
    play_game(group, Alex=[0, 4, 4], Sam=[4, 0, 4])
    play_win(group, "Lee", "Sam")
    assert rivalries(page_of("Alex")) == [("Sam", 1, 1, 0), ("Jo", 0, 0, 1)]
    assert rivalries(page_of("Sam")) == [("Alex", 0, 1, 1), ("Jo", 0, 0, 1), ("Lee", 0, 0, 1)]


def test_head_to_head_leaves_out_a_player_who_left(group, page_of):
    play_with_joiner_and_leaver(group)
    assert rivalries(page_of("Alex")) == [("Max", 0, 0, 1), ("Sam", 1, 0, 0)]
    assert rivalries(page_of("Lee")) == []


def test_a_joiner_has_a_win_but_no_charts_or_best_game(group, page_of):
    play_with_joiner_and_leaver(group)
    page = page_of("Max")
    assert page.context["tally"].wins == 1
    assert "Totals over time" not in page.text
    assert "Best game" not in page.text


def test_charts_and_the_best_game_keep_to_one_set_of_rules(group, page_of):
    play_game(group, "2024-05-02", Alex=[0, 10, 30], Sam=[5, 0, 0])
    best = play_game(group, "2024-05-01", Alex=[5, 0, 10], Sam=[0, 9, 0])
    play_game(group, rules=TWO_HANDS, Alex=[0, 7], Sam=[9, 0])
    play_with_joiner_and_leaver(create_group("Next door").group)
    page = page_of("Alex")
    assert averages(page) == {"A": 2.5, "2": 5, "3": 20}
    assert "Most recent first: 40, 15." in page.text
    assert page.context["best"].game_id == best.pk


@pytest.mark.parametrize("query", [{}, {"year": 2023}, {"year": 2024}, {"rules": TWO_HANDS.key}], ids=str)
def test_a_players_figures_are_the_leaderboards(client, group, query):
    play_win(group, "Alex", "Sam", "2023-05-01")
    for _ in range(3):
        play_win(group, "Jo", "Sam")
    for _ in range(2):
        play_game(group, rules=TWO_HANDS, Alex=[0, 99], Jo=[3, 0])
    board = client.get(url("leaderboard", group), query)
    assert len(board.context["rows"]) >= 2
    for _, tally in board.context["rows"]:
        (address,) = re.findall(f'href="({url("player", group, tally.player_id)}[^"]*)"', board.text)
        assert client.get(address).context["tally"] == tally


def test_a_rank_that_is_wild_twice_gets_one_bar(group, page_of):
    play_game(group, rules=TWO_HANDS, Alex=[0, 7], Sam=[9, 0])
    assert averages(page_of("Alex", rules=TWO_HANDS.key)) == {"K": 3.5}


def test_a_player_without_a_finished_game_gets_an_empty_state(game, group, page_of):
    play_win(group, "Alex", "Sam")
    assert "once Lee has finished a game" in page_of("Lee").text


def test_another_groups_player_is_not_found(client, group):
    other = create_group("Next door").group
    play_win(other, "Alex", "Sam")
    assert client.get(url("player", group, player_id(other, "Alex"))).status_code == 404


@pytest.mark.parametrize(("games", "per_dot"), [(1, 1), (40, 1), (41, 2), (5000, 125)])
def test_a_long_history_is_averaged_into_dots_that_stay_on_the_plot(games, per_dot):
    totals, first = [100 + day * 37 % 200 for day in range(games)], date(2000, 1, 1)
    chart = trend_chart(totals, [False] * games, first, first + timedelta(games))
    assert chart.games_per_dot == per_dot
    assert len(chart.dots) <= 40
    assert all(0 <= dot.x <= 100 and 0 <= dot.y <= 100 for dot in chart.dots)
    assert 0 <= chart.average_y <= 100


def test_a_higher_total_is_drawn_higher_and_wins_are_marked():
    day = date(2024, 5, 1)
    chart = trend_chart([100, 200], [True, False], day, day)
    assert [(dot.y, dot.won) for dot in chart.dots] == [(100, True), (0, False)]


def test_bars_start_from_zero():
    assert [bar.height for bar in wild_chart({"A": 10, "2": 20, "3": 0}).bars] == [50, 100, 0]
    assert [bar.height for bar in wild_chart({"A": 0}).bars] == [0]

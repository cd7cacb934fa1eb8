"""What holds for History and for every statistics page."""

from datetime import date

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse

from benchmarks.sample import add_games
from scorekeeper.actions.games import set_details
from scorekeeper.queries import watch_key
from scorekeeper.stats.records import records_broken_by
from tests.table import new_request_key, url

from .games import TWO_HANDS, add_season, play_game, play_win, play_with_joiner_and_leaver, player_id

PAGES = ["history", "leaderboard", "records", "player", "seasons"]
MARKUP = "<i>\"Al\" & 'Co'"


def route_arguments(name, group, player):
    return [player_id(group, player)] if name == "player" else []


@pytest.mark.parametrize("name", PAGES)
def test_queries_do_not_grow_with_games_players_or_rules(client, group, name):
    play_win(group, "Alex", "Sam")
    add_season(group)
    address = url(name, group, *route_arguments(name, group, "Alex"))

    def queries():
        with CaptureQueriesContext(connection) as captured:
            assert client.get(address).status_code == 200
        return len(captured)

    before = queries()
    add_games(group, 25, seed=1)
    play_with_joiner_and_leaver(group)
    add_season(group, "Another", "2020-01-01")
    play_game(group, rules=TWO_HANDS, Alex=[0, 7], Kim=[9, 0])
    assert queries() == before


def test_broken_records_take_two_queries(group, django_assert_num_queries):
    play_win(group, "Alex", "Sam")
    game = play_game(group, Alex=[0, 0, 0], Sam=[50, 50, 50])
    with django_assert_num_queries(2):
        assert len(records_broken_by(game)) == 3


@pytest.mark.parametrize("name", PAGES)
def test_names_titles_and_notes_stay_text(client, group, name):
    set_details(play_win(group, MARKUP, MARKUP + "2"), new_request_key(), MARKUP, MARKUP, date(2024, 5, 1))
    add_season(group, MARKUP)
    page = client.get(url(name, group, *route_arguments(name, group, MARKUP))).text
    assert "&lt;i&gt;&quot;Al&quot; &amp;" in page
    assert "<i>" not in page


@pytest.mark.parametrize("name", [*PAGES, "game_details"])
def test_a_games_watch_link_opens_no_history_or_statistics(client, game, name):
    rest = [game.pk] if name == "game_details" else route_arguments(name, game.group, "Alex")
    assert client.get(reverse(name, args=[watch_key(game), *rest])).status_code == 403


@pytest.mark.parametrize("name", ["leaderboard", "records"])
def test_a_new_group_is_invited_to_play(client, group, name):
    page = client.get(url(name, group)).text
    assert "No finished games yet" in page
    assert url("new_game", group) in page

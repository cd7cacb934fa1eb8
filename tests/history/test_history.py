"""The History page: its rows, filters and paging."""

import re
from datetime import UTC, datetime
from html import unescape

import pytest

from benchmarks.sample import add_games
from scorekeeper.actions.games import set_stopped
from scorekeeper.actions.groups import create_group
from scorekeeper.actions.starting import start_game
from scorekeeper.rules import STANDARD
from tests.stats.games import delete, play_game, play_win, play_with_joiner_and_leaver, player_id
from tests.table import new_request_key, url

HTMX = {"HX-Request": "true", "HX-Target": "found"}


@pytest.fixture
def listed_games(client, group):
    return lambda **query: list(client.get(url("history", group), query).context["page"])


@pytest.fixture
def history_text(client, group):
    def read(**query):
        return " ".join(re.sub(r"<[^>]+>", " ", client.get(url("history", group), query).text).split())

    return read


def test_games_come_newest_first_by_the_day_played(group, listed_games):
    days = ["2024-05-02", "2024-05-01", "2024-05-02"]
    first, backdated, last = (play_win(group, "Alex", "Sam", day) for day in days)
    play_win(create_group("Next door").group, "Alex", "Sam")
    assert listed_games() == [last, first, backdated]


def test_a_row_gives_the_date_the_winners_and_every_total(group, history_text):
    play_game(group, Jo=[60, 60, 0], Alex=[0, 40, 40], Sam=[40, 0, 40])
    assert (
        "Wed 1 May 2024 · Kings, 3 hands Alex and Sam shared the win Alex 80 Sam 80 Jo 120" in history_text()
    )


def test_a_row_marks_joiners_and_leavers(group, history_text):
    play_with_joiner_and_leaver(group)
    assert "Max won Max 91 (joined late) Alex 100 Sam 120 Lee 0 (left)" in history_text()


def test_an_unfinished_game_has_no_winner(group, history_text):
    game = play_game(group, Alex=[0], Sam=[9])
    assert "Playing hand 2 of 3 Alex 0 Sam 9" in history_text()
    set_stopped(game, new_request_key(), True)
    assert "Paused in hand 2 of 3 Alex 0 Sam 9" in history_text()


def test_an_evening_in_los_angeles_keeps_its_local_day(group, history_text, monkeypatch):
    monkeypatch.setattr("django.utils.timezone.now", lambda: datetime(2024, 5, 2, 4, 30, tzinfo=UTC))
    start_game(group, new_request_key(), ["Alex", "Sam"], 0, STANDARD, "America/Los_Angeles")
    assert "Wed 1 May 2024" in history_text()


def test_filters_by_player_dates_and_state(group, listed_games):
    april, may = play_win(group, "Alex", "Sam", "2024-04-30"), play_win(group, "Jo", "Sam", "2024-05-01")
    june = play_game(group, "2024-06-01", Alex=[0], Jo=[9])
    alex = player_id(group, "Alex")
    assert listed_games(player=alex) == [june, april]
    assert listed_games(since="2024-05-01") == [june, may]
    assert listed_games(until="2024-05-01") == [may, april]
    assert listed_games(show="finished") == [may, april]
    assert listed_games(show="unfinished") == [june]
    assert listed_games(player=alex, show="finished", since="2024-04-30", until="2024-04-30") == [april]


def test_deleted_games_are_listed_apart_with_a_way_back(client, group, listed_games):
    kept, deleted = play_win(group, "Alex", "Sam"), delete(play_win(group, "Jo", "Sam"))
    assert (listed_games(), listed_games(show="deleted")) == ([kept], [deleted])
    page = client.get(url("history", group), {"show": "deleted"}).text
    form = page.partition(f'action="{url("restore", deleted)}"')[2].partition("</form>")[0]
    assert 'name="request"' in form
    assert "Restore" in form


def test_paging_reaches_each_game_once_and_keeps_the_filters(client, group):
    add_games(group, 45, seed=1)
    play_game(group, "2001-01-01", Alex=[0], Sam=[9])
    seen, query = [], "?show=finished"
    while query:
        page = client.get(url("history", group) + query)
        seen += page.context["page"]
        older = re.search(r'rel="next" href="([^"]+)"', page.text)
        query = older and unescape(older[1])
    assert seen == list(group.games.filter(finished=True).order_by("-pk"))


@pytest.mark.parametrize("page", ["0", "-1", "99", "x", "9" * 5000, "\0"])
def test_a_page_that_does_not_exist_gives_one_that_does(group, listed_games, page):
    game = play_win(group, "Alex", "Sam")
    assert listed_games(page=page) == [game]


@pytest.mark.parametrize(
    ("query", "message"),
    [
        ({"since": "03/04/2026"}, "From: Write the date like 2026-03-14."),
        ({"until": "2024-02-30"}, "To: Write the date like 2026-03-14."),
        ({"since": "2024-05-02", "until": "2024-05-01"}, "To: This is before the “From” date."),
        ({"player": "9" * 30}, "That player is not in this group."),
        ({"player": "\0"}, "That player is not in this group."),
        ({"show": "best"}, "Choose which games to show."),
    ],
)
def test_a_bad_filter_is_named(client, group, query, message):
    for headers in ({}, HTMX):
        page = client.get(url("history", group), query, headers=headers)
        assert (page.status_code, message in page.text) == (422, True)


def test_htmx_gets_only_the_results(client, group):
    play_win(group, "Alex", "Sam")
    fragment = client.get(url("history", group), headers=HTMX).text
    assert "Alex won" in fragment
    assert "<html" not in fragment


def test_empty_states_say_why(history_text):
    assert "No games yet" in history_text()
    assert "No games match" in history_text(show="finished")
    assert "No deleted games" in history_text(show="deleted")

import re
from datetime import UTC, datetime
from html import unescape

import pytest

from benchmarks.sample import add_games
from scorekeeper.actions.games import set_stopped
from scorekeeper.actions.groups import create_group
from scorekeeper.actions.starting import start_game
from scorekeeper.rules import STANDARD
from tests.stats.games import delete, played, player_id, with_joiner_and_leaver, won_by
from tests.table import new_request_key, url

HTMX = {"HX-Request": "true", "HX-Target": "found"}


@pytest.fixture
def listed(client, group):
    return lambda **query: list(client.get(url("history", group), query).context["page"])


@pytest.fixture
def words(client, group):
    def read(**query):
        return " ".join(re.sub(r"<[^>]+>", " ", client.get(url("history", group), query).text).split())

    return read


def test_games_come_newest_first_by_the_day_played(group, listed):
    days = ["2024-05-02", "2024-05-01", "2024-05-02"]
    first, backdated, last = (won_by(group, "Alex", "Sam", day) for day in days)
    won_by(create_group("Next door").group, "Alex", "Sam")
    assert listed() == [last, first, backdated]


def test_a_row_gives_the_date_the_winners_and_every_total(group, words):
    played(group, Jo=[60, 60, 0], Alex=[0, 40, 40], Sam=[40, 0, 40])
    assert "Wed 1 May 2024 · Kings, 3 hands Alex and Sam shared the win Alex 80 Sam 80 Jo 120" in words()


def test_a_row_marks_joiners_and_leavers(group, words):
    with_joiner_and_leaver(group)
    assert "Max won Max 91 (joined late) Alex 100 Sam 120 Lee 0 (left)" in words()


def test_an_unfinished_game_has_no_winner(group, words):
    game = played(group, Alex=[0], Sam=[9])
    assert "Playing hand 2 of 3 Alex 0 Sam 9" in words()
    set_stopped(game, new_request_key(), True)
    assert "Stopped in hand 2 of 3 Alex 0 Sam 9" in words()


def test_an_evening_in_los_angeles_keeps_its_local_day(group, words, monkeypatch):
    monkeypatch.setattr("django.utils.timezone.now", lambda: datetime(2024, 5, 2, 4, 30, tzinfo=UTC))
    start_game(group, new_request_key(), ["Alex", "Sam"], 0, STANDARD, "America/Los_Angeles")
    assert "Wed 1 May 2024" in words()


def test_filters_by_player_dates_and_state(group, listed):
    april, may = won_by(group, "Alex", "Sam", "2024-04-30"), won_by(group, "Jo", "Sam", "2024-05-01")
    june = played(group, "2024-06-01", Alex=[0], Jo=[9])
    alex = player_id(group, "Alex")
    assert listed(player=alex) == [june, april]
    assert listed(since="2024-05-01") == [june, may]
    assert listed(until="2024-05-01") == [may, april]
    assert listed(show="finished") == [may, april]
    assert listed(show="unfinished") == [june]
    assert listed(player=alex, show="finished", since="2024-04-30", until="2024-04-30") == [april]


def test_deleted_games_are_listed_apart_with_a_way_back(client, group, listed):
    kept, deleted = won_by(group, "Alex", "Sam"), delete(won_by(group, "Jo", "Sam"))
    assert (listed(), listed(show="deleted")) == ([kept], [deleted])
    page = client.get(url("history", group), {"show": "deleted"}).text
    form = page.partition(f'action="{url("restore", deleted)}"')[2].partition("</form>")[0]
    assert 'name="request"' in form
    assert "Restore" in form


def test_paging_reaches_each_game_once_and_keeps_the_filters(client, group):
    add_games(group, 45, seed=1)
    played(group, "2001-01-01", Alex=[0], Sam=[9])
    seen, query = [], "?show=finished"
    while query:
        page = client.get(url("history", group) + query)
        seen += page.context["page"]
        older = re.search(r'rel="next" href="([^"]+)"', page.text)
        query = older and unescape(older[1])
    assert seen == list(group.games.filter(finished=True).order_by("-pk"))


@pytest.mark.parametrize("page", ["0", "-1", "99", "x", "9" * 5000, "\0"])
def test_a_page_that_does_not_exist_gives_one_that_does(group, listed, page):
    game = won_by(group, "Alex", "Sam")
    assert listed(page=page) == [game]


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
    won_by(group, "Alex", "Sam")
    fragment = client.get(url("history", group), headers=HTMX).text
    assert "Alex won" in fragment
    assert "<html" not in fragment


def test_empty_states_say_why(words):
    assert "No games yet" in words()
    assert "No games match" in words(show="finished")
    assert "No deleted games" in words(show="deleted")

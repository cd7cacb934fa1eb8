"""A phone that was offline while the rules, the players or the table's game changed."""

import json
from datetime import UTC, datetime, timedelta

import pytest
from playwright.sync_api import expect

from scorekeeper.actions.editing_players import edit_player
from scorekeeper.actions.games import set_deleted, set_hands, set_rules
from scorekeeper.actions.groups import replace_link
from scorekeeper.actions.starting import rematch
from scorekeeper.queries import owner_key, sheet_of
from scorekeeper.rules import PRESETS
from tests.browser.playing import (
    button,
    expect_all_sent,
    expect_cached,
    expect_hand,
    expect_taps_to_count,
    expect_total,
    go_offline,
    score,
    tap,
    tiles,
)
from tests.posting import stored_points
from tests.table import new_request_key, play, play_through, start, totals, url

IS_ON_TOP = """(control) => {
  const { left, top, width, height } = control.getBoundingClientRect();
  return [4, height - 4].every((y) => control.contains(document.elementFromPoint(left + width / 2, top + y)));
}"""


@pytest.fixture
def away(phone, group):
    """A function that opens a page, waits until the phone has the group, and cuts its connection."""

    def open_and_leave(path):
        page = phone(path)
        expect_cached(page, owner_key(group))
        go_offline(page)
        return page

    return open_and_leave


def come_back(page):
    page.context.set_offline(False)
    return page.locator("#waiting")


def saved_file(page):
    """Tap Save as a file, and return the scores of its one game, hand by hand."""
    with page.expect_download() as download:
        tap(page, "Save as a file")
    [game] = json.loads(download.value.path().read_bytes())["games"]
    return [list(hand["scores"].values()) for hand in game["hands"]]


@pytest.mark.parametrize(
    ("answer", "result"),
    [("Keep them as scored", {"Al": 20, "Bo": 10}), ("Count by Countdown", {"Al": 1, "Bo": 10})],
)
def test_cards_are_not_recounted_by_new_rules_without_asking(away, group, answer, result):
    game = start(group, ["Al", "Bo"])
    page = away(url("game", game))
    tap(page, "Bo went out", "Cards", "A", "Save hand", "Al went out", "J", "Save hand")
    set_rules(game, new_request_key(), PRESETS["Countdown"])
    expect(come_back(page)).to_contain_text("As scored: Bo 10, Al 20. By Countdown: Al 1, Bo 10.")
    assert sheet_of(game).scores == {}
    tap(page, answer)
    expect_all_sent(page)
    assert totals(game) == result


@pytest.fixture
def three_waiting(away, group):
    """A game with one hand saved, and a phone on which hands 2 to 4 wait."""
    game = play(start(group, ["Al", "Bo"]), [0, 4])
    page = away(url("game", game))
    for points in (5, 6, 7):
        score(page, "Al", points)
    return game, page


@pytest.mark.parametrize(
    ("answer", "hands", "total"), [("Play all 13 hands", 13, 25), ("Discard hands 3 and 4", 2, 12)]
)
def test_hands_beyond_a_game_that_was_cut_short_get_a_choice(three_waiting, answer, hands, total):
    game, page = three_waiting
    page.get_by_role("link", name="Sheet").click()
    page.get_by_role("link", name="Bo, hand 1: 4").click()
    tap(page, "7", "Save hand")
    set_hands(game, new_request_key(), 2)
    expect(come_back(page)).to_contain_text("cut this game to 2 hands. It has no place for hands 3 and 4")
    expect(page.get_by_role("link", name="Bo, hand 1: 7")).to_be_visible()
    assert saved_file(page) == [[0, 7], [0, 5], [0, 6], [0, 7]]
    page.on("dialog", lambda dialog: dialog.accept())
    tap(page, answer)
    expect_all_sent(page)
    game.refresh_from_db()
    assert (game.house_rules.hands, totals(game)["Bo"]) == (hands, total)


def test_the_file_of_a_deleted_game_has_every_score(three_waiting):
    game, page = three_waiting
    set_deleted(game, new_request_key(), True)
    expect(come_back(page)).to_contain_text("This game has been deleted")
    assert saved_file(page) == [[0, 4], [0, 5], [0, 6], [0, 7]]


def test_a_new_game_keeps_a_player_who_was_renamed(away, game):
    page = away(url("new_game", play_through(game).group))
    tap(page, "Start game")
    score(page, "Alex", 4, 5, 6)
    edit_player(game.group.players.get(name="Sam"), "Samantha", "", hidden=False)
    come_back(page)
    expect_total(page, "Samantha", 4)
    assert game.group.players.count() == 4


def test_new_game_with_the_same_table_is_asked_about_another_phones_rematch(away, game):
    page = away(url("new_game", play_through(game).group))
    tap(page, "Move Sam up", "Start game")
    score(page, "Alex", 4, 5, 6)
    other = rematch(game, new_request_key())
    expect(come_back(page)).to_contain_text("Was it the same game as this phone’s?")
    tap(page, "Same game: join them")
    expect_all_sent(page)
    assert (totals(other), game.group.games.count()) == ({"Alex": 0, "Sam": 4, "Jo": 5, "Lee": 6}, 2)


def test_a_phone_that_missed_a_game_is_led_to_the_game_in_play(away, phone, server, game):
    page = away(url("game", play_through(game)))
    missed = play_through(rematch(game, new_request_key()))
    in_play = play_through(rematch(missed, new_request_key()), 4)
    tap(page, "Rematch")
    come_back(page)
    expect(page).to_have_url(server.url + url("game", in_play))
    assert game.group.games.count() == 3
    by_old_link = phone(url("game", game))
    by_old_link.get_by_role("link", name="Go to it").click()
    expect_hand(by_old_link, 5)


def test_a_proxys_404_counts_as_no_connection(phone, server, game):
    page = phone(url("group", game.group))
    page.route("**/g/**", lambda route: route.fulfill(status=404, body="404 page not found"))
    page.evaluate("dispatchEvent(new Event('online'))")
    page.get_by_role("link", name="Continue").click()
    score(page, "Alex", 4, 5, 6)
    expect(page.locator("#waiting")).to_contain_text("They are sent as soon as the server answers")
    page.get_by_role("link", name="Back to Play").click()
    expect(page.get_by_role("link", name="New game")).to_be_visible()
    page.unroute("**/g/**")
    expect_all_sent(page)
    assert stored_points(game, 1) == [0, 4, 5, 6]


def test_a_phone_whose_clock_is_a_year_slow_starts_a_game_today(phone, game):
    page = phone()
    page.clock.set_system_time(datetime.now(UTC) - timedelta(days=365))
    page.goto(url("game", play_through(game)))
    tap(page, "Rematch")
    expect_all_sent(page)
    game.group.refresh_from_db()
    assert game.rematches.get().played_on == game.group.today()


def test_own_score_is_switched_off_with_no_server(phone, game):
    page = phone(url("me", game))
    tap(page, "I am Sam")
    go_offline(page)
    page.get_by_role("link", name="Scoring only for Sam").click()
    tap(page, "I keep score for everyone", "Alex went out")
    assert len(tiles(page)) == 4


@pytest.mark.parametrize("name", ["group", "new_game", "game", "game_more", "game_counter"])
def test_an_open_page_says_that_its_link_has_been_replaced(phone, game, name):
    page = phone(url(name, game if name.startswith("game") else game.group))
    replace_link(game.group, owner_key(game.group))
    expect(page.get_by_text("This link has been replaced")).to_be_visible()


def test_a_clash_leaves_score_hand_in_view_on_a_small_phone(away, game):
    page = away(url("game", game))
    score(page, "Alex", 14, 26, 37)
    play(game, [9, 0, 2, 3])
    expect(come_back(page)).to_contain_text("Another phone gave")
    expect_taps_to_count(page)
    for name in ("Review hand 1", "Score Hand"):
        assert button(page, name).evaluate(IS_ON_TOP), name

"""The ways into a game and out of it, its menu, and a player's card."""

from datetime import date

import pytest
from playwright.sync_api import expect

from scorekeeper.actions.games import set_details
from scorekeeper.queries import sheet_of
from tests.browser.checks import assert_well_made, overflow, set_text_size
from tests.browser.playing import (
    button,
    count_taps,
    expect_hand,
    expect_total,
    tap,
)
from tests.table import FOUR, correct_hand, new_request_key, play, play_through, start, url

OFF_THE_SCREEN = """(totals) => totals.filter((total) => {
  const { left, right } = total.getBoundingClientRect();
  return left < 0 || right > innerWidth;
}).length"""


def link(page, name):
    return page.get_by_role("link", name=name)


def test_home_continues_the_game_in_one_tap(phone, game):
    page = phone(url("game", play(game, [0, 4, 5, 6])))
    page.goto("/")
    expect(link(page, "Continue")).to_have_accessible_description("Hand 2 of 13 · Alex leads on 0")
    assert_well_made(page)
    link(page, "Continue").click()
    expect_hand(page, 2)
    link(page, "Back to Home").click()
    expect(page.get_by_role("heading", name="Your groups")).to_be_visible()


def test_new_game_has_the_last_table_seated_and_the_next_dealer(phone, game):
    page = phone(url("group", play_through(game).group))
    taps = count_taps(page)
    link(page, "New game").click()
    expect(page.locator("#seats b")).to_have_text(FOUR)
    expect(button(page, "Kings · Change")).to_be_visible()
    tap(page, "Start game")
    expect(page.get_by_text("Sam deals")).to_be_visible()
    assert taps() == 2


def test_back_from_an_old_game_returns_to_history_with_its_filter(phone, server, game):
    set_details(play_through(game), new_request_key(), "", "Jo brought cake", date(2019, 8, 14))
    history = f"{url('history', game.group)}?player={sheet_of(game).seat(1).player_id}"
    page = phone(history)
    link(page, "Lee won").click()
    expect(page.locator("#hero")).to_contain_text("14 August 2019")
    expect(page.get_by_text("Jo brought cake")).to_be_visible()
    for name in ("More", "Details", "Scores"):
        link(page, name).last.click()
    page.reload()
    link(page, "Back to History").click()
    expect(page).to_have_url(server.url + history)


def test_the_menu_has_six_entries(phone, game):
    entries = phone(url("game_more", game)).locator("main > a, main > button, .menu > li")
    expect(entries).to_contain_text(["Share", "Players", "Rules", "Details", "Finish or pause", "Export"])
    expect(entries).to_have_count(6)


def test_this_is_me_on_the_players_list(phone, game):
    page = phone(url("people", game))
    page.locator("summary", has_text="Jo").click()
    link(page, "This is me").click()
    expect(page.get_by_text("Scoring only for Jo")).to_be_visible()


def test_a_name_opens_that_players_card(phone, group):
    play_through(start(group, ["Dad", "Mo"]))
    game = play(start(group, ["Dad", "Mo"]), *[[0, 5], [5, 0]] * 5, [0, 5], [0, 5])
    page = phone(url("game", game))
    link(page, "Mo").first.click()
    expect(page.locator(".player-card")).to_contain_text("2nd 10 behind Dad")
    expect(page.get_by_text("Go out and catch Dad with 11 or more")).to_be_visible()
    assert sorted(page.get_by_role("row", name="Dad").get_by_role("cell").all_inner_texts()) == [
        "0",
        "0",
        "1",
    ]
    assert_well_made(page)
    page.go_back()
    expect_hand(page, 13)


def test_undo_says_where_the_score_went_and_leaves_redo_in_reach(phone, game):
    page = phone(url("game", correct_hand(play(game, [0, 44, 5, 6]), 1, [0, 74, 5, 6])))
    tap(page, "Undo")
    message = page.get_by_text("Undone. Hand 1: Sam 74 → 44").bounding_box()
    assert message["width"] > 250
    assert message["y"] + message["height"] <= button(page, "Redo").bounding_box()["y"]
    tap(page, "Redo")
    expect_total(page, "Sam", 74)


@pytest.mark.parametrize("text", [100, 200])
def test_a_long_name_leaves_the_totals_on_the_screen(phone, group, text):
    names = ["Wolfeschlegelsteinhausenbergerdorff", *FOUR[:2], "Hubert Blaine Wolfeschlegelsteinhaus"]
    finished, _ = play_through(start(group, names)), play_through(start(group, names), 9)
    page = phone("/")
    set_text_size(page, text)
    for path, selector in ((url("game", finished), ".podium .total"), (url("group", group), ".totals b")):
        page.goto(path)
        expect(page.locator(selector)).to_have_count(4)
        assert (page.locator(selector).evaluate_all(OFF_THE_SCREEN), overflow(page)[0]) == (0, 0)

"""Two and three phones at one table."""

import pytest
from playwright.sync_api import expect

from scorekeeper.actions.games import set_stopped
from scorekeeper.models import Role
from scorekeeper.queries import watch_key
from tests.browser.checks import covered_while_scrolling
from tests.browser.fixtures import DESKTOP
from tests.browser.playing import (
    button,
    choose_rules,
    enter,
    expect_all_sent,
    expect_hand,
    expect_total,
    save,
    score,
    tap,
    tiles,
    wait_until,
)
from tests.posting import stored_points
from tests.table import new_request_key, play, play_through, start, url


def test_a_saved_hand_reaches_a_scorer_a_watcher_and_the_table_display(phone, game):
    keeper, other, watcher = (
        phone(url("game", game)),
        phone(url("game", game)),
        phone(url("game", game, watching=True)),
    )
    television = phone(url("display", game, watching=True), viewport=DESKTOP)
    button(other, "Alex went out").focus()
    score(keeper, "Lee", 37, 5, 6)
    for page in (other, watcher, television):
        expect_hand(page, 2)
        expect(page.get_by_text("Sam deals 7 each and takes an extra card")).to_be_visible()
    for page in (other, watcher):
        expect(page.locator("#now[aria-live]")).to_contain_text("2s are wild Hand 2 of 13")
        expect(page.locator("#spoken[aria-live]")).to_have_text(
            "Totals after 1 hand: Lee has 0, Sam has 5, Jo has 6, Alex has 37. Lee is in the lead."
        )
    expect(television.locator("#announced")).to_contain_text("Alex 37. Lee leads.")
    expect(button(other, "Alex went out")).to_be_focused()
    expect(watcher.locator("form")).to_have_count(0)
    assert television.locator(".card").bounding_box()["height"] > DESKTOP["height"] * 0.4


def test_an_update_leaves_typing_and_focus_alone(phone, game):
    page = phone(url("game", play(game, [0, 4, 5, 6])))
    enter(page, "Alex", 14, 2)
    other = phone(url("sheet", game))
    other.get_by_role("link", name="Sam, hand 1: 4").click()
    tap(other, "9")
    save(other)
    expect_total(page, "Sam", 9)
    expect(page.locator("#tile-3")).to_be_focused()
    page.keyboard.type("6")
    assert tiles(page) == ["Alex: Out", "Sam: 14", "Jo: 26", "Lee: no score yet"]


@pytest.mark.parametrize(("choice", "result"), [("Keep 37", 37), ("Use 40", 40)])
def test_the_first_score_stands_and_the_second_phone_chooses(phone, game, choice, result):
    first, second = phone(url("game", game)), phone(url("game", game))
    enter(second, "Alex", 40, 5, 6)
    score(first, "Alex", 37, 5, 6)
    tap(second, "Save hand")
    expect(second.get_by_text("Another phone gave Sam 37. You entered Sam 40.")).to_be_visible()
    assert stored_points(game, 1) == [0, 37, 5, 6]
    tap(second, choice)
    expect_hand(second, 2)
    expect_all_sent(second)
    expect_total(first, "Sam", result)
    assert (stored_points(game, 1), stored_points(game, 2)) == ([0, result, 5, 6], [None] * 4)


def test_three_phones_enter_their_own_scores_and_one_fills_the_gap(phone, game):
    sam, jo, keeper = (phone(url(page, game)) for page in ("me", "me", "game"))
    tap(sam, "I am Sam", "Score Hand", "1", "4")
    tap(jo, "I am Jo", "Jo went out")
    assert (tiles(sam), tiles(jo)) == (["Sam: 14"], ["Jo: Out"])
    save(sam)
    save(jo)
    expect(keeper.locator("#standings li", has_text="still to score")).to_contain_text(["Alex", "Lee"])
    expect(keeper.get_by_text("still to score")).to_have_count(2)
    expect_hand(sam, 1)
    tap(keeper, "Score Hand", "7", "Next", "8")
    save(keeper)
    expect_hand(sam, 2)
    assert stored_points(game, 1) == [7, 14, 0, 8]


def test_a_rematch_carries_scoring_phones_but_not_watchers(phone, game):
    play_through(game)
    keeper, other, watcher = (
        phone(url("game", game)),
        phone(url("sheet", game)),
        phone(url("game", game, watching=True)),
    )
    tap(keeper, "Rematch")
    expect_hand(other, 1)
    game.refresh_from_db()
    copy = f"kings.game.{watch_key(game)}.{game.uid}"
    wait_until(watcher, f"JSON.parse(localStorage['{copy}']).revision === {game.revision}")
    assert other.url == keeper.url
    expect(watcher.get_by_role("heading", name="Lee wins")).to_be_visible()
    other.goto(url("game", game))
    expect(other.get_by_role("heading", name="Lee wins")).to_be_visible()


def test_a_new_game_for_the_same_table_carries_a_guest_and_the_display(phone, game):
    guest = phone(url("game", play_through(game), role=Role.PLAYER))
    television = phone(url("display", game), viewport=DESKTOP)
    host = phone(url("new_game", game.group))
    choose_rules(host, "Five Crowns")
    tap(host, "Start game")
    for page in (host, guest, television):
        expect(page.get_by_text("Hand 1 of 11")).to_be_visible()


def test_nothing_on_an_ending_shows_through_its_buttons(phone, game):
    page = phone(url("game", play_through(start(play_through(game).group))))
    expect(page.get_by_text("Tonight")).to_be_attached()
    assert covered_while_scrolling(page, "#actions") == []


def test_the_link_can_be_copied_on_plain_http(phone, game, server):
    page = phone(url("share", game))
    assert page.evaluate("navigator.clipboard") is None
    tap(page, "Copy")
    expect(page.get_by_text("Copied.")).to_be_visible()
    page.goto("/")
    page.get_by_text("Join them").click()
    page.get_by_label("Code").press("ControlOrMeta+v")
    expect(page.get_by_label("Code")).to_have_value(server.url + url("game", game, role=Role.PLAYER))


def test_the_groups_page_and_the_games_guide_follow_too(phone, game):
    group, guide = phone(url("group", game.group)), phone(url("game_guide", game))
    play(game, [0, 4, 5, 37])
    expect(group.locator(".playing")).to_contain_text("Lee 37")
    expect(guide.locator("#this-hand")).to_contain_text("2s are wild")
    play_through(game)
    expect(group.get_by_role("heading", name="Recent games")).to_be_visible()
    expect(group.get_by_text("Continue")).to_be_hidden()


@pytest.mark.parametrize("stopped", [True, False])
def test_a_phone_follows_most_of_its_table_to_a_game_that_is_no_rematch(phone, game, stopped):
    game = set_stopped(play_through(game, 3), new_request_key(), True) if stopped else play_through(game)
    page = phone(url("game", game))
    assert start(game.group, ["Alex", "Sam", "Jo"]).rematch_of is None
    expect_hand(page, 1)

"""Entering a hand on the pad."""

from dataclasses import replace

import pytest
from playwright.sync_api import expect

from scorekeeper.queries import sheet_of
from scorekeeper.rules.house_rules import PRESETS
from tests.browser.playing import (
    button,
    enter,
    expect_all_sent,
    expect_hand,
    save,
    score,
    tap,
    tiles,
)
from tests.posting import stored_points
from tests.table import play, play_through, start, url

EMPTY = [None] * 4


@pytest.fixture
def page(phone, game):
    return phone(url("game", game))


def message(page):
    return page.locator("#pad-message")


def test_the_pad_opens_with_no_round_trip_and_stays_in_seat_order(phone, game):
    page = phone(url("game", play(game, [90, 50, 20, 0])))
    page.context.set_offline(True)
    tap(page, "Score Hand", "Jo went out")
    assert tiles(page) == ["Alex: no score yet", "Sam: no score yet", "Jo: Out", "Lee: no score yet"]
    expect(button(page, "Numbers")).to_have_attribute("aria-pressed", "true")


def test_cards_add_up_can_be_taken_back_and_are_kept(phone, game):
    page = phone(url("game", play_through(game, 3)))
    tap(page, "Alex went out", "Cards", "Q", "9", "7", "Joker", "K", "Take back the last card", "Take back 9")
    expect(page.locator("#pad-parts")).to_have_text("10 + 7 + 20 = 37")
    tap(page, "Next", "4", "Next", "A", "A")
    save(page)
    scores = sheet_of(game).scores
    assert [(scores[4, seat].points, scores[4, seat].cards) for seat in (2, 3, 4)] == [
        (37, "Q 7 joker"),
        (20, "4"),
        (2, "A A"),
    ]
    page.reload()
    tap(page, "Sam went out")
    expect(button(page, "Cards")).to_have_attribute("aria-pressed", "true")


def test_the_pad_follows_house_rules(phone, group):
    page = phone(url("game", start(group, ["Alex", "Sam"], replace(PRESETS["Benny"], decks=2))))
    tap(page, "Alex went out", "Cards", "K", "A", "Joker", "Joker", "Joker")
    expect(page.locator("#pad-parts")).to_have_text("13 + 15 + 15 + 15 + 15 = 73")
    save(page)
    expect_hand(page, 2, of=14)


def test_a_blank_and_two_out_are_named_and_nothing_is_lost(page, game):
    enter(page, "Alex", 14, 26)
    tap(page, "Save hand")
    expect(message(page)).to_have_text("Lee still needs a score.")
    tap(page, "0", "Save hand")
    expect(message(page)).to_have_text("Alex and Lee cannot both go out.")
    assert (tiles(page), stored_points(game, 1)) == (["Alex: Out", "Sam: 14", "Jo: 26", "Lee: Out"], EMPTY)


def test_a_hand_is_typed_on_a_physical_keyboard(page, game):
    button(page, "Alex went out").press("Enter")
    for typed in ("3.5", "abc", "1000"):
        page.keyboard.type(typed + "\n")
        expect(message(page)).to_contain_text(f"Sam: {typed} is not a score")
    page.keyboard.type("10+79")
    page.keyboard.press("Backspace")
    page.keyboard.type("\n8\n")
    tap(page, "Cards")
    page.keyboard.type("q10*\n")
    expect_all_sent(page)
    assert stored_points(game, 1) == [0, 17, 8, 40]
    expect(button(page, "Alex went out")).to_be_focused()


@pytest.mark.parametrize(
    ("keys", "question", "points"),
    [
        (["1", "3", "1"], "Lee has 131, but the most this hand allows is 130.", 131),
        (["1"], "Lee has 1, but no cards add up to that in this hand.", 1),
        (["Cards", "Joker", "Joker", "Joker"], "Lee has 3 jokers, but only 2 are in play.", 60),
        (["1", "3", "0"], "Lee and Sam have 220 between them, but the cards allow 200 at most.", 130),
    ],
)
def test_an_impossible_score_gets_one_question_that_names_the_player(page, game, keys, question, points):
    enter(page, "Alex", 90, 5)
    tap(page, "Next", *keys, "Save hand")
    expect(page.get_by_role("alertdialog")).to_have_accessible_name(question)
    tap(page, "Change it", "Save hand")
    assert stored_points(game, 1) == EMPTY
    tap(page, "Yes, save it")
    expect_all_sent(page)
    assert stored_points(game, 1) == [0, 90, 5, points]


def test_a_hand_with_nobody_out_is_saved(page, game):
    tap(page, "Score Hand")
    enter(page, "Nobody", 3, 4, 5, 6)
    expect(page.get_by_role("heading", name="Hand 1 · nobody out")).to_be_visible()
    save(page)
    assert stored_points(game, 1) == [3, 4, 5, 6]


def test_a_half_entered_hand_survives_reload_rotation_and_back(page, game):
    enter(page, "Alex", 14, 2)
    page.reload()
    page.set_viewport_size({"width": 568, "height": 320})
    tap(page, "6")
    page.go_back()
    expect_hand(page, 1)
    tap(page, "Score Hand")
    assert tiles(page) == ["Alex: Out", "Sam: 14", "Jo: 26", "Lee: no score yet"]
    tap(page, "Who’s out?", "Lee went out", "9")
    save(page)
    assert stored_points(game, 1) == [9, 14, 26, 0]
    page.reload()
    expect_hand(page, 2)


def test_backing_out_of_a_correction_cancels_it(phone, game):
    page = phone(url("sheet", play(game, [0, 4, 5, 6])))
    for _ in range(2):
        page.get_by_role("link", name="Sam, hand 1: 4").click()
        assert tiles(page)[1] == "Sam: 4"
        tap(page, "9", "Back")


def test_saving_twice_on_a_slow_link_is_one_request(page, game):
    held = []
    page.route("**/commands/", lambda route: held.append(route))
    enter(page, "Alex", 4, 5, 6)
    button(page, "Save hand").dblclick()
    expect(page.get_by_text("1 hand is waiting to be saved")).to_be_visible()
    expect_hand(page, 2)
    [route] = held
    route.continue_()
    expect_all_sent(page)
    assert (stored_points(game, 1), stored_points(game, 2), game.changes.count()) == ([0, 4, 5, 6], EMPTY, 1)


def test_the_sum_stays_put_while_a_score_is_entered(page):
    tap(page, "Alex went out", "Cards")
    places = []
    for key in ("7", "9", "K", "Next"):
        tap(page, key)
        places.append(page.locator("#pad-sum u").bounding_box())
    assert places == [places[0]] * 4


def test_the_next_hand_shows_before_the_server_has_answered(page):
    page.route("**/commands/", lambda route: None)
    enter(page, "Alex", 4, 5, 6)
    shown = button(page, "Save hand").evaluate("(save) => (save.click(), document.body.innerText)")
    assert ("Hand 2 of 13" in shown, "waiting" in shown) == (True, False)


def test_a_hand_is_saved_even_if_the_later_screens_never_come(phone, game):
    page = phone()
    page.route("**/bundles/app-later.*", lambda route: None)
    page.goto(url("game", game), wait_until="domcontentloaded")
    score(page, "Alex", 4, 5, 6)
    assert stored_points(game, 1) == [0, 4, 5, 6]


def test_the_closed_pad_and_the_covered_rows_take_no_focus(page):
    def tab_stops_in(selector):
        stops = 0
        for _ in range(30):
            page.keyboard.press("Tab")
            stops += page.evaluate("(selector) => !!document.activeElement.closest(selector)", selector)
        return stops

    tap(page, "Alex went out")
    assert page.locator("#pad").bounding_box() == {"x": 0, "y": 0, **page.viewport_size}
    assert tab_stops_in("#standings") == 0
    tap(page, "Back")
    expect(button(page, "Save hand")).to_have_count(0)
    assert tab_stops_in("#pad") == 0
    assert tab_stops_in("#standings") > 0


def test_a_half_made_correction_survives_a_reload(phone, game):
    page = phone(url("sheet", play(game, [0, 4, 5, 6])))
    page.get_by_role("link", name="Sam, hand 1: 4").click()
    tap(page, "9")
    page.reload()
    save(page)
    expect(page.locator("#sheet tfoot td")).to_have_text(["0", "9", "5", "6"])

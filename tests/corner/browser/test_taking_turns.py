from dataclasses import replace

import pytest
from playwright.sync_api import expect

from tests.corner.matches import HAND, RIVAL, crowded, stacked, stored


def own_turns_ended():
    game = stored().game
    return sum(
        not action and not table.turn for action, table in zip(game.actions, game.tables, strict=False)
    )


def test_the_computer_plays_card_by_card_and_the_log_keeps_it(sit):
    seat = sit()
    seat.expect_turn()
    seat.stop_the_clock()
    seat.button("Draw & end turn").tap()
    expect(seat.message).to_have_text("You drew 2 of clubs.")
    seat.page.clock.run_for(350)
    expect(seat.message).to_have_text("Mabel moved the north pile east.")
    seat.expect_pile("NE", "")
    seat.button("Skip").tap()
    expect(seat.message).to_contain_text(
        "Your turn. You drew 2 of clubs. Mabel moved the north pile east, played"
    )
    seat.expect_pile("NE", "KC QH")
    seat.button("Log").tap()
    expect(seat.page.locator("#log li").first).to_contain_text("Mabel moved the north pile east, played")


def test_tapping_away_at_the_stock_and_the_table_ends_one_turn(sit):
    seat = sit(stacked(level="easy"))
    seat.expect_turn()
    seat.stop_the_clock()
    for _ in range(3):
        seat.page.locator("#stock").tap(force=True)
    expect(seat.button("Skip")).to_be_visible()
    seat.page.locator("#stock").tap(force=True)
    seat.tap("KH>SW")
    seat.page.clock.fast_forward(60_000)  # as when the tab is hidden: timers fire late
    seat.page.clock.run_for(30_000)
    seat.expect_turn()
    assert "KH>SW" not in seat.saved_actions()
    assert (own_turns_ended(), seat.page.locator("#hand button").count()) == (1, 8)


@pytest.mark.parametrize(("key", "focus"), [("Space", "#felt"), ("Enter", "#end-turn")])
def test_holding_a_key_ends_one_turn(sit, key, focus):
    seat = sit()
    seat.expect_turn()
    seat.stop_the_clock()
    seat.page.locator(focus).focus()
    seat.page.keyboard.down(key)
    expect(seat.button("Skip")).to_be_visible()
    seat.page.clock.run_for(30_000)
    seat.expect_turn()
    seat.page.keyboard.down(key)
    seat.page.keyboard.up(key)
    seat.saved_actions()
    assert own_turns_ended() == 1


def test_space_on_a_focused_button_does_only_that(sit):
    seat = sit()
    seat.button("Hint").press("Space")
    expect(seat.message).to_contain_text("Move the north pile")
    seat.place("8S").press("Space")
    expect(seat.place("8S")).to_have_attribute("aria-pressed", "true")
    assert seat.saved_actions() == []


def test_dealing_during_a_computer_turn_leaves_no_timer_behind(sit):
    seat = sit()
    seat.expect_turn()
    seat.stop_the_clock()
    seat.button("Draw & end turn").tap()
    expect(seat.button("Skip")).to_be_visible()
    seat.button("Menu").tap()
    seat.button("New game").press("Enter")
    seat.button("End it and start again").press("Enter")
    seat.expect_turn()
    dealt = seat.page.locator("#felt").inner_html()
    seat.page.clock.run_for(30_000)
    assert seat.page.locator("#felt").inner_html() == dealt
    assert seat.saved_actions() == []


def test_the_menu_leads_back_to_a_result_that_has_not_been_seen(sit):
    seat = sit(stacked("AS AC AH 4D 4H 6D 6H", HAND))
    seat.expect_turn()
    seat.stop_the_clock()
    seat.button("Draw & end turn").tap()
    expect(seat.button("Skip")).to_be_visible()
    seat.button("Menu").tap()
    seat.button("Resume").press("Enter")
    expect(seat.page.get_by_role("heading", name="Mabel wins the hand")).to_be_visible()


def test_a_log_left_open_does_not_cover_the_next_deal(sit):
    seat = sit()
    for name in ("Log", "Menu", "New game", "End it and start again"):
        seat.button(name).tap()
    seat.expect_turn()
    expect(seat.button("Log")).to_have_attribute("aria-expanded", "false")


def test_draw_first_has_drawn_already_and_ends_the_turn_by_a_button(sit):
    seat = sit(stacked(HAND, RIVAL, draw_first=True))
    expect(seat.message).to_contain_text("You drew 2 of clubs. Tap or drag a glowing card.")
    expect(seat.button("Undo")).to_be_disabled()
    seat.button("End turn").tap()
    seat.button("Skip").tap()
    expect(seat.page.locator("#hand button")).to_have_count(9)


def test_a_whole_game_against_three_by_keyboard_alone(phone, sit):
    page = phone("/corner/", has_touch=False)
    for key in ("Tab", "Tab", "Tab", "ArrowLeft", "Tab", "Tab", "Tab", "Tab", "Enter"):
        page.keyboard.press(key)
    expect(page.get_by_role("listitem").filter(has_text="Rosa")).to_be_visible()
    while not stored().game.table.over:
        page.keyboard.press("Space")
        expect(page.get_by_role("button", name="Skip")).to_be_visible()
        page.keyboard.press("Escape")
    expect(page.get_by_role("heading", name="wins the hand")).to_be_focused()


@pytest.mark.parametrize(
    ("match", "words"),
    [(stacked(draw_first=True), "You have already drawn."), (crowded(), "The stock is empty.")],
)
def test_the_stock_ends_a_turn_only_when_that_draws_a_card(sit, match, words):
    seat = sit(match)
    seat.page.locator("#stock").tap()
    expect(seat.message).to_contain_text(words)
    assert seat.saved_actions() == match.to_dict()["actions"]


def test_a_blocked_hands_log_has_the_last_pass(sit):
    match = crowded()
    seat = sit(replace(match, game=match.game.act(None).act(None)))
    seat.button("Log").tap()
    assert seat.page.locator("#log li").all_text_contents()[:2] == ["Mabel passed.", "You passed."]

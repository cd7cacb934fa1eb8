from dataclasses import replace

import pytest
from playwright.sync_api import expect

from tests.corner.matches import HAND, RIVAL, crowded_match, stacked_match, stored_match


def own_turns_ended():
    game = stored_match().game
    return sum(
        not action and not table.turn for action, table in zip(game.actions, game.tables, strict=False)
    )


def test_the_computer_plays_card_by_card_and_the_log_keeps_it(open_table):
    table = open_table()
    table.expect_turn()
    table.stop_the_clock()
    table.button("Draw & end turn").tap()
    expect(table.message).to_have_text("You drew 2 of clubs.")
    table.page.clock.run_for(350)
    expect(table.message).to_have_text("Mabel moved the north pile east.")
    table.expect_pile("NE", "")
    table.button("Skip").tap()
    expect(table.message).to_contain_text(
        "Your turn. You drew 2 of clubs. Mabel moved the north pile east. Mabel played"
    )
    table.expect_pile("NE", "KC QH")
    table.button("Turns").tap()
    expect(table.page.locator("#log li").first).to_contain_text(
        "Mabel moved the north pile east. Mabel played"
    )


def test_tapping_away_at_the_stock_and_the_table_ends_one_turn(open_table):
    table = open_table(stacked_match(level="easy"))
    table.expect_turn()
    table.stop_the_clock()
    for _ in range(3):
        table.page.locator("#stock").tap(force=True)
    expect(table.button("Skip")).to_be_visible()
    table.page.locator("#stock").tap(force=True)
    table.tap("KH>SW")
    table.page.clock.fast_forward(60_000)  # as when the tab is hidden: timers fire late
    table.page.clock.run_for(30_000)
    table.expect_turn()
    assert "KH>SW" not in table.saved_actions()
    assert (own_turns_ended(), table.page.locator("#hand button").count()) == (1, 8)


@pytest.mark.parametrize(("key", "focus"), [("Space", "#felt"), ("Enter", "#end-turn")])
def test_holding_a_key_ends_one_turn(open_table, key, focus):
    table = open_table()
    table.expect_turn()
    table.stop_the_clock()
    table.page.locator(focus).focus()
    table.page.keyboard.down(key)
    expect(table.button("Skip")).to_be_visible()
    table.page.clock.run_for(30_000)
    table.expect_turn()
    table.page.keyboard.down(key)
    table.page.keyboard.up(key)
    table.saved_actions()
    assert own_turns_ended() == 1


def test_space_on_a_focused_button_does_only_that(open_table):
    table = open_table()
    table.button("Hint").press("Space")
    expect(table.message).to_contain_text("Move the north pile")
    table.place("8S").press("Space")
    expect(table.place("8S")).to_have_attribute("aria-pressed", "true")
    assert table.saved_actions() == []


def test_dealing_during_a_computer_turn_leaves_no_timer_behind(open_table):
    table = open_table()
    table.expect_turn()
    table.stop_the_clock()
    table.page.keyboard.press("Space")
    expect(table.button("Skip")).to_be_visible()
    table.button("Menu").tap()
    table.button("New game").press("Enter")
    table.button("End it and start again").press("Enter")
    table.expect_turn()
    dealt = table.page.locator("#felt").inner_html()
    table.page.clock.run_for(30_000)
    assert table.page.locator("#felt").inner_html() == dealt
    assert table.saved_actions() == []


def test_the_menu_leads_back_to_a_result_that_has_not_been_seen(open_table):
    table = open_table(stacked_match("AS AC AH 4D 4H 6D 6H", HAND))
    table.expect_turn()
    table.stop_the_clock()
    table.button("Draw & end turn").tap()
    expect(table.button("Skip")).to_be_visible()
    table.button("Menu").tap()
    table.button("Resume").press("Enter")
    expect(table.page.get_by_role("heading", name="Mabel wins the hand")).to_be_visible()


def test_a_log_left_open_does_not_cover_the_next_deal(open_table):
    table = open_table()
    for name in ("Turns", "Menu", "New game", "End it and start again"):
        table.button(name).tap()
    table.expect_turn()
    expect(table.button("Turns")).to_have_attribute("aria-expanded", "false")


def test_draw_first_has_drawn_already_and_ends_the_turn_by_a_button(open_table):
    table = open_table(stacked_match(HAND, RIVAL, draw_first=True))
    expect(table.message).to_contain_text("You drew 2 of clubs. Tap or drag a glowing card.")
    expect(table.button("Undo")).to_be_disabled()
    table.stop_the_clock()
    table.button("End turn").tap()
    table.button("Skip").tap()
    expect(table.page.locator("#hand button")).to_have_count(9)


def test_a_whole_game_against_three_by_keyboard_alone(phone, open_table):
    page = phone("/corner/", has_touch=False)
    for key in ("Tab", "Tab", "Tab", "ArrowLeft", "Tab", "Tab", "Tab", "Tab", "Enter"):
        page.keyboard.press(key)
    expect(page.get_by_role("listitem").filter(has_text="Rosa")).to_be_visible()
    while not stored_match().game.table.over:
        page.keyboard.press("Space")
        expect(page.get_by_role("button", name="Skip")).to_be_visible()
        page.keyboard.press("Escape")
    expect(page.get_by_role("heading", name="wins the hand")).to_be_focused()


@pytest.mark.parametrize(
    ("match", "words"),
    [(stacked_match(draw_first=True), "You have already drawn."), (crowded_match(), "The deck is empty.")],
)
def test_the_stock_ends_a_turn_only_when_that_draws_a_card(open_table, match, words):
    table = open_table(match)
    table.page.locator("#stock").tap()
    expect(table.message).to_contain_text(words)
    assert table.saved_actions() == match.to_dict()["actions"]


def test_a_blocked_hands_log_has_the_last_pass(open_table):
    match = crowded_match()
    table = open_table(replace(match, game=match.game.act(None).act(None)))
    table.button("Turns").tap()
    assert table.page.locator("#log li").all_text_contents()[:2] == ["Mabel passed.", "You passed."]


@pytest.mark.parametrize("selector", ["#end-turn", "#stock"])
def test_a_double_tap_ends_one_turn_even_if_the_next_has_begun(open_table, selector):
    table = open_table(stacked_match(HAND, "AS AC AH 4D 4H 6D 6H", sides="9H 9D 5D 5H", stock="JD JH"))
    table.expect_turn()
    table.stop_the_clock()
    table.page.locator(selector).tap()
    expect(table.button("Skip")).to_be_visible()
    table.page.keyboard.press("Escape")
    table.expect_turn()
    table.page.locator(selector).tap(force=True)
    table.saved_actions()
    assert own_turns_ended() == 1


def test_a_double_click_on_skip_asks_for_no_hint(open_table):
    table = open_table()
    table.stop_the_clock()
    table.button("Draw & end turn").tap()
    skip = table.button("Skip")
    skip.dblclick(position={"x": skip.bounding_box()["width"] * 0.75, "y": 20})
    expect(table.message).to_contain_text("Your turn. You drew")


def test_an_opening_hand_with_no_play_is_told_to_draw(open_table):
    table = open_table(stacked_match("AS AC AH 4D 4H 6D 6H", HAND, sides="9H 9D 5D 5H"))
    expect(table.message).to_have_text("Your turn. Nothing can move. Draw and end your turn.")

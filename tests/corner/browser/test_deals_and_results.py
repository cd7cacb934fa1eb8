import pytest
from playwright.sync_api import expect

from kingscorner.rules import Options
from tests.browser.checks import assert_well_made
from tests.corner.matches import HAND, RIVAL, WINNING_MOVES, stacked_match, stored_match

WON = " ".join(WINNING_MOVES)


def test_choices_are_dealt_and_remembered(phone):
    page, choices = phone("/corner/"), ("Two", "Expert", "To 50", "Draw first")
    for name in choices:
        page.get_by_role("radio", name=name).check()
    page.reload()
    page.get_by_role("button", name="Deal").tap()
    expect(page.get_by_role("button", name="End turn", exact=True)).to_be_enabled()
    assert (stored_match().level, stored_match().game.options) == ("expert", Options(3, 50, draw_first=True))


def test_the_menu_explains_the_chosen_level_and_a_points_game(phone):
    page = phone("/corner/")
    lines = page.locator("#choices .hint:visible")
    expect(lines).to_have_text(["Plays every card that it can."])
    for name in ("Easy", "To 50"):
        page.get_by_role("radio", name=name).check()
    expect(lines).to_contain_text(["Plays at random", "Cards left in your hand cost points."])


def test_a_double_tap_on_deal_does_not_end_the_first_turn(open_table):
    table = open_table(stacked_match(HAND, RIVAL, actions=WON))
    table.stop_the_clock()
    table.button("Deal").press("Enter")
    table.button("Draw & end turn").tap(force=True)
    assert table.saved_actions() == []


def test_a_double_tap_on_deal_is_ignored_however_soon_after_the_result_it_comes(open_table):
    table = open_table(stacked_match(HAND, RIVAL, actions=WON))
    table.stop_the_clock()
    table.page.reload()
    expect(table.button("Deal")).to_be_visible()
    table.page.clock.run_for(400)
    table.button("Deal").press("Enter")
    expect(table.button("Draw & end turn")).to_be_visible()
    table.page.clock.run_for(100)
    table.button("Draw & end turn").tap(force=True)
    assert table.saved_actions() == []


def test_a_points_game_shows_the_score_and_deals_on(open_table):
    table = open_table(stacked_match(HAND, RIVAL, actions=WON, target=50, scored=((2, 0), (3, 4))))
    row = table.page.get_by_role("row", name="Mabel")
    expect(row.get_by_role("cell")).to_have_text(["16", "20"])
    expect(row.get_by_role("img")).to_have_count(7)
    table.stop_the_clock()
    table.button("Deal").press("Enter")
    expect(table.page.locator("#seats .playing")).to_contain_text("Mabel")
    table.button("Skip").press("Enter")
    expect(table.page.locator("#standing")).to_have_text("5 pts")
    expect(table.page.locator("#log .game-title")).to_have_text("Hand 4 · to 50 · Smart")
    expect(table.page.locator("#seats")).to_contain_text("20 pts")


@pytest.mark.parametrize("actions", [WON, "8S>N"], ids=["between hands", "in a hand"])
def test_the_menu_asks_before_it_ends_a_game(open_table, actions):
    match = stacked_match(HAND, RIVAL, actions=actions, target=50)
    table = open_table(match)
    table.button("Menu").tap()
    expect(table.button("Deal")).to_be_hidden()
    table.button("New game").tap()
    expect(table.page.get_by_role("heading", name="End the game in play?")).to_be_focused()
    assert_well_made(table.page)
    for name in ("Keep playing", "Menu", "Play"):
        table.button(name).tap()
    expect(table.button("Keep playing")).to_be_visible()
    assert stored_match() == match
    table.button("End it and start again").tap()
    table.expect_turn()
    assert stored_match().day


def test_another_game_is_the_same_game_whatever_the_menu_shows(open_table):
    table = open_table(stacked_match(HAND, RIVAL, actions=" ".join(WINNING_MOVES[:-1]), level="sharp"))
    table.button("Menu").tap()
    table.page.get_by_role("radio", name="Three").check()
    table.button("Resume").tap()
    table.tap(WINNING_MOVES[-1])
    table.button("Deal").tap()
    table.expect_turn()
    assert (stored_match().level, stored_match().game.options, stored_match().game.actions) == (
        "sharp",
        Options(2),
        (),
    )


def test_a_finished_game_that_has_been_seen_is_not_shown_on_the_next_visit(open_table):
    table = open_table(stacked_match(HAND, RIVAL, actions=WON))
    expect(table.page.get_by_role("heading", name="You win the hand")).to_be_visible()
    table.page.goto("/corner/rules/")
    table.page.get_by_role("link", name="Play Kings Corner").tap()
    expect(table.page.get_by_role("radio", name="Three")).to_be_visible()


def test_four_colour_suits_are_chosen_in_the_menu_and_are_not_one_of_its_own_choices(phone):
    page = phone("/corner/")
    suits = page.get_by_role("checkbox", name="Four-colour suits")
    suits.check()
    page.reload()
    expect(suits).to_be_checked()
    stored = page.evaluate("JSON.parse(localStorage.getItem('kings.corner.choices')).choices")
    assert set(stored) == {"opponents", "level", "target", "draw", "pace", "sound"}

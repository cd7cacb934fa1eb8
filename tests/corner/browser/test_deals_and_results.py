import pytest
from playwright.sync_api import expect

from kingscorner.rules import Options
from tests.browser.checks import assert_well_made
from tests.corner.matches import HAND, RIVAL, WINNING_MOVES, stacked, stored

WON = " ".join(WINNING_MOVES)


def test_choices_are_dealt_and_remembered(phone):
    page, choices = phone("/corner/"), ("Two", "Expert", "To 50", "Draw first")
    for name in choices:
        page.get_by_role("radio", name=name).check()
    page.reload()
    page.get_by_role("button", name="Deal").tap()
    expect(page.get_by_role("button", name="End turn", exact=True)).to_be_enabled()
    assert (stored().level, stored().game.options) == ("expert", Options(3, 50, draw_first=True))


def test_a_double_tap_on_deal_does_not_end_the_first_turn(sit):
    seat = sit(stacked(HAND, RIVAL, actions=WON))
    seat.stop_the_clock()
    seat.button("Deal").press("Enter")
    seat.button("Draw & end turn").tap(force=True)
    assert seat.saved_actions() == []


def test_a_points_game_shows_the_score_and_deals_on(sit):
    seat = sit(stacked(HAND, RIVAL, actions=WON, target=50, scored=((2, 0), (3, 4))))
    row = seat.page.get_by_role("row", name="Mabel")
    expect(row.get_by_role("cell")).to_have_text(["16", "20"])
    expect(row.get_by_role("img")).to_have_count(7)
    seat.stop_the_clock()
    seat.button("Deal").press("Enter")
    expect(seat.page.locator("#seats .playing")).to_contain_text("Mabel")
    seat.button("Skip").press("Enter")
    expect(seat.page.locator("#standing")).to_have_text("5 pts")
    expect(seat.page.locator("#log .game-title")).to_have_text("Hand 4 · to 50 · Smart")
    expect(seat.page.locator("#seats")).to_contain_text("20 pts")


@pytest.mark.parametrize("actions", [WON, "8S>N"], ids=["between hands", "in a hand"])
def test_the_menu_asks_before_it_ends_a_game(sit, actions):
    match = stacked(HAND, RIVAL, actions=actions, target=50)
    seat = sit(match)
    seat.button("Menu").tap()
    expect(seat.button("Deal")).to_be_hidden()
    seat.button("New game").tap()
    expect(seat.page.get_by_role("heading", name="End the game in play?")).to_be_focused()
    assert_well_made(seat.page)
    for name in ("Keep playing", "Menu", "Play"):
        seat.button(name).tap()
    expect(seat.button("Keep playing")).to_be_visible()
    assert stored() == match
    seat.button("End it and start again").tap()
    seat.expect_turn()
    assert stored().day


def test_another_game_is_the_same_game_whatever_the_menu_shows(sit):
    seat = sit(stacked(HAND, RIVAL, actions=" ".join(WINNING_MOVES[:-1]), level="sharp"))
    seat.button("Menu").tap()
    seat.page.get_by_role("radio", name="Three").check()
    seat.button("Resume").tap()
    seat.tap(WINNING_MOVES[-1])
    seat.button("Deal").tap()
    seat.expect_turn()
    assert (stored().level, stored().game.options, stored().game.actions) == ("sharp", Options(2), ())


def test_a_finished_game_that_has_been_seen_does_not_greet_the_next_visit(sit):
    seat = sit(stacked(HAND, RIVAL, actions=WON))
    expect(seat.page.get_by_role("heading", name="You win the hand")).to_be_visible()
    seat.page.goto("/corner/rules/")
    seat.page.get_by_role("link", name="Play Kings Corner").tap()
    expect(seat.page.get_by_role("radio", name="Three")).to_be_visible()

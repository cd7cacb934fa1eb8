from playwright.sync_api import expect

from kingscorner.rules import Options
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
    seat.page.clock.install(time=0)
    seat.page.clock.pause_at(60)
    seat.button("Deal").tap()
    seat.button("Draw & end turn").tap(force=True)
    assert seat.saved_actions() == []


def test_a_points_game_shows_the_score_and_deals_on(sit):
    seat = sit(stacked(HAND, RIVAL, actions=WON, target=50, scored=((2, 0), (3, 4))))
    row = seat.page.get_by_role("row", name="Smart")
    expect(row.get_by_role("cell")).to_have_text(["16", "20"])
    expect(row.get_by_role("img")).to_have_count(7)
    seat.button("Deal").tap()
    expect(seat.page.locator("#turn")).to_have_text("Smart’s turn")
    seat.button("Skip").tap()
    expect(seat.page.locator("#standing")).to_have_text("Hand 4 · You: 5 of 50")
    expect(seat.page.locator("#seats")).to_contain_text("20 points")


def test_a_win_is_counted_once_under_its_level_until_reset(sit):
    seat = sit(stacked(HAND, RIVAL, actions=WON, level="expert", target=25, scored=((0, 5), (0, 5))))
    seat.page.reload()
    expect(seat.page.get_by_role("heading", name="You win the game")).to_be_visible()
    seat.button("Menu").tap()
    expect(seat.page.get_by_role("row", name="Expert").get_by_role("cell")).to_have_text(["1 of 1", "1 of 1"])
    expect(seat.page.get_by_role("row", name="Easy").get_by_role("cell")).to_have_text(["–", "–"])
    seat.page.once("dialog", lambda question: question.accept())
    seat.button("Reset record").tap()
    seat.page.reload()
    seat.button("Menu").tap()
    expect(seat.page.get_by_text("Finish a hand")).to_be_visible()

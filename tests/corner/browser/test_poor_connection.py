import pytest
from playwright.sync_api import expect

from kingscorner.models import SavedGame
from tests.corner.matches import WINNING_MOVES

PLAY = "**/corner/play/"


def test_moves_show_at_once_and_queue_while_the_server_is_out_of_reach(sit):
    seat = sit()
    seat.page.context.set_offline(True)
    for move in WINNING_MOVES[:5]:
        seat.tap(move)
    seat.button("Undo").tap()
    seat.expect_pile("E", "10C 9H 8S")
    seat.button("Hint").tap()
    expect(seat.trouble).to_contain_text("No connection")
    expect(seat.message).to_contain_text("The hint will come by itself")
    seat.page.context.set_offline(False)
    assert seat.saved_actions() == WINNING_MOVES[:4]
    expect(seat.trouble).to_be_empty()
    expect(seat.message).to_contain_text("You can go out!")


def test_a_turn_ended_with_no_connection_says_so_and_goes_on_by_itself(sit):
    seat = sit()
    seat.page.route(PLAY, lambda route: route.abort())
    seat.button("Draw & end turn").tap()
    for _ in range(2):
        expect(seat.message).to_have_text("No connection. The game will go on by itself when it’s back.")
        seat.page.reload()
    seat.page.unroute(PLAY)
    expect(seat.message).to_contain_text("Your turn. You drew 2 of clubs.")


def test_a_draw_whose_answer_is_lost_happens_once(sit, server):
    seat = sit()

    def lose_the_answer(route):
        route.fetch(url=f"http://127.0.0.1:{server.port}/corner/play/", headers=headers(route))
        route.abort()

    def headers(route):
        return route.request.all_headers() | {"origin": f"http://127.0.0.1:{server.port}"}

    seat.page.route(PLAY, lose_the_answer, times=1)
    seat.button("Draw & end turn").tap()
    expect(seat.trouble).to_contain_text("No connection")
    expect(seat.message).to_contain_text("You drew")
    assert seat.saved_actions().count("end") == 2


def test_a_reload_resumes_the_game_with_its_unsent_moves(sit):
    seat = sit()
    seat.tap("KH>NE")
    seat.saved_actions()
    seat.page.route(PLAY, lambda route: route.abort())
    seat.tap("QS>NE")
    seat.page.reload()
    seat.expect_pile("NE", "KH QS")
    seat.page.unroute(PLAY)
    assert seat.saved_actions() == ["KH>NE", "QS>NE"]


@pytest.mark.parametrize("status", [429, 503])
def test_a_busy_server_is_quoted_and_tried_again(sit, status):
    seat = sit()
    busy = {"status": status, "body": "Wait a moment.", "headers": {"Retry-After": "1"}}
    seat.page.route(PLAY, lambda route: route.fulfill(**busy), times=1)
    seat.tap("8S>N")
    expect(seat.trouble).to_contain_text("Wait a moment.")
    assert seat.saved_actions() == ["8S>N"]


def test_a_lost_csrf_cookie_is_renewed(sit):
    seat = sit()
    seat.page.context.clear_cookies(name="csrftoken")
    seat.tap("8S>N")
    assert seat.saved_actions() == ["8S>N"]


def test_a_refused_deal_says_why_and_the_game_in_play_goes_on(sit):
    seat = sit()
    limited = {"status": 429, "body": "Too many games.", "headers": {"Retry-After": "3600"}}
    seat.page.route("**/corner/deal/", lambda route: route.fulfill(**limited))
    seat.button("Menu").tap()
    seat.button("New game").tap()
    seat.button("End it and start again").tap()
    expect(seat.trouble).to_have_text("Too many games.")
    seat.button("Resume").tap()
    seat.tap("8S>N")
    assert seat.saved_actions() == ["8S>N"]


def test_a_stale_tab_is_shown_the_true_table(sit):
    seat = sit()
    other_tab = seat.page.context.new_page()
    other_tab.goto("/corner/")
    for name in ("4C", "S"):
        other_tab.locator(f'[data-place="{name}"]').tap()
    seat.saved_actions()
    seat.tap("8S>N")
    expect(seat.trouble).to_contain_text("moved on")
    seat.expect_pile("N", "9H")
    seat.expect_pile("S", "5D 4C")


def test_a_game_that_was_cleared_away_leads_back_to_the_deal(sit):
    seat = sit()
    SavedGame.objects.all().delete()
    seat.tap("8S>N")
    expect(seat.trouble).to_contain_text("no longer saved")
    seat.button("Deal").tap()
    seat.expect_turn()

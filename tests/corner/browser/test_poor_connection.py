import json

import pytest
from playwright.sync_api import expect

from kingscorner.models import SavedGame
from scorekeeper.release import release_hash
from tests.corner.matches import TOKEN, WINNING_MOVES, stacked_match, stored_match

PLAY = "**/corner/play/"


def refusal(status, reason, retry_after):
    headers = {"Retry-After": retry_after, "Kings-Release": release_hash()}
    return {"status": status, "json": {"reason": reason}, "headers": headers}


def test_moves_show_at_once_and_queue_while_the_server_is_out_of_reach(open_table):
    table = open_table()
    table.page.context.set_offline(True)
    for move in WINNING_MOVES[:5]:
        table.tap(move)
    table.button("Undo").tap()
    table.expect_pile("E", "10C 9H 8S")
    table.button("Hint").tap()
    expect(table.notice).to_contain_text("No connection")
    expect(table.message).to_contain_text("The hint will come by itself")
    table.page.context.set_offline(False)
    assert table.saved_actions() == WINNING_MOVES[:4]
    expect(table.notice).to_be_empty()
    expect(table.message).to_contain_text("You can play all your cards!")


def test_a_turn_ended_with_no_connection_says_so_and_goes_on_by_itself(open_table):
    table = open_table()
    table.page.route(PLAY, lambda route: route.abort())
    table.button("Draw & end turn").tap()
    for _ in range(2):
        expect(table.message).to_have_text("No connection. The game will go on by itself when it’s back.")
        table.page.reload()
    table.page.unroute(PLAY)
    expect(table.message).to_contain_text("Your turn. You drew 2 of clubs.")


def test_a_draw_whose_answer_is_lost_happens_once(open_table, server):
    table = open_table()

    def lose_the_answer(route):
        route.fetch(url=f"http://127.0.0.1:{server.port}/corner/play/", headers=headers(route))
        route.abort()

    def headers(route):
        return route.request.all_headers() | {"origin": f"http://127.0.0.1:{server.port}"}

    table.page.route(PLAY, lose_the_answer, times=1)
    table.button("Draw & end turn").tap()
    expect(table.notice).to_contain_text("No connection")
    expect(table.message).to_contain_text("You drew")
    assert table.saved_actions().count("end") == 2


def test_a_reload_resumes_the_game_with_its_unsent_moves(open_table):
    table = open_table()
    table.tap("KH>NE")
    table.saved_actions()
    table.page.route(PLAY, lambda route: route.abort())
    table.tap("QS>NE")
    table.page.reload()
    table.expect_pile("NE", "KH QS")
    table.page.unroute(PLAY)
    assert table.saved_actions() == ["KH>NE", "QS>NE"]


@pytest.mark.parametrize("status", [429, 503])
def test_a_busy_server_is_quoted_and_tried_again(open_table, status):
    table = open_table()
    busy = refusal(status, "Wait a moment.", retry_after="1")
    table.page.route(PLAY, lambda route: route.fulfill(**busy), times=1)
    table.tap("8S>N")
    expect(table.notice).to_contain_text("Wait a moment.")
    assert table.saved_actions() == ["8S>N"]


def test_a_lost_csrf_cookie_is_renewed(open_table):
    table = open_table()
    table.page.context.clear_cookies(name="csrftoken")
    table.tap("8S>N")
    assert table.saved_actions() == ["8S>N"]


def test_a_refused_deal_says_why_and_the_game_in_play_goes_on(open_table):
    table = open_table()
    limited = refusal(429, "Too many games.", retry_after="3600")
    table.page.route("**/corner/deal/", lambda route: route.fulfill(**limited))
    table.button("Menu").tap()
    table.button("New game").tap()
    table.button("End it and start again").tap()
    expect(table.notice).to_have_text("Too many games.")
    table.button("Resume").tap()
    table.tap("8S>N")
    assert table.saved_actions() == ["8S>N"]


def test_a_stale_tab_is_shown_the_true_table(open_table):
    table = open_table()
    other_tab = table.page.context.new_page()
    other_tab.goto("/corner/")
    for name in ("4C", "S"):
        other_tab.locator(f'[data-place="{name}"]').tap()
    table.saved_actions()
    table.tap("8S>N")
    expect(table.notice).to_contain_text("moved on")
    table.expect_pile("N", "9H")
    table.expect_pile("S", "5D 4C")


def test_a_game_that_was_cleared_away_leads_back_to_the_deal(open_table):
    table = open_table()
    SavedGame.objects.all().delete()
    table.tap("8S>N")
    expect(table.notice).to_contain_text("no longer saved")
    table.button("Deal").tap()
    table.expect_turn()


def test_a_game_ended_with_no_connection_is_not_offered_back(open_table):
    table = open_table()
    table.button("Menu").tap()
    table.button("New game").tap()
    table.page.context.set_offline(True)
    table.button("End it and start again").tap()
    expect(table.notice).to_contain_text("No connection")
    expect(table.button("Keep playing")).to_be_hidden()
    expect(table.button("Resume")).to_be_disabled()
    table.button("Resume").press("Enter")
    expect(table.page.locator("#board")).to_be_hidden()
    table.page.context.set_offline(False)
    table.expect_turn()
    assert stored_match() != stacked_match()


def test_moves_and_a_deal_that_an_earlier_release_left_waiting_arrive(open_table):
    table = open_table(stacked_match(actions=" ".join(WINNING_MOVES[:-1]), target=50))
    pending = [
        {"id": "a" * 32, "after": TOKEN, "action": WINNING_MOVES[-1]},
        {"id": "b" * 32, "after": "a" * 32, "action": "next"},
    ]
    stored = json.dumps({"format": 1, "pending": pending})
    table.page.evaluate("(text) => localStorage.setItem('kings.corner.outbox', text)", stored)
    table.page.reload()
    table.saved_actions()
    assert stored_match().game.scored == ((0, 16),)


def test_the_wait_doubles_while_the_server_is_away_and_ends_when_the_connection_is_back(open_table):
    table, tries = open_table(), []
    table.stop_the_clock()
    table.page.route(PLAY, lambda route: (tries.append(route), route.abort()))
    with table.page.expect_event("requestfailed"):
        table.type("8S>N")
    for wait in (1000, 2000, 4000):
        table.page.evaluate("fetch('/corner/rules/').then(() => {})")  # by now the page has seen the failure
        before = len(tries)
        table.page.clock.run_for(wait - 1)
        assert len(tries) == before
        with table.page.expect_event("requestfailed"):
            table.page.clock.run_for(1)
    table.page.unroute(PLAY)
    table.page.evaluate("fetch('/corner/rules/').then(() => dispatchEvent(new Event('online')))")
    expect(table.notice).to_be_empty()
    assert stored_match().to_dict()["actions"] == ["8S>N"]

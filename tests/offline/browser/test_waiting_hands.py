"""Scoring on while the server is away, and every way that catching up can go wrong."""

import json

import pytest
from playwright.sync_api import expect

from scorekeeper.actions import seating
from scorekeeper.actions.games import set_deleted, set_stopped
from scorekeeper.actions.groups import replace_link
from scorekeeper.queries import owner_key, sheet_of
from scorekeeper.release import release_hash
from tests.browser.playing import (
    enter,
    expect_all_sent,
    expect_hand,
    expect_total,
    go_offline,
    save,
    score,
    tap,
    tiles,
)
from tests.posting import send, stored_points
from tests.table import new_request_key, play, play_through, url

FIRST, SECOND = [0, 14, 26, 37], [5, 0, 6, 7]


def banner(page):
    return page.locator("#waiting")


def go_online(page):
    page.context.set_offline(False)


def expect_saved_once(page, game):
    """Wait for the queue to empty, and check that the server has each of the two hands exactly once."""
    expect_all_sent(page)
    assert (stored_points(game, 1), stored_points(game, 2)) == (FIRST, SECOND)
    assert (game.changes.count(), sheet_of(game).hands_played) == (2, 2)


@pytest.fixture
def page(phone, game):
    """A phone with two hands waiting."""
    page = phone(url("game", game))
    page.context.set_offline(True)
    score(page, "Alex", 14, 26, 37)
    score(page, "Sam", 5, 6, 7)
    expect(page.get_by_text("2 hands are waiting to be saved")).to_be_visible()
    return page


def test_a_game_is_scored_to_its_end_with_the_server_stopped(phone, server, game):
    page = phone(url("game", play_through(game, 2)))
    server.stop()
    for hand in range(3, 14):
        expect_hand(page, hand)
        score(page, "Jo", hand, 2 * hand, 3 * hand)
    expect(page.get_by_role("heading", name="Jo wins")).to_be_visible()
    expect(page.get_by_text("11 hands are waiting to be saved")).to_be_visible()
    page.get_by_role("link", name="Send it as text").click()
    expect(page.get_by_text("That needs the server")).to_be_visible()
    server.start()
    expect_all_sent(page)
    assert [stored_points(game, hand) for hand in range(3, 14)] == [
        [hand, 2 * hand, 0, 3 * hand] for hand in range(3, 14)
    ]
    assert game.changes.count() == 13


def test_the_page_shows_what_the_server_will(phone, game):
    seating.leave(seating.join(play(game, FIRST), new_request_key(), "Kim"), new_request_key(), 2)
    page = phone(url("game", game))
    page.context.set_offline(True)
    score(page, "Lee", 30, 4, 9)
    page.get_by_role("link", name="Sheet").click()
    page.get_by_role("link", name="Lee, hand 2: 0").click()
    tap(page, "Who’s out?", "Kim went out", "3")
    save(page)

    def shown():
        parts = page.locator("#hero, #standings, #sheet").evaluate_all(
            "(all) => all.map((one) => one.innerHTML)"
        )
        return ["".join(part.split()) for part in parts]

    projected = shown()
    go_online(page)
    expect_all_sent(page)
    assert shown() == projected
    assert stored_points(game, 2) == [30, None, 4, 3, 0]


def test_undo_takes_back_a_waiting_hand(page, game):
    tap(page, "Undo")
    expect(page.get_by_text("1 hand is waiting to be saved")).to_be_visible()
    tap(page, "Score Hand")
    assert tiles(page) == ["Alex: 5", "Sam: Out", "Jo: 6", "Lee: 7"]
    save(page)
    go_online(page)
    expect_saved_once(page, game)


@pytest.mark.parametrize("arrives", ["before the undo", "after the undo"])
def test_undo_holds_for_a_hand_that_was_already_on_its_way(phone, client, game, arrives):
    page, held = phone(url("game", game)), []
    page.route("**/commands/", lambda route: held.append(route), times=1)
    score(page, "Alex", 14, 26, 37)

    def arrive():
        assert send(client, game.group, held[0].request.post_data).json()["answer"] == "done"

    if arrives == "before the undo":
        arrive()
    tap(page, "Undo")
    expect_hand(page, 1)
    held[0].abort()
    expect_all_sent(page)
    arrive()
    expect_hand(page, 1)
    assert stored_points(game, 1) == [None] * 4


def test_a_reviewed_hand_that_is_refused_again_keeps_waiting(phone, game):
    page = phone(url("game", game))
    page.context.set_offline(True)
    score(page, "Alex", 14, 26, 37)
    set_stopped(game, new_request_key(), True)
    go_online(page)
    with page.expect_response("**/commands/"):
        tap(page, "Review hand 1", "Save hand")
    expect(page.locator("#pad")).to_contain_text("Resume it")
    page.keyboard.press("Escape")
    tap(page, "Resume game")
    expect_hand(page, 2)
    expect_all_sent(page)
    assert stored_points(game, 1) == FIRST


def test_someone_added_meanwhile_can_sit_out_the_waiting_hands(page, game):
    seating.join(game, new_request_key(), "Kim")
    go_online(page)
    for hand in (1, 2):
        tap(page, f"Review hand {hand}", "Yes, save without Kim")
    expect_hand(page, 3)
    expect_total(page, "Kim", 44)
    expect_all_sent(page)
    assert (stored_points(game, 1), stored_points(game, 2)) == ([*FIRST, None], [*SECOND, None])


@pytest.mark.parametrize("reopened", ["game", "group"])
def test_waiting_hands_survive_closing_the_tab(page, game, reopened):
    later = page.context.new_page()
    page.close()
    go_online(later)
    later.goto(url(reopened, game if reopened == "game" else game.group))
    expect(later.get_by_text("Hand 3 of 13").first).to_be_visible()
    expect_saved_once(later, game)


def test_a_lost_reply_doubles_nothing(page, game, server):
    lost = []

    def lose_the_reply(route):
        direct = route.request.url.replace(server.url, f"http://127.0.0.1:{server.port}")
        cookie = f"csrftoken={route.request.headers['x-csrftoken']}"
        headers = {name: value for name, value in route.request.headers.items() if name != "origin"}
        lost.append(route.fetch(url=direct, headers=headers | {"cookie": cookie}).status)
        route.abort()

    page.route("**/commands/", lose_the_reply, times=2)
    go_online(page)
    expect_saved_once(page, game)
    assert lost == [200, 200]
    expect_total(page, "Lee", 44)


@pytest.mark.parametrize("token", [None, "stale"])
def test_a_stale_csrf_token_is_renewed(page, game, server, token):
    page.context.clear_cookies()
    if token:
        page.context.add_cookies([{"name": "csrftoken", "value": token, "url": server.url}])
    go_online(page)
    expect_saved_once(page, game)


def test_two_tabs_share_one_queue(phone, game):
    one = phone(url("game", game))
    two = one.context.new_page()
    two.goto(url("game", game))
    go_offline(two)
    score(one, "Alex", 14, 26, 37)
    expect_hand(two, 2)
    score(two, "Sam", 5, 6, 7)
    expect_hand(one, 3)
    go_online(one)
    for tab in (one, two):
        expect_saved_once(tab, game)
        expect_total(tab, "Lee", 44)


@pytest.mark.parametrize(("status", "headers"), [(503, {}), (429, {"Retry-After": "1"})])
def test_a_server_that_cannot_take_it_yet_says_why_and_gets_it_later(page, game, status, headers):
    answer = {"json": {"reason": "Not saved yet."}, "headers": headers | {"Kings-Release": release_hash()}}
    page.route("**/commands/", lambda route: route.fulfill(status=status, **answer))
    go_online(page)
    expect(banner(page)).to_contain_text("Not saved yet.")
    page.unroute("**/commands/")
    expect_saved_once(page, game)


def test_a_wifi_sign_in_page_is_not_taken_for_the_server(page, game):
    page.route("**/commands/", lambda route: route.fulfill(body="<h1>Sign in</h1>"), times=1)
    go_online(page)
    expect_saved_once(page, game)


def test_a_clash_is_shown_and_holds_back_later_hands_until_settled(page, game):
    play(game, [0, 41, 26, 37])
    go_online(page)
    expect(banner(page)).to_contain_text("Another phone gave Sam 41. You entered Sam 14.")
    expect(page.get_by_text("Hand 2: Alex 5, Sam out, Jo 6, Lee 7")).to_be_visible()
    assert stored_points(game, 2) == [None] * 4
    tap(page, "Review hand 1", "Use 14")
    expect_hand(page, 3)
    expect_all_sent(page)
    assert (stored_points(game, 1), stored_points(game, 2)) == (FIRST, SECOND)


def test_a_clashing_hand_can_be_discarded(page, game):
    play(game, [0, 41, 26, 37])
    go_online(page)
    page.on("dialog", lambda dialog: dialog.accept())
    tap(page, "Discard it")
    expect_all_sent(page)
    assert (stored_points(game, 1), stored_points(game, 2)) == ([0, 41, 26, 37], SECOND)


def test_a_replaced_link_keeps_waiting_hands_readable_until_the_new_one_is_opened(page, game):
    replace_link(game.group, owner_key(game.group))
    go_online(page)
    for _ in ("the open page", "the error page"):
        expect(banner(page)).to_contain_text("This link has been replaced")
        expect(page.get_by_text("Hand 1: Alex out, Sam 14, Jo 26, Lee 37")).to_be_visible()
        page.reload()
    page.goto(url("game", game))
    expect_saved_once(page, game)


def test_a_deleted_game_keeps_waiting_hands_readable_until_it_is_restored(page, game):
    set_deleted(game, new_request_key(), True)
    go_online(page)
    expect(banner(page)).to_contain_text("This game has been deleted")
    expect(page.get_by_text("Hand 1: Alex out, Sam 14, Jo 26, Lee 37")).to_be_visible()
    tap(page, "Restore game")
    expect_hand(page, 3)
    expect_all_sent(page)
    assert (stored_points(game, 1), stored_points(game, 2)) == (FIRST, SECOND)


@pytest.mark.parametrize(
    "fault",
    [
        "Storage.prototype.setItem = () => { throw new DOMException('', 'QuotaExceededError'); }",
        "Object.defineProperty(window, 'localStorage', { get() { throw new DOMException('Denied'); } })",
    ],
    ids=["full", "blocked"],
)
def test_without_storage_there_is_a_warning_and_scoring_goes_on(phone, game, fault):
    page = phone()
    page.add_init_script(fault)
    page.goto(url("game", game))
    go_offline(page)
    tap(page, "Alex went out")
    expect(page.locator("#pad-message")).to_contain_text("storage is full or blocked")
    tap(page, "Back")
    score(page, "Alex", 14, 26, 37)
    expect(banner(page)).to_contain_text("Keep this page open")
    enter(page, "Sam", 5, 6, 7)
    save(page)
    go_online(page)
    expect_saved_once(page, game)


def test_version_1_in_the_browsers_storage_still_opens(phone, game):
    """Phones hold these across upgrades. Add cases for a new version; never change these."""
    entries = [
        {"seat": 1, "name": "Alex", "points": 0, "cards": [], "shown": None},
        {"seat": 2, "name": "Sam", "points": 14, "cards": ["K", "4"], "shown": None},
        {"seat": 3, "name": "Jo", "points": 26, "cards": [], "shown": None},
        {"seat": 4, "name": "Lee", "points": 37, "cards": [], "shown": None},
    ]
    common = {"version": 1, "game": str(game.uid), "stuck": False, "without": []}
    hand = {
        "id": "a" * 32,
        "path": url("game", game),
        "order": 1,
        "hand": 1,
        "entries": entries,
        "confirmed": False,
        "partial": False,
    }
    cells = [
        {"seat": seat, "name": name, "text": text, "cards": [], "shown": None, "touched": bool(text)}
        for seat, name, text in [(1, "Alex", "5"), (2, "Sam", "0"), (3, "Jo", ""), (4, "Lee", "")]
    ]
    draft = {"hand": 2, "cells": cells, "selected": 3, "only": None, "open": True, "replaces": None}
    kept = {f"kings.waiting.{'a' * 32}": common | hand, f"kings.draft.{game.uid}.2": common | draft}
    page = phone("/rules/")
    page.evaluate(
        "(kept) => Object.assign(localStorage, kept)", {key: json.dumps(value) for key, value in kept.items()}
    )
    page.goto(url("game", game))
    tap(page, "6", "Next", "7")
    save(page)
    expect_saved_once(page, game)
    assert sheet_of(game).scores[1, 2].cards == "K 4"

"""Keeping score in the engine that iPhones use."""

from selenium.webdriver import Keys

from scorekeeper.models import Game
from scorekeeper.queries import sheet_of
from tests.posting import stored_points
from tests.table import play, play_through, totals, url

LIVE = """const isLoading = document.querySelector("html:not([data-ready]) #table-app");
return document.readyState === "complete" && !isLoading"""
CACHED = "return Object.keys(localStorage).some((name) => name.startsWith('kings.group.'))"
ALL_SENT = "return !Object.keys(localStorage).some((name) => name.startsWith('kings.waiting.'))"


def score(phone, out, *scores):
    """Say who went out, type the others' one-digit scores in seat order, and save."""
    phone.tap(f"{out} went out")
    for at, points in enumerate(scores):
        phone.tap(*(["Next"] if at else []), str(points))
    phone.tap("Save hand")
    phone.wait_for(lambda: phone.run("return document.querySelector('#pad').hidden"), "the pad to close")


def wait_until_live(phone):
    phone.wait_for(lambda: phone.run(LIVE), "the page's scripts")


def wait_until_cached(phone):
    wait_until_live(phone)
    phone.wait_for(lambda: phone.run(CACHED), "the phone's copy")


def start_game(phone, *names):
    phone.wait_for(lambda: phone.find("Start game"), "New game")
    wait_until_live(phone)
    for name in names:
        phone.type("Player name", name + Keys.ENTER)
        phone.wait_for(lambda name=name: phone.find(f"Remove {name}"), name)
    phone.tap("Start game")
    phone.expect_text("Hand 1 of 13")


def test_a_whole_game_from_the_bare_address(iphone):
    phone = iphone("/")
    phone.tap("Start a game")
    start_game(phone, "Alex", "Sam")
    for hand in range(1, 14):
        phone.expect_text(f"Hand {hand} of 13")
        score(phone, *(("Alex", 9) if hand % 2 else ("Sam", 4)))
    phone.expect_text("Alex was never behind, and won by 39")
    phone.wait_for(lambda: Game.objects.get().finished, "the last hand")
    assert totals(Game.objects.get()) == {"Alex": 24, "Sam": 63}
    assert phone.run("return document.documentElement.scrollWidth") == 320


def test_two_phones_follow_each_other(iphone, game):
    one, other = iphone(url("game", game)), iphone(url("game", game))
    score(one, "Alex", 4, 5, 6)
    other.expect_text("Hand 2 of 13")
    score(other, "Sam", 7, 8, 9)
    one.expect_text("Hand 3 of 13")
    assert (stored_points(game, 1), stored_points(game, 2)) == ([0, 4, 5, 6], [7, 0, 8, 9])


def test_offline_through_a_rematch_and_a_new_game_and_back(iphone, server, game):
    phone = iphone(url("game", play_through(game, 12)))
    wait_until_cached(phone)
    server.stop()
    score(phone, "Alex", 4, 5, 6)
    phone.tap("Rematch")
    score(phone, "Sam", 7, 8, 9)
    phone.tap("Back to Play", "New game", "Clear the table")
    start_game(phone, "Jo", "Kim")
    score(phone, "Kim", 5)
    phone.expect_text("2 games and 3 hands are waiting to be saved")
    server.start()
    phone.wait_for(lambda: phone.run(ALL_SENT), "the queue to empty")
    assert [sheet_of(each).hands_played for each in game.group.games.order_by("pk")] == [13, 1, 1]


def test_back_gives_fresh_pages(iphone, game):
    phone = iphone(url("group", game.group))
    wait_until_live(phone)
    phone.open(url("game", game))
    score(phone, "Alex", 4, 5, 7)
    phone.driver.back()
    phone.expect_text("Hand 2 of 13 · 2s wild")

    # One of the server's pages, which WebKit keeps whole for Back.
    phone.open(url("history", game.group))
    phone.expect_text("hand 2 of 13")
    phone.open(url("game", game))
    score(phone, "Alex", 4, 5, 7)
    phone.wait_for(lambda: phone.run(ALL_SENT), "the hand to be saved")
    phone.driver.back()
    phone.expect_text("hand 3 of 13")


def test_the_wake_lock_is_granted_at_a_tap(iphone, game):
    phone = iphone(url("game", play(game, [0, 4, 5, 6])), secure=True)
    wait_until_live(phone)
    phone.run(
        """const ask = WakeLock.prototype.request;
        WakeLock.prototype.request = function (kind) {
          return ask.call(this, kind).then((lock) => (window.held = lock));
        };"""
    )
    phone.tap("Alex went out")
    phone.wait_for(lambda: phone.run("return window.held?.released === false"), "a wake lock")

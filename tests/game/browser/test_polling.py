"""When a scoreboard asks the server for news, on a clock that the test turns."""

import pytest

from scorekeeper.queries import owner_key
from tests.browser.playing import expect_cached, expect_hand, expect_live
from tests.table import play, url

# Says nothing, as when a proxy holds it back, unless the test calls `stream.onmessage`.
SILENT_STREAM = """window.EventSource = class {
  constructor() { window.stream = this; }
  addEventListener() {}
  close() {}
};"""
# Answers at once and inside the page, so that counts do not depend on the machine's speed.
FAKE_SERVER = """
window.polls = 0;
window.answer = () => ({
  status: 204,
  headers: new Headers({ "Kings-Release": document.documentElement.dataset.release }),
});
window.fetch = async (url, options) => { polls += url.includes("/games/"); return answer(options); };
"""
SET_HIDDEN = """(hidden) => {
  Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
}"""


def open_paused(phone, game, script):
    """Return the game's live scoreboard with its clock stopped, having run `script` before the page's own."""
    page = phone()
    page.clock.install(time=0)
    page.clock.pause_at(1)
    page.add_init_script(script)
    page.goto(url("game", game))
    page.clock.run_for(1)
    expect_live(page)
    return page


@pytest.fixture
def page(phone, game):
    return open_paused(phone, game, SILENT_STREAM + FAKE_SERVER)


def polls_in(page, seconds):
    """Run the page's clock for that long, and return how many times it polled."""
    page.evaluate("polls = 0")
    page.clock.run_for(seconds * 1000)
    return page.evaluate("polls")


def test_the_page_asks_at_the_pace_that_the_server_sets(page, settings):
    assert polls_in(page, 10) == 10 // settings.KINGS_POLL_SECONDS


def test_the_page_rests_while_hidden_and_catches_up_at_once(page):
    page.evaluate(SET_HIDDEN, True)
    assert polls_in(page, 60) == 0
    page.evaluate(SET_HIDDEN, False)
    assert page.evaluate("polls") == 1


def test_the_page_rests_when_idle_and_wakes_at_a_touch(page):
    page.clock.fast_forward("31:00")
    assert polls_in(page, 60) <= 2
    page.locator("#headline").click()
    assert polls_in(page, 10) >= 5


def test_the_page_backs_off_on_errors_and_recovers(page):
    page.evaluate("() => { window.good = answer; answer = () => { throw new TypeError(); }; }")
    assert 4 <= polls_in(page, 40) <= 7
    page.evaluate("() => { answer = good; }")
    polls_in(page, 8)
    assert polls_in(page, 10) >= 5


def test_one_hung_request_does_not_stop_polling(page):
    page.evaluate("() => { answer = ({ signal }) => new Promise((_, fail) => { signal.onabort = fail; }); }")
    assert polls_in(page, 30) >= 2


def test_with_a_stream_an_idle_scoreboard_asks_for_nothing(phone, game):
    page = phone()
    page.clock.install()
    page.goto(url("game", game))
    expect_cached(page, owner_key(game.group))
    play(game, [0, 4, 5, 6])
    expect_hand(page, 2)
    asked = []
    page.on("request", lambda request: asked.append(request.url))
    page.clock.run_for(15_000)
    play(game, [0, 4, 5, 6])
    expect_hand(page, 3)
    assert asked == []


def test_a_hand_that_the_group_s_copy_brings_first_is_still_drawn(phone, game):
    page, held = phone(), []
    page.add_init_script(SILENT_STREAM)
    page.route("**/games/*/?since=*", lambda route: None)
    page.route(f"**{url('group', game.group)}", lambda route: held.append(route))
    page.goto(url("game", game))
    expect_live(page)
    play(game, [0, 4, 5, 6])
    held[0].continue_()
    expect_hand(page, 2)

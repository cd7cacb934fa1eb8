"""A scoreboard of the first release, as it was served, left open through an upgrade."""

import gzip

import pytest
from playwright.sync_api import expect

from tests.browser.playing import enter, expect_all_sent, expect_hand, score, tap
from tests.fixtures.make import FOLDER
from tests.posting import stored_points
from tests.table import url


def as_served(name):
    """Return the text of a file as the first release served it."""
    return gzip.decompress((FOLDER / "release-1" / f"{name}.gz").read_bytes()).decode()


@pytest.fixture
def page(phone, game):
    """A phone that shows the first release's scoreboard, on today's server."""
    html = (
        as_served("scoreboard.html")
        .replace("GAME_PATH", url("game", game))
        .replace("GAME_UID", str(game.uid))
    )
    page = phone("/rules/", bypass_csp=True)
    script = as_served("game.js")
    page.route("**/old/game.js", lambda route: route.fulfill(body=script, content_type="text/javascript"))
    page.evaluate("(path) => history.replaceState(null, '', path)", url("game", game))
    page.set_content(html)
    expect(page.locator("#game-rules")).to_be_attached()
    return page


def test_its_open_pad_saves_and_the_page_becomes_todays(page, game):
    enter(page, "Alex", 14, 26, 37)
    tap(page, "Save hand")
    expect(page.locator("html[data-release]")).to_be_attached()
    expect_hand(page, 2)
    assert stored_points(game, 1) == [0, 14, 26, 37]


def test_its_waiting_hands_arrive_once(page, game):
    page.context.set_offline(True)
    score(page, "Alex", 14, 26, 37)
    score(page, "Sam", 5, 6, 7)
    page.context.set_offline(False)
    expect(page.locator("html[data-release]")).to_be_attached()
    expect_hand(page, 3)
    expect_all_sent(page)
    assert (stored_points(game, 1), stored_points(game, 2), game.changes.count()) == (
        [0, 14, 26, 37],
        [5, 0, 6, 7],
        2,
    )

"""What a secure page adds: installing, reopening offline, staying awake and upgrading."""

import pytest
from playwright.sync_api import expect

from tests.game.posting import stored
from tests.table import play, play_through, url

from .playing import expect_all_sent, expect_hand, expect_total, score

CACHED = (
    "async ([path, text]) => !!(await (await caches.match(path, {ignoreVary: true}))?.text())?.includes(text)"
)


def wait_until(page, test, argument=None):
    for _ in range(400):
        if page.evaluate(test, argument):
            return
        page.wait_for_timeout(50)
    pytest.fail(f"Never true: {test}")


@pytest.fixture
def page(phone, server, game):
    page = phone(url("game", game), base_url=server.secure_url)
    wait_until(page, CACHED, [url("group", game.group), "Continue"])
    return page


def test_it_can_be_installed_and_opens_on_the_group(page, game, server):
    browser = page.context.new_cdp_session(page)
    errors = browser.send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert {error["errorId"] for error in errors} <= {"in-incognito"}
    assert browser.send("Page.getAppManifest")["manifest"]["startUrl"] == server.secure_url + url(
        "group", game.group
    )


def test_a_game_reopens_offline_as_it_last_stood(page, game, server):
    score(page, "Alex", 14, 26, 37)
    wait_until(page, CACHED, [url("game", game), "Hand 2 of 13"])
    server.stop()
    later = page.context.new_page()
    page.close()
    later.goto(url("history", game.group))
    expect(later.get_by_role("heading", name="No connection")).to_be_visible()
    later.goto(url("group", game.group))
    later.get_by_text("Continue").click()
    score(later, "Sam", 5, 6, 7)
    later.reload()
    expect_hand(later, 3)
    expect_total(later, "Lee", 44)
    server.start()
    expect_all_sent(later)
    assert stored(game, 2) == [5, 0, 6, 7]


def test_a_new_release_reloads_the_page_and_replaces_the_cache(page, game, monkeypatch):
    monkeypatch.setattr("django.contrib.staticfiles.storage.staticfiles_storage.manifest_hash", "next")
    with page.expect_event("load"):
        play(game, [0, 4, 5, 6])
    wait_until(page, "async () => (await caches.keys()).join() === 'kings-next'")
    assert page.evaluate(CACHED, [url("game", game), "Hand 2 of 13"])
    assert page.evaluate(CACHED, [url("group", game.group), "Continue"])


def test_the_screen_stays_awake_until_the_game_is_over(phone, server, game):
    page = phone(base_url=server.secure_url)
    page.add_init_script(
        "window.locks = 0; WakeLock.prototype.request = async () => (locks++, { release: () => locks-- })"
    )
    page.goto(url("game", play_through(game, 12)))
    assert page.evaluate("locks") == 1
    score(page, "Alex", 4, 5, 6)
    wait_until(page, "locks === 0")

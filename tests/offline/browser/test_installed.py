"""What a secure page adds: installing, reopening offline, staying awake and upgrading."""

import shutil
from types import SimpleNamespace

import pytest
from playwright.sync_api import expect

from scorekeeper import release
from scorekeeper.queries import owner_key
from scorekeeper.release import release_hash
from tests.browser.playing import (
    expect_all_sent,
    expect_cached,
    expect_hand,
    expect_live,
    expect_total,
    score,
    tap,
    wait_until,
)
from tests.posting import stored_points
from tests.table import play, play_through, url


@pytest.fixture
def page(phone, server, game):
    page = phone(url("game", game), base_url=server.secure_url)
    expect_cached(page, owner_key(game.group))
    return page


def test_the_app_can_be_installed_and_opens_on_the_group(page, game, server):
    browser = page.context.new_cdp_session(page)
    errors = browser.send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert {error["errorId"] for error in errors} <= {"in-incognito"}
    assert browser.send("Page.getAppManifest")["manifest"]["startUrl"] == server.secure_url + url(
        "group", game.group
    )


def test_a_game_reopens_offline_as_it_last_stood(page, game, server):
    score(page, "Alex", 14, 26, 37)
    expect_all_sent(page)
    server.stop()
    later = page.context.new_page()
    page.close()
    later.goto(url("files", game.group))
    expect(later.get_by_role("heading", name="No connection")).to_be_visible()
    later.goto(url("group", game.group))
    later.get_by_text("Continue").click()
    score(later, "Sam", 5, 6, 7)
    later.reload()
    expect_hand(later, 3)
    expect_total(later, "Lee", 44)
    server.start()
    expect_all_sent(later)
    assert stored_points(game, 2) == [5, 0, 6, 7]


def test_a_reopened_game_comes_from_the_cache_and_then_catches_up(page, game):
    page.goto("about:blank")
    play(game, [0, 4, 5, 6])
    assert page.goto(url("game", game)).from_service_worker
    assert page.locator("#data").text_content() == "null"
    expect_hand(page, 2)


@pytest.fixture
def upgrade(monkeypatch):
    """A function after which the server is another release."""
    return lambda: monkeypatch.setattr(release, "staticfiles_storage", SimpleNamespace(manifest_hash="next"))


def expect_new_release(page):
    expect(page.locator("html")).to_have_attribute("data-release", release_hash())


def test_a_new_release_reloads_the_page_and_replaces_what_is_cached(page, game, server, upgrade):
    upgrade()
    play(game, [0, 4, 5, 6])
    expect_new_release(page)
    wait_until(page, "async (name) => String(await caches.keys()) === name", f"kings.{release_hash()}")
    expect_cached(page, owner_key(game.group))
    server.stop()
    page.goto(url("group", game.group))
    expect_new_release(page)
    expect(page.get_by_text("Hand 2 of 13")).to_be_visible()


def test_no_page_is_fetched_for_keeping_while_a_new_worker_is_taking_over(page, game, upgrade):
    held, fetched = [], []
    page.context.route("**/offline/", lambda route: held.append(route))
    upgrade()
    page.evaluate("navigator.serviceWorker.ready.then((registration) => void registration.update())")
    wait_until(page, "navigator.serviceWorker.ready.then((registration) => !!registration.installing)")
    page.on("request", lambda request: "kings-keep" in request.headers and fetched.append(request.url))
    with page.expect_response(f"**{url('group', game.group)}"):
        play(game, [0, 4, 5, 6])
    page.wait_for_timeout(500)
    assert fetched == []
    held.pop().continue_()
    wait_until(page, "async (name) => String(await caches.keys()) === name", f"kings.{release_hash()}")
    expect_cached(page, owner_key(game.group))
    assert fetched


def test_a_kept_scoreboard_is_new_at_the_first_opening_after_an_upgrade(page, game, upgrade):
    page.goto("about:blank")
    upgrade()
    page.goto(url("game", game))
    expect_new_release(page)
    expect_hand(page, 1)


@pytest.mark.parametrize("changed", ["templates/app/shell.html", "static/css/game/board.css"])
def test_a_changed_template_or_stylesheet_is_a_new_release(settings, tmp_path, changed):
    for folder in ("templates", "static/css"):
        shutil.copytree(settings.BASE_DIR / folder, tmp_path / folder)
    settings.BASE_DIR = tmp_path
    before = release._hash_with_pages.__wrapped__("")
    (tmp_path / changed).write_text((tmp_path / changed).read_text() + " ")
    assert release._hash_with_pages.__wrapped__("") != before


def test_a_wake_lock_that_was_refused_is_asked_for_again_at_a_tap(phone, server, game):
    page = phone(base_url=server.secure_url)
    page.add_init_script(
        """window.locks = 0;
        WakeLock.prototype.request = async () => {
          if (window.event?.type !== "click") throw new DOMException("", "NotAllowedError");
          return (locks++, { release() {} });
        }"""
    )
    page.goto(url("game", game))
    expect_live(page)
    assert page.evaluate("locks") == 0
    tap(page, "Alex went out", "4")
    assert page.evaluate("locks") == 1


def test_the_screen_stays_awake_until_the_game_is_over(phone, server, game):
    page = phone(base_url=server.secure_url)
    page.add_init_script(
        "window.locks = 0; WakeLock.prototype.request = async () => (locks++, { release: () => locks-- })"
    )
    page.goto(url("game", play_through(game, 12)))
    wait_until(page, "locks === 1")
    score(page, "Alex", 4, 5, 6)
    wait_until(page, "locks === 0")


def test_a_new_worker_reloads_the_page_of_a_release_that_kept_its_pages_in_a_database(phone, server, game):
    page = phone(base_url=server.secure_url)
    page.goto("/offline/")
    page.evaluate("new Promise((done) => { indexedDB.open('kings').onsuccess = () => done() })")
    page.goto(url("game", game), wait_until="commit")
    page.wait_for_event(
        "response", lambda response: response.request.is_navigation_request() and response.from_service_worker
    )
    expect_hand(page, 1)
    assert page.evaluate("indexedDB.databases()") == []

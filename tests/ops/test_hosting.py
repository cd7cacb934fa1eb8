import shutil
import signal

import pytest
from playwright.sync_api import expect

from tests.browser.chromium import WIFI_NAME
from tests.browser.fixtures import PATIENCE_MS, SMALL_PHONE
from tests.browser.playing import expect_hand, score, tap
from tests.postgres import free_port

from .conftest import refusal, require
from .nginx import documented, nginx


def documented_settings():
    settings = dict(line.split("=") for line in documented("env").splitlines())
    return {name: value for name, value in settings.items() if name not in ("DATABASE_URL", "KINGS_DATA_DIR")}


def test_djangos_deployment_check_is_clean(hosted):
    hosted.settings |= documented_settings()
    assert hosted.manage("check", "--deploy").stdout == "System check identified no issues (0 silenced).\n"


def test_https_without_a_proxy_is_refused(fresh):
    assert "KINGS_TRUSTED_PROXY" in refusal(fresh.run(KINGS_PUBLIC_URL="https://table.local"))


def test_workers_believe_only_the_named_proxy_and_stop_cleanly(hosted):
    hosted.settings |= documented_settings()
    hosted.settings |= {
        "KINGS_TRUSTED_PROXY": "127.0.0.2",
        "KINGS_PORT": str(free_port()),
    }
    answer = hosted.start().get("/", **{"X-Forwarded-Proto": "https"})
    assert (answer.status, answer.headers["Location"]) == (301, "https://kings.example.com/")
    assert hosted.get("/healthz").status == 200
    assert hosted.stop(signal.SIGTERM) == 0
    assert hosted.output == "Open: https://kings.example.com/\n"


def test_a_database_that_is_not_there_gets_one_sentence(hosted):
    hosted.settings["DATABASE_URL"] += "_missing"
    assert "does not exist" in refusal(hosted.run())


@pytest.fixture
def page(browser):
    # A service worker cannot be loaded under a certificate that the browser does not trust.
    with browser.new_context(
        ignore_https_errors=True, service_workers="block", viewport=SMALL_PHONE
    ) as context:
        context.set_default_timeout(PATIENCE_MS)
        yield context.new_page()


def test_a_whole_game_through_nginx_leaves_no_key_in_any_log(hosted, page, tmp_path):
    require(shutil.which("nginx"), "No nginx found.")
    plain, secure, own = free_port(), free_port(), free_port()
    site = f"https://{WIFI_NAME}:{secure}"
    hosted.settings |= documented_settings() | {"KINGS_PUBLIC_URL": site, "KINGS_PORT": str(own)}
    hosted.start()
    with nginx(tmp_path, plain, secure, own):
        page.goto(f"http://{WIFI_NAME}:{plain}/")
        start_a_game(page)
        game, key = page.url, page.url.split("/")[4]
        for hand in range(1, 14):
            expect_hand(page, hand)
            score(page, "Alex", 20)
        expect(page.get_by_role("button", name="Rematch")).to_be_visible()
        assert '"Sam":260' in page.evaluate("fetch('export.json').then(got => got.text())").replace(" ", "")
        assert game.startswith(site)
        assert {cookie["secure"] for cookie in page.context.cookies()} == {True}
        assert "max-age=31536000" in page.goto(f"{game}nowhere/").headers["strict-transport-security"]
        logged = hosted.output
        hosted.kill()
        assert page.goto(game).status == 502
    assert "Not Found: /g/[hidden]/" in logged
    assert " GET 502 " in (tmp_path / "kings.log").read_text()
    assert key not in logged + "".join(log.read_text() for log in tmp_path.glob("*.log"))


def start_a_game(page):
    tap(page, "Start a game")
    page.wait_for_url("**/games/new/")
    page.wait_for_load_state()
    for name in ("Alex", "Sam"):
        page.get_by_label("Player name").fill(name)
        page.keyboard.press("Enter")
    tap(page, "Start game")
    expect_hand(page, 1)

import shutil
import signal
import sys

import pytest
from playwright.sync_api import expect

from tests.browser.chromium import WIFI_NAME
from tests.browser.fixtures import PATIENCE_MS, SMALL_PHONE
from tests.browser.playing import expect_hand, score, tap
from tests.postgres import free_port
from tests.process import Kings

from .caddy import caddy
from .conftest import refusal, require, wait_until
from .nginx import documented, nginx

FOLLOW_THE_GROUP = """key => {
    window.stamps = [];
    new EventSource(`/g/${key}/events/`).onmessage = event => stamps.push(event.data);
}"""


def documented_settings():
    settings = dict(line.split("=") for line in documented("env").splitlines())
    return {name: value for name, value in settings.items() if name not in ("DATABASE_URL", "KINGS_DATA_DIR")}


def test_djangos_deployment_check_is_clean(hosted):
    hosted.settings |= documented_settings()
    assert hosted.manage("check", "--deploy").stdout == "System check identified no issues (2 silenced).\n"


@pytest.mark.parametrize(
    ("setting", "added"),
    [
        ("KINGS_HSTS_SUBDOMAINS", "; includeSubDomains"),
        ("KINGS_HSTS_PRELOAD", "; includeSubDomains; preload"),
    ],
)
def test_wider_hsts_is_a_choice(kings, setting, added):
    kings.settings |= documented_settings() | {setting: "1", "KINGS_PORT": str(free_port())}
    answer = kings.start().get("/", **{"X-Forwarded-Proto": "https"})
    assert answer.headers["Strict-Transport-Security"] == f"max-age=31536000{added}"


def test_a_platforms_port_is_used_unless_kings_has_its_own_and_the_probe_finds_it(kings):
    port = free_port()
    kings.settings |= {"KINGS_PORT": "", "PORT": str(port)}
    probe = Kings(kings.folder / "probe", [sys.executable, "-m", "kingsserver.probe"], **kings.settings)
    assert "does not answer" in refusal(probe.run())
    assert kings.start().port == port
    assert probe.run().returncode == 0
    assert ":1234/" in kings.run("links", KINGS_PORT="1234").stdout
    (kings.data / "kings.sqlite3").unlink()
    assert probe.run().returncode == 1


def test_https_without_a_proxy_is_refused(new_install):
    assert "KINGS_TRUSTED_PROXY" in refusal(new_install.run(KINGS_PUBLIC_URL="https://table.local"))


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
    plain, secure, own = behind_a_proxy(hosted)
    with nginx(tmp_path, plain, secure, own):
        key = play_until_the_server_dies(hosted, page, plain)
    assert " GET 502 " in (tmp_path / "kings.log").read_text()
    assert key not in hosted.output + "".join(log.read_text() for log in tmp_path.glob("*.log"))


def test_a_whole_game_through_caddy_leaves_no_key_in_any_log(new_install, page, tmp_path):
    new_install.settings["DATABASE_URL"] = f"sqlite:///{new_install.data}/kings.sqlite3"
    play_through_caddy(new_install, page, tmp_path)


def play_through_caddy(kings, page, folder):
    require(shutil.which("caddy"), "No Caddy found.")
    plain, secure, own = behind_a_proxy(kings)
    with caddy(folder, kings.settings["KINGS_PUBLIC_URL"], plain, secure, own):
        key = play_until_the_server_dies(kings, page, secure, "https")
    assert '"status":502' in (folder / "caddy.log").read_text()
    assert key not in kings.output + (folder / "caddy.log").read_text()


def behind_a_proxy(kings):
    """Start Kings for a proxy, and return the ports for the proxy's HTTP and HTTPS, and its own."""
    plain, secure, own = free_port(), free_port(), free_port()
    site = f"https://{WIFI_NAME}:{secure}"
    kings.settings |= documented_settings() | {"KINGS_PUBLIC_URL": site, "KINGS_PORT": str(own)}
    kings.start()
    return plain, secure, own


def play_until_the_server_dies(kings, page, port, scheme="http"):
    """Play a game through a proxy, killing the server part way, and return the group's key."""
    page.goto(f"{scheme}://{WIFI_NAME}:{port}/")
    start_a_game(page)
    key = page.url.split("/")[4]
    page.evaluate(FOLLOW_THE_GROUP, key)
    for hand in range(1, 14):
        expect_hand(page, hand)
        wait_until(lambda: page.evaluate("stamps.length") >= hand)  # noqa: B023 (the proxy holds nothing back)
        score(page, "Alex", 20)
    expect(page.get_by_role("button", name="Rematch")).to_be_visible()
    game = page.url
    assert '"Sam":260' in page.evaluate("fetch('export.json').then(got => got.text())").replace(" ", "")
    assert game.startswith(kings.settings["KINGS_PUBLIC_URL"])
    assert {cookie["secure"] for cookie in page.context.cookies()} == {True}
    other = page.context.new_page()
    assert other.goto(f"{game}nowhere/").headers["strict-transport-security"] == "max-age=31536000"
    assert "Not Found: /g/[hidden]/" in kings.output
    kings.kill()
    assert other.evaluate("game => fetch(game).then(got => got.status)", game) == 502
    return key


def start_a_game(page):
    tap(page, "Start a game")
    page.wait_for_url("**/games/new/")
    page.wait_for_load_state()
    for name in ("Alex", "Sam"):
        page.get_by_label("Player name").fill(name)
        page.keyboard.press("Enter")
    tap(page, "Start game")
    expect_hand(page, 1)

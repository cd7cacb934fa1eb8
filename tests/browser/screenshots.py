"""Remakes the README's picture: `make screenshots`. The name keeps it out of ordinary test runs."""

from base64 import b64encode
from pathlib import Path

from playwright.sync_api import expect

from scorekeeper.demo import add_demo_group
from scorekeeper.queries import undeleted_games
from tests.table import url

from .playing import tap

PICTURE = Path(__file__).resolve().parents[2] / "docs" / "screens.png"
PHONE = {"viewport": {"width": 340, "height": 596}, "device_scale_factor": 2}
# A phone's own typeface, where this computer has one, in place of its desktop's.
PHONE_TYPE = "document.body.style.fontFamily = '-apple-system, Roboto, Inter, system-ui'"


def test_remake_the_picture(phone, browser):
    games = undeleted_games(add_demo_group().group)
    shots = []

    def shoot(page):
        page.evaluate(PHONE_TYPE)
        page.mouse.move(0, 0)
        shots.append(b64encode(page.screenshot()).decode())

    page = phone(url("game", games.filter(finished=False).first()), **PHONE)
    shoot(page)
    page.locator("#standings button").first.click()
    tap(page, "1", "4", "Next", "Cards", "Q", "7", "Joker")
    expect(page.get_by_text("10 + 7 + 20 = 37")).to_be_visible()
    shoot(page)
    shoot(phone(url("game", games.filter(finished=True).first()), color_scheme="dark", **PHONE))
    page = phone("/corner/", reduced_motion="reduce", **PHONE)
    tap(page, "Deal")
    expect(page.get_by_role("button", name="Hint")).to_be_enabled()
    expect(page.locator(".flying")).to_have_count(0)
    shoot(page)

    frame = browser.new_page(viewport={"width": 1440, "height": 628}, device_scale_factor=1.25)
    images = "".join(f'<img src="data:image/png;base64,{shot}">' for shot in shots)
    style = "body{margin:16px;display:flex;gap:16px;background:#ddd8cc}img{width:340px;border-radius:20px}"
    frame.set_content(f"<style>{style}</style>{images}")
    frame.screenshot(path=PICTURE)
    frame.close()

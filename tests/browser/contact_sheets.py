"""Draws every screen on contact sheets in screenshots/: `make screenshots`, or add ARGS="-k small-dark".

The name keeps it out of ordinary test runs. SCREENS=home,roster draws only those.
"""

import os
from base64 import b64encode
from functools import partial
from pathlib import Path

import pytest
from playwright.sync_api import expect

from scorekeeper.actions.groups import create_group
from scorekeeper.demo import add_demo_group
from scorekeeper.queries import undeleted_games
from tests.importing.samples import preview_import
from tests.routes import page_addresses
from tests.table import SIX_LONG, play_through, start, url

from .checks import set_text_size
from .fixtures import DESKTOP, SMALL_PHONE
from .playing import button, expect_live, tap
from .screenshots import PHONE_TYPE

FOLDER = Path(__file__).resolve().parents[2] / "screenshots"
# The screen, the size of text, and how many screens go across a sheet.
SIZES = {"small": (SMALL_PHONE, 100, 6), "large_text": (SMALL_PHONE, 200, 6), "desktop": (DESKTOP, 100, 3)}
SCREENFULS = 2  # of a long page
ROWS = 2
SCROLL_ON = "() => { const was = scrollY; scrollBy(0, innerHeight * 0.85); return scrollY - was > 40 }"


def visit(address, page):
    page.goto(address)
    expect_live(page)


def open_home_with_a_group(group, page):
    page.goto(url("group", group))
    page.goto("/")


def open_pad(game, mode, keys, page):
    page.goto(url("game", game))
    page.get_by_role("button", name="went out").first.click()
    if button(page, mode).is_visible():
        tap(page, mode)
    tap(page, *keys)


def deal_corner(page):
    page.goto("/corner/")
    tap(page, "Deal")
    expect(button(page, "Hint")).to_be_enabled()


def all_screens(client):
    """Return each screen's name, with a function that brings a page to it."""
    group, empty = add_demo_group().group, create_group("The Lake House").group
    running, finished = (undeleted_games(group).filter(finished=done).first() for done in (False, True))
    crowded = play_through(start(create_group("Six at the table").group, SIX_LONG), 10)
    addresses = page_addresses(client, running)
    del addresses["shell"]
    addresses |= {"not_found": "/nowhere/", "ending": url("game", finished)}
    addresses |= {f"six_{name}": url(name, crowded) for name in ("game", "sheet", "display")}
    addresses |= {f"empty_{name}": url(name, empty) for name in ("group", "history", "leaderboard", "roster")}
    addresses |= {"corner": "/corner/", "corner_rules": "/corner/rules/"}
    return {name: partial(visit, address) for name, address in addresses.items()} | {
        "home_again": partial(open_home_with_a_group, group),
        "pad_numbers": partial(open_pad, running, "Numbers", "37"),
        "pad_cards": partial(open_pad, crowded, "Cards", "Q7"),
        "import_preview": partial(preview_import, group),
        "corner_table": deal_corner,
    }


def screenshots_of(page):
    """Return the first screenfuls as <img> tags. A full-page screenshot would reset the size of text."""
    page.evaluate(PHONE_TYPE)
    page.mouse.move(0, 0)
    shots = [page.screenshot()]
    while len(shots) < SCREENFULS and page.evaluate(SCROLL_ON):
        shots.append(page.screenshot())
    return "".join(f'<img src="data:image/png;base64,{b64encode(shot).decode()}">' for shot in shots)


def save_sheet(browser, pictures, across, path):
    """Save (name, images) pairs as one picture, in a grid `across` wide."""
    figures = "".join(f"<div>{name}{images}</div>" for name, images in pictures)
    style = (
        f"body{{display:grid;grid-template-columns:repeat({across},1fr);gap:12px;margin:12px;background:#999;"
        "font:bold 15px sans-serif}img{display:block;width:100%;margin-top:4px;border-radius:12px}"
    )
    frame = browser.new_page(viewport={"width": 2004, "height": 400})
    frame.set_content(f"<!doctype html><style>{style}</style>{figures}")
    frame.screenshot(path=path, full_page=True)
    frame.close()


@pytest.mark.parametrize("theme", ["light", "dark"])
@pytest.mark.parametrize("size", SIZES)
def test_draw_the_contact_sheets(phone, browser, client, size, theme):
    viewport, text, across = SIZES[size]
    page = phone(viewport=viewport, color_scheme=theme, reduced_motion="reduce", service_workers="block")
    set_text_size(page, text)
    screens, pictures = all_screens(client), []
    for name in os.environ["SCREENS"].split(",") if os.environ.get("SCREENS") else screens:
        screens[name](page)
        pictures.append((name, screenshots_of(page)))

    FOLDER.mkdir(exist_ok=True)
    for old in FOLDER.glob(f"{size}-{theme}-*.png"):
        old.unlink()
    for number, first in enumerate(range(0, len(pictures), across * ROWS), start=1):
        path = FOLDER / f"{size}-{theme}-{number}.png"
        save_sheet(browser, pictures[first : first + across * ROWS], across, path)

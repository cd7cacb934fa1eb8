"""Driving the scoreboard as a player does, by the controls' names."""

import time

import pytest
from playwright.sync_api import expect


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def tap(page, *names):
    for name in names:
        if name == getattr(page, "last_tapped", None):
            time.sleep(0.12)  # any sooner, and the pad takes it for a finger that bounced
        button(page, name).click()
        page.last_tapped = name


def expect_live(page):
    """Wait for the part of a scoreboard's script that comes after its first load."""
    expect(page.locator("#behind")).to_have_count(0)


def go_offline(page):
    expect_live(page)
    page.context.set_offline(True)


def wait_until(page, test, argument=None):
    for _ in range(600):
        if page.evaluate(test, argument):
            return
        page.wait_for_timeout(50)
    pytest.fail(f"Never true: {test}")


def expect_cached(page, key):
    """Wait until the phone has the group's copy and every page that it lists."""
    wait_until(page, _ALL_CACHED, key)


def enter(page, out, *scores):
    """From the scoreboard: say who went out and type the others' scores in seat order, without saving."""
    tap(page, f"{out} went out")
    for at, points in enumerate(scores):
        tap(page, *(["Next"] if at else []), *str(points))


def score(page, out, *scores):
    enter(page, out, *scores)
    save(page)


def save(page):
    tap(page, "Save hand")
    expect(page.locator("#pad")).to_be_hidden()


def expect_all_sent(page):
    expect(page.locator("#pad")).to_be_hidden()
    expect(page.locator("#waiting")).to_be_hidden()


def expect_hand(page, number, of=13):
    expect(page.get_by_text(f"Hand {number} of {of}", exact=True)).to_be_visible()


def expect_total(page, name, total):
    expect(page.locator("#standings li", has_text=name).locator(".total")).to_have_text(str(total))


def tiles(page):
    return [tile.get_attribute("aria-label") for tile in page.locator(".tile").all()]


def count_taps(page):
    """Returns a function that gives the real taps since, digits aside."""
    page.context.add_init_script(_COUNTER)
    page.evaluate(_COUNTER)
    return lambda: int(page.evaluate("sessionStorage.taps || 0"))


_COUNTER = """addEventListener("pointerdown", (event) => {
  if (!/^\\d$/.test(event.target.dataset.value) || event.target.dataset.do !== "type")
    sessionStorage.taps = Number(sessionStorage.taps || 0) + 1;
}, true)"""

_ALL_CACHED = """async (key) => {
  const copies = Object.keys(localStorage).filter((name) => name.startsWith("kings.group."));
  const group = copies.map((name) => JSON.parse(localStorage[name])).find((copy) => copy.key === key);
  if (!group || !(await indexedDB.databases()).length) return false;
  const answer = (asked) => new Promise((resolve) => { asked.onsuccess = () => resolve(asked.result); });
  const database = await answer(indexedDB.open("kings"));
  const pages = await answer(database.transaction("pages").objectStore("pages").getAll());
  const kept = ([address, stamp]) => pages.some((page) => page.address === address && page.stamp === stamp);
  const served = !navigator.serviceWorker || navigator.serviceWorker.controller;
  return served && Object.entries(group.pages).every(kept);
}"""

"""Driving the scoreboard as a player does, by the controls' names."""

from contextlib import contextmanager

import pytest
from playwright.sync_api import expect


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def tap(page, *names):
    """Click each button in turn.

    A repeat of the last button lands off its centre, or the page would take it for a finger that bounced.
    """
    for name in names:
        control, repeated = button(page, name), name == getattr(page, "tapped_in_centre", None)
        control.click(position=control.evaluate(_OFF_CENTRE) if repeated else None)
        page.tapped_in_centre = None if repeated else name


def expect_live(page):
    """Wait for the screens that the app loads after its first drawing."""
    expect(page.locator("html:not([data-ready]) #table-app")).to_have_count(0)


def expect_taps_to_count(page):
    """Wait until nothing covers the spot of the last tap, to take the second half of a double tap."""
    expect(page.locator(".tap-blocker")).to_have_count(0)


@contextmanager
def slow_double_tap(control):
    """Tap the same spot before and after the block, while the page's clock stands still."""
    page, box = control.page, control.bounding_box()
    spot = (box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    page.clock.install(time=0)
    page.clock.pause_at(60)
    page.mouse.click(*spot)
    yield
    page.mouse.click(*spot)
    page.clock.resume()


def go_offline(page):
    """Cut the page's connection, once all of its script has loaded."""
    expect_live(page)
    page.context.set_offline(True)


def wait_until(page, test, argument=None):
    """Wait until a JavaScript expression or function is true in the page."""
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
    """Enter a hand as `enter` does, and save it."""
    enter(page, out, *scores)
    save(page)


def save(page):
    """Tap Save hand, and wait until the hand has been saved or is said to be waiting."""
    tap(page, "Save hand")
    expect(page.locator("#pad")).to_be_hidden()
    wait_until(page, f"{_NOTHING_WAITS} || !!document.querySelector('#waiting details')")


def choose_rules(page, name):
    """On New game, choose a game or a saved set of rules."""
    page.get_by_role("button", name="Change").click()
    page.get_by_role("radio", name=name, exact=True).check()


def expect_all_sent(page):
    """Wait until the pad is closed and no command is waiting."""
    expect(page.locator("#pad")).to_be_hidden()
    wait_until(page, _NOTHING_WAITS)
    expect(page.locator("#waiting")).to_be_hidden()


def expect_hand(page, number, of=13):
    expect(page.get_by_text(f"Hand {number} of {of}", exact=True)).to_be_visible()


def expect_total(page, name, total):
    expect(page.locator("#standings li", has_text=name).locator(".total")).to_have_text(str(total))


def tiles(page):
    """Return the labels of the pad's players, such as "Sam: 14"."""
    return [tile.get_attribute("aria-label") for tile in page.locator(".tile").all()]


def count_taps(page):
    """Start counting taps, other than on digits. Return a function that gives the count."""
    page.context.add_init_script(_COUNTER)
    page.evaluate(_COUNTER)
    return lambda: int(page.evaluate("sessionStorage.taps || 0"))


# More than BOUNCE_PX of static/js/lib/double_tap.ts from the centre, and inside a 44 px button.
_OFF_CENTRE = "(button) => ({ x: button.clientWidth / 2 + 16, y: button.clientHeight / 2 + 16 })"

_NOTHING_WAITS = """(() => {
  try { return !Object.keys(localStorage).some((name) => name.startsWith("kings.waiting.")); }
  catch { return true; }
})()"""

_COUNTER = """addEventListener("pointerdown", (event) => {
  if (!(event.target.closest(".pad-keys") && /^\\d$/.test(event.target.textContent)))
    sessionStorage.taps = Number(sessionStorage.taps || 0) + 1;
}, true)"""

_ALL_CACHED = """async (key) => {
  const copies = Object.keys(localStorage).filter((name) => name.startsWith("kings.group."));
  const group = copies.map((name) => JSON.parse(localStorage[name])).find((copy) => copy.key === key);
  if (!group || !navigator.serviceWorker) return !!group;
  for (const [address, stamp] of Object.entries(group.pages))
    if ((await caches.match(address))?.headers.get("Stamp") !== stamp) return false;
  return !!navigator.serviceWorker.controller;
}"""

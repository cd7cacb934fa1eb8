"""Driving the scoreboard as a player does, by the controls' names."""

from playwright.sync_api import expect


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def tap(page, *names):
    for name in names:
        button(page, name).click()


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

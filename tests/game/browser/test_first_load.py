"""What the scoreboard does first, and what it puts off, so that an old phone is not kept waiting."""

import pytest
from playwright.sync_api import expect

from tests.browser.playing import (
    button,
    enter,
    expect_cached,
    expect_hand,
    expect_live,
    go_offline,
    save,
    score,
    tap,
)
from tests.table import play, play_through, url

FONTS = """() => [...new Set([...document.querySelectorAll("body *")]
  .filter((each) => each.checkVisibility() && [...each.childNodes].some((node) => node.data?.trim()))
  .map((each) => `${getComputedStyle(each).fontSize} ${getComputedStyle(each).fontWeight}`))]"""
GAME_SCRIPT_REQUESTS = """performance.getEntriesByType("resource")
  .filter((file) => file.name.includes("/bundles/game.")).map((file) => file.initiatorType)"""
COUNT_DRAWS_UNDER_THE_PAD = """() => {
  window.draws = 0;
  new MutationObserver(() => { draws += !document.querySelector("#pad").hidden; })
    .observe(document.querySelector("#live"), { subtree: true, childList: true, attributes: true });
}"""
# Notes whether the pad's script has touched storage, and then taps before the page has loaded.
TAP_AT_ONCE = """const storage = localStorage;
let touched = false;
Object.defineProperty(window, "localStorage", { get: () => (touched = true) && storage });
addEventListener("DOMContentLoaded", () => {
  window.touchedBeforeTheTap = touched;
  document.querySelector("%s").click();
  window.openedAtTheTap = !document.querySelector("#pad").hidden;
})"""


def test_the_first_screen_has_four_fonts(phone, game):
    page = phone(url("game", play_through(game, 7)))
    assert sorted(page.evaluate(FONTS)) == ["12px 400", "12px 700", "16px 700", "24px 700"]


def test_the_pad_s_script_is_asked_for_once_and_by_the_header(phone, game):
    page = phone()
    page.route("**/bundles/site.*", lambda route: route.abort())
    page.goto(url("game", game))
    assert page.evaluate(GAME_SCRIPT_REQUESTS) == ["link"]


@pytest.mark.parametrize("last_hand", [7, 13])
def test_the_page_links_only_what_its_header_preloads(phone, game, last_hand):
    page = phone(java_script_enabled=False)
    headers = page.goto(url("game", play_through(game, last_hand))).headers
    linked = page.locator("[src], link[rel=stylesheet]")
    assert headers["document-policy"] == "expect-no-linked-resources"
    assert [f"<{each.get_attribute('src')}>; rel=preload; as=script" for each in linked.all()] == [
        headers["link"]
    ]


def test_the_pad_fills_the_screen_before_the_rest_has_loaded(phone, game):
    page = phone()
    page.route("**/bundles/site.*", lambda route: route.abort())
    page.goto(url("game", game))
    tap(page, "Alex went out")
    assert page.locator("#pad").bounding_box() == {"x": 0, "y": 0, **page.viewport_size}


def reload_and_tap_at_once(page, selector):
    page.add_init_script(TAP_AT_ONCE % selector)
    page.reload()
    assert page.evaluate("[touchedBeforeTheTap, openedAtTheTap]") == [False, True]


def test_a_tap_before_the_page_has_loaded_opens_the_pad(phone, game):
    page = phone(url("game", game))
    reload_and_tap_at_once(page, "#out-2")
    expect(button(page, "Sam: Out")).to_be_visible()


def test_such_a_tap_leaves_a_half_entered_hand_as_it_was(phone, game):
    page = phone(url("game", game))
    enter(page, "Alex", 4, 5, 6)
    reload_and_tap_at_once(page, "#out-2")
    save(page)
    expect(page.locator("#standings .total")).to_have_text(["0", "4", "5", "6"])


def test_such_a_tap_leaves_a_correction_as_it_was(phone, game):
    page, cell = phone(url("sheet", play(game, [0, 4, 5, 6]))), "[data-cell='1:2'] a"
    page.locator(cell).click()
    tap(page, "9")
    reload_and_tap_at_once(page, cell)
    save(page)
    expect(page.locator("#sheet tfoot td")).to_have_text(["0", "9", "5", "6"])


def test_a_cached_scoreboard_is_drawn_as_soon_as_it_is_read(phone, server, game):
    address = server.secure_url + url("game", play(game, [0, 4, 5, 6]))
    page = phone(address)
    expect_cached(page, address.split("/")[4])
    page.goto("about:blank")
    page.add_init_script(
        "addEventListener('DOMContentLoaded', () => window.rows = document.querySelectorAll('.total').length)"
    )
    page.goto(address)
    assert page.evaluate("['cached' in document.documentElement.dataset, rows]") == [True, 4]


def test_a_saved_hand_is_not_drawn_under_the_pad(phone, game):
    page = phone(url("game", game))
    expect_live(page)
    enter(page, "Alex", 4, 5, 6)
    page.evaluate(COUNT_DRAWS_UNDER_THE_PAD)
    save(page)
    expect_hand(page, 2)
    assert page.evaluate("draws") == 0


def test_the_sheet_behind_the_scores_tab_keeps_up_for_printing(phone, game):
    page = phone(url("game", game))
    score(page, "Alex", 4, 5, 6)
    expect(page.locator("#sheet tfoot td")).to_have_text(["0", "4", "5", "6"])
    expect(page.locator("#sheet")).to_be_hidden()


def test_the_closed_pad_and_the_covered_rows_take_no_focus(phone, game):
    page = phone(url("game", game))

    def tab_stops_in(selector):
        stops = 0
        for _ in range(30):
            page.keyboard.press("Tab")
            stops += page.evaluate("(selector) => !!document.activeElement.closest(selector)", selector)
        return stops

    tap(page, "Alex went out")
    assert tab_stops_in("#standings") == 0
    tap(page, "Back")
    expect(button(page, "Save hand")).to_have_count(0)
    assert tab_stops_in("#pad") == 0
    assert tab_stops_in("#standings") > 0


def test_the_scores_print_before_the_sheet_has_been_drawn(phone, game):
    page = phone()
    page.route("**/bundles/site.*", lambda route: route.abort())
    page.goto(url("game", game))
    page.emulate_media(media="print")
    expect(page.locator("#standings")).to_be_visible()


def test_printing_does_not_wait_for_the_phone_to_be_idle(phone, game):
    page = phone()
    page.add_init_script("window.requestIdleCallback = () => {}")
    page.goto(url("game", game))
    score(page, "Alex", 4, 5, 6)
    page.pdf()
    expect(page.locator("#sheet tfoot td")).to_have_text(["0", "4", "5", "6"])


def test_going_back_into_a_game_offline_uses_the_script_that_has_run(phone, game):
    address = url("game", game)
    page = phone(address)
    expect_cached(page, address.split("/")[2])
    go_offline(page)
    page.get_by_role("link", name="Back to the group").click()
    page.get_by_role("link", name="Continue").click()
    score(page, "Alex", 4, 5, 6)
    expect_hand(page, 2)
    assert page.evaluate(GAME_SCRIPT_REQUESTS) == ["link"]

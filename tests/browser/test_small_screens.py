"""Fit, accessibility and weight, with six long names and totals over 1,000."""

import re

import pytest
from playwright.sync_api import expect

from scorekeeper.actions import seating
from scorekeeper.actions.games import set_deleted, set_stopped
from scorekeeper.queries import owner_key
from tests.routes import ROUTES
from tests.table import SIX_LONG, new_request_key, play, play_through, start, url

from .checks import assert_well_made, first_load, large_text_faults, overflow, set_text_size
from .fixtures import DESKTOP
from .playing import enter, expect_live, save, tap

# Numbers that are cut off, pushed off the screen, or lie under something else.
HIDDEN_NUMBERS = """(selector) => [...document.querySelectorAll(selector)].filter((number) => {
  if (number.matches(".tile b") && !number.checkVisibility()) return false;  // one player at a time
  number.scrollIntoView({ block: "center", inline: "center" });
  const text = document.createRange();
  text.selectNodeContents(number);
  const { left, right, top, height } = text.getBoundingClientRect();
  return [left + 1, right - 1].some((x) => !number.contains(document.elementFromPoint(x, top + height / 2)));
}).map((number) => number.textContent)"""


@pytest.fixture
def game(group):
    return play(start(group, SIX_LONG), *[[101, 102, 103, 104, 105, 106]] * 10)


def test_six_players_need_no_scrolling(phone, game):
    page = phone(url("game", game))
    steps = [
        [],
        ["Score Hand"],
        ["Christopher Anderson went out", "1", "2", "8"],
        ["Save hand"],
        ["Cards", *"KKQQJJ", "Joker"],
    ]
    for keys in steps:
        tap(page, *keys)
        assert overflow(page) == (0, 0), keys
        assert_well_made(page)
    assert len(set(page.locator(".tile .label").all_inner_texts())) == 6
    assert page.locator("#pad-tray").evaluate("(tray) => tray.scrollWidth - tray.clientWidth") == 0

    tap(page, "Back")
    page.get_by_role("link", name="Sheet").click()
    expect(page.locator(".grid")).to_have_count(1)
    assert len(set(page.locator("thead .heading").all_inner_texts())) == 6
    assert_well_made(page)


@pytest.mark.parametrize(
    ("width", "height", "text"),
    [(320, 568, 100), (320, 568, 200), (390, 664, 200), (568, 320, 100), (568, 320, 200)],
)
def test_every_digit_shows(phone, game, width, height, text):
    page = phone(url("game", game), viewport={"width": width, "height": height})
    set_text_size(page, text)
    page.reload()
    expect_live(page)
    expect(page.locator(".total").first).to_have_text("1010")
    assert large_text_faults(page) == []
    assert (page.evaluate(HIDDEN_NUMBERS, ".total"), overflow(page)[0]) == ([], 0)
    enter(page, "Christine", 111, 112, 113, 114, 115)
    assert (page.evaluate(HIDDEN_NUMBERS, ".tile b, #pad-sum u"), overflow(page)[0]) == ([], 0)
    for control in page.locator(".pad-keys button, .pad-foot button").all():
        expect(control).to_be_in_viewport(ratio=0.99)
    tap(page, "Close")
    page.get_by_role("link", name="Sheet").click()
    assert (page.evaluate(HIDDEN_NUMBERS, ".sheet td a, tfoot td"), overflow(page)[0]) == ([], 0)


@pytest.mark.parametrize("part", range(3))
def test_every_page_is_well_made(phone, client, game, part):
    page, looked_at = phone(), 0
    for route in [each for each in ROUTES if each.name != "shell"][part::3]:
        address = route.address(owner_key(game.group), game)
        answer = client.get(address)
        if answer.status_code == 200 and "html" in answer["Content-Type"]:
            page.goto(address)
            expect_live(page)
            assert_well_made(page)
            looked_at += 1
    assert looked_at >= 5


def test_every_state_of_the_scoreboard_is_well_made(phone, game):
    page = phone(url("game", game))
    page.context.set_offline(True)
    enter(page, "Christine", 131, 2, 3, 4, 5)
    tap(page, "Save hand")
    assert_well_made(page)
    tap(page, "Yes, save it")
    expect(page.get_by_text("1 hand is waiting")).to_be_visible()
    assert overflow(page) == (0, 0)
    play(game, [13, 2, 3, 0, 4, 5])
    page.context.set_offline(False)
    expect(page.get_by_text("Another phone gave")).to_be_visible()
    assert_well_made(page)

    page = phone()
    changes = [
        lambda: seating.join(seating.leave(game, new_request_key(), 1), new_request_key(), "Kim"),
        lambda: set_stopped(game, new_request_key(), True),
        lambda: play_through(set_stopped(game, new_request_key(), False)),
    ]
    for change in changes:
        page.goto(url("game", change()))
        expect_live(page)
        assert_well_made(page)
    for other in (phone(url("sheet", game, watching=True)), phone(url("game", game), viewport=DESKTOP)):
        assert_well_made(other)
    page.goto(url("game", set_deleted(game, new_request_key(), True)))
    assert_well_made(page)


def test_the_desktop_keeps_the_sheet_beside_the_pad(phone, game):
    page = phone(url("game", game), viewport=DESKTOP)
    enter(page, "Christine", 2, 3, 4, 5, 6)
    expect(page.locator("#sheet")).to_be_in_viewport()
    assert_well_made(page)
    save(page)


def test_the_sheet_prints_with_full_names_and_no_buttons(phone, game):
    page = phone(url("game", game))
    page.evaluate("""() => {
      window.paper = matchMedia("print");
      paper.onchange = () => { window.printedTheSheet ||= !!document.querySelector("#sheet") };
    }""")
    page.pdf()
    assert page.evaluate("printedTheSheet")
    page.emulate_media(media="print")
    assert page.locator("thead .unseen").first.bounding_box()["width"] > 20
    expect(page.get_by_role("button")).to_have_count(0)
    assert page.pdf().count(b"/Type /Page\n") == 1


@pytest.mark.parametrize("last_hand", [10, 13])
def test_first_load_is_light_and_from_nowhere_else(phone, server, game, last_hand):
    page = phone()
    page.route("**/events/", lambda route: route.abort())
    page.route("**/games/*/?since=*", lambda route: route.abort())
    sizes = first_load(page, url("game", play_through(game, last_hand)))
    assert all(address.startswith(server.url) for address in sizes)
    before_a_tap = [size for address, size in sizes.items() if re.search(r"/games/|/app(-chunk)?\.", address)]
    assert (len(before_a_tap), sum(before_a_tap) <= 47_000) == (3, True), sizes

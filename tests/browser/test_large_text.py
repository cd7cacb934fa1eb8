"""Every page, with text at 200% and on a phone held sideways."""

from datetime import date

import pytest

from scorekeeper.actions.games import set_details
from scorekeeper.actions.past_games import add_past_game
from scorekeeper.rules import STANDARD
from scorekeeper.rules.new_games import past_sheet
from scorekeeper.rules.rule_changes import with_hands
from tests.importing.samples import preview_import
from tests.routes import page_addresses
from tests.table import SIX_LONG, new_request_key, play, play_through, start, url

from .checks import large_text_faults, set_text_size
from .playing import expect_live, tap

OPEN_EVERYTHING = "document.querySelectorAll('details').forEach((details) => { details.open = true })"
NOTCH = 47
UNDER_THE_NOTCH = """(notch) => [...document.querySelectorAll("a, button, input, h1, h2, p, td, .card")]
  .filter((part) => part.checkVisibility() && !part.closest(".unseen"))
  .filter((part) => part.matches(":not(:empty), input, a"))
  .filter((part) => {
    const { left, right } = part.getBoundingClientRect();
    return left < notch || right > innerWidth - notch;
  })
  .map((part) => part.outerHTML.slice(0, 100))"""


@pytest.fixture
def addresses(group, client):
    """The address of every page, in a group with six long names."""
    for year in (2023, 2024):
        finished = play_through(start(group, SIX_LONG))
        set_details(finished, new_request_key(), "Thanksgiving", "", date(year, 11, 23))
    game = play_through(start(group, SIX_LONG), 3)
    podium = play(start(group, ["Jo", "Sam", "Christopher"], with_hands(STANDARD, 1)), [0, 5, 9])
    past = add_past_game(
        group, new_request_key(), past_sheet(STANDARD, [(name, 1000) for name in SIX_LONG]), date(2019, 5, 4)
    )
    return [
        "/nowhere/",
        "/corner/",
        "/corner/rules/",
        *page_addresses(client, game).values(),
        url("game", podium),
        url("past_game", past),
    ]


def faults_on_each_page(page, addresses, group, find):
    """Open each page and call `find`. Return whatever it found, by page."""
    found = {}
    for address in addresses:
        page.goto(address)
        expect_live(page)
        page.evaluate(OPEN_EVERYTHING)
        found[address] = find()
    page.goto(url("group", group))
    page.goto("/")
    found["the home page, with a group"] = find()
    preview_import(group, page)
    found["an import's preview"] = find()
    page.goto("/corner/")
    tap(page, "Deal")
    page.locator("#board:not(.ignores-taps) #hand button").first.wait_for()
    found["the Kings Corner table"] = find()
    return {address: faults for address, faults in found.items() if faults}


@pytest.mark.parametrize("width", [320, 390])
def test_nothing_breaks_or_is_out_of_reach_at_double_size(phone, group, addresses, width):
    page = phone(viewport={"width": width, "height": 568}, reduced_motion="reduce")
    set_text_size(page, 200)
    page.goto("/")
    assert page.evaluate("getComputedStyle(document.body).fontSize") == "32px"
    faults = faults_on_each_page(page, addresses, group, lambda: large_text_faults(page))
    assert not faults, "\n".join(map(str, faults.items()))


def test_nothing_lies_under_a_notch(phone, group, addresses):
    page = phone(viewport={"width": 667, "height": 375}, reduced_motion="reduce")
    insets = {"insets": {"left": NOTCH, "right": NOTCH}}
    page.context.new_cdp_session(page).send("Emulation.setSafeAreaInsetsOverride", insets)
    assert faults_on_each_page(page, addresses, group, lambda: page.evaluate(UNDER_THE_NOTCH, NOTCH)) == {}


def test_nothing_breaks_where_media_queries_ignore_the_size_of_text(phone, group, addresses):
    page = phone(reduced_motion="reduce")

    def find():
        # A browser that changes the size of text also tells the page to lay itself out again.
        page.evaluate("document.documentElement.style.fontSize = '200%'; dispatchEvent(new Event('resize'))")
        return large_text_faults(page)

    faults = faults_on_each_page(page, addresses, group, find)
    assert not faults, "\n".join(map(str, faults.items()))

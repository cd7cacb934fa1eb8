"""The pages around the scoreboard, with text at 200% and on a phone held sideways."""

from datetime import date

import pytest

from scorekeeper.actions.games import set_details
from tests.stats.games import player_id
from tests.table import SIX_LONG, new_request_key, play_through, start, url

from .checks import large_text_faults, set_text_size
from .playing import tap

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
def addresses(group):
    """The addresses of the pages to check, in a group with six long names."""
    for year in (2023, 2024):
        finished = play_through(start(group, SIX_LONG))
        set_details(finished, new_request_key(), "Thanksgiving", "", date(year, 11, 23))
    game, player = play_through(start(group, SIX_LONG), 3), player_id(group, "Christopher Anderson")
    return [
        "/",
        "/nowhere/",
        "/corner/",
        "/corner/rules/",
        *(url(name, group) for name in ("history", "leaderboard", "records", "roster")),
        *(url(name, group) for name in ("group_more", "group_share")),
        *(url(name, group, player) for name in ("player", "edit_player")),
        *(url(name, game) for name in ("game_more", "game_names", "game_details", "share", "log", "me")),
    ]


def faults_on_each_page(page, addresses, group, find):
    """Open each page and call `find`. Return whatever it found, by page."""
    found = {}
    for address in addresses:
        page.goto(address)
        page.evaluate(OPEN_EVERYTHING)
        found[address] = find()
    page.goto(url("group", group))
    page.goto("/")
    found["the home page, with a group"] = find()
    page.goto("/corner/")
    tap(page, "Deal")
    page.locator("#board:not(.arriving) #hand button").first.wait_for()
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
        page.evaluate("document.documentElement.style.fontSize = '200%'")
        return large_text_faults(page)

    faults = faults_on_each_page(page, addresses, group, find)
    assert not faults, "\n".join(map(str, faults.items()))

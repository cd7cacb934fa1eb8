"""The choice of four-colour suits is the phone's, and reaches every card."""

from playwright.sync_api import expect

from scorekeeper.queries import owner_key
from tests.browser.playing import expect_cached, expect_live
from tests.table import url

COUNTER = "/rules/counter/?rules=Five+Crowns&cards=5S+5H+5C+5D+5*"
FILLS = """(selector) => Object.fromEntries([...document.querySelectorAll(selector)].map(
  (part) => [part.closest("[data-suit]").dataset.suit, getComputedStyle(part).fill]))"""


def colours(page, selector):
    """Return the colour of those parts of the page's cards, by suit."""
    page.locator(selector).first.wait_for(state="attached")
    return page.evaluate(FILLS, selector)


def count_colours(page, selector):
    return len(set(colours(page, selector).values()))


def choice(page):
    return page.get_by_label("Four-colour suits")


def test_the_choice_colours_the_templates_and_the_apps_cards_on_this_phone_alone(phone):
    page, other = phone("/"), phone(COUNTER)
    assert count_colours(page, ".suit-choice use") == 2
    choice(page).check()
    assert count_colours(page, ".suit-choice use") == 4
    assert count_colours(page, "marker use") == 5  # a large card's pips
    for path, selector in (
        (COUNTER, ".tray text"),
        ("/rules/meld/?rules=Five+Crowns", ".keys [data-suit] text"),
    ):
        page.goto(path)
        expect_live(page)
        assert count_colours(page, selector) == 5
    assert count_colours(other, ".tray text") == 3

    page.goto("/rules/")
    expect(choice(page)).to_be_checked()
    choice(page).uncheck()
    page.goto(COUNTER)
    assert count_colours(page, ".tray text") == 3


def test_the_choice_can_be_made_and_is_kept_with_no_connection(phone, server, game):
    page = phone(url("game", game), base_url=server.secure_url)
    expect_cached(page, owner_key(game.group))
    server.stop()
    page.goto(url("group_guide", game.group))
    choice(page).check()
    page.goto(url("game_counter", game) + "?cards=5S+5H+5C+5D")
    assert count_colours(page, ".tray text") == 4


def test_kings_corner_keeps_every_rank_red_or_black(phone):
    page = phone("/corner/")
    plain = colours(page, ".four-kings text")
    page.goto("/")
    choice(page).check()
    page.goto("/corner/")
    assert count_colours(page, ".four-kings use") == 4
    assert colours(page, ".four-kings text") == plain
    assert plain["D"] == plain["H"] != plain["C"] == plain["S"]


def test_the_choice_is_not_offered_without_scripts(phone):
    expect(phone("/", java_script_enabled=False).locator(".suit-choice")).to_be_hidden()

from playwright.sync_api import expect

from scorekeeper.rules import PRESETS
from tests.browser.checks import assert_well_made, overflow, set_text_size
from tests.table import SIX_LONG, play_through, start, totals, url


def press(page, game, name):
    page.get_by_role("button", name=name).click()
    page.wait_for_url(f"**{url('game', game)}")


def test_one_of_eight_leaves_comes_back_and_has_a_start_typed(phone, group):
    game = play_through(start(group, [*SIX_LONG, "Pat", "W" * 40], PRESETS["Three Thirteen"]), 7)
    page = phone(url("people", game))
    page.locator("summary", has_text="Pat").click()
    press(page, game, "Leaves after hand 8")

    page.goto(url("people", play_through(game, 9)))
    expect(page.get_by_text("Left after hand 8")).to_be_visible()
    page.locator("summary", has_text="Pat").click()
    assert_well_made(page)
    press(page, game, "Comes back")
    assert totals(game)["Pat"] == max(totals(game).values())

    page.goto(url("people", game))
    page.locator("summary", has_text="Pat").click()
    page.get_by_label("Pat came back at hand 10").fill("150")
    press(page, game, "Save Pat’s start")
    assert totals(game)["Pat"] == 150
    page.goto(url("people", game))
    assert_well_made(page)
    set_text_size(page, 200)
    assert overflow(page)[0] <= 0

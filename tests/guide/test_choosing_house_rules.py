from dataclasses import replace

import pytest
from playwright.sync_api import expect

from scorekeeper.rules.house_rules import PRESETS, STANDARD
from tests.browser.checks import assert_well_made
from tests.table import start, url

from .tables import ODD


def seat_two(phone, group, **options):
    page = phone(url("new_game", group), **options)
    for name in ("Ann", "Bo"):
        page.get_by_label("Player name").fill(name)
        page.keyboard.press("Enter")
        expect(page.get_by_label("Player name")).to_have_value("")
    page.locator(".house-rules > summary").click()
    return page


def rules_played(page, group):
    page.get_by_role("button", name="Start game").click()
    page.wait_for_url(lambda address: "/new/" not in address)
    return group.games.latest("pk").house_rules


@pytest.mark.parametrize("scripts", [True, False])
def test_a_preset_with_two_decks_and_a_mended_value(phone, group, scripts):
    start(group)
    page = seat_two(phone, group, java_script_enabled=scripts)
    page.get_by_role("radio", name="Benny").check()
    page.get_by_role("radio", name="Two decks").check()
    page.get_by_text("Your own wilds and values").click()
    page.get_by_label("Points for a joker").fill("0")
    page.get_by_role("button", name="Start game").click()

    expect(page.get_by_text("A card is worth 1 to 100 points")).to_be_in_viewport()
    expect(page.get_by_label("Points for a joker")).to_have_value("0")
    if scripts:
        assert_well_made(page)
    page.get_by_label("Points for a joker").fill("50")
    assert rules_played(page, group) == replace(PRESETS["Benny"], decks=2, joker_value=50)


def test_the_summary_and_hints_follow_each_choice(phone, group):
    page = seat_two(phone, group)
    page.get_by_role("radio", name="Benny").check()
    page.get_by_label("Cards dealt").fill("9")
    page.get_by_text("Your own wilds and values").click()
    expect(page.get_by_label("Number of hands")).to_have_attribute("placeholder", "14")
    page.get_by_label("Points for a wild").fill("30")
    expect(page.get_by_label("Points for a joker")).to_have_attribute("placeholder", "30")
    expect(page.locator("[data-rules-title]")).to_have_text("Benny with changes, 9 cards each")


def test_remembered_changes_are_shown_and_can_be_dropped(phone, group):
    start(group, rules=ODD)
    page = seat_two(phone, group)
    expect(page.get_by_label("Wild order")).to_have_value("3 K 7")
    page.get_by_role("button", name="Empty these boxes").click()
    page.get_by_role("radio", name="Kings").check()
    assert rules_played(page, group) == replace(STANDARD, decks=2, cards_dealt=10)

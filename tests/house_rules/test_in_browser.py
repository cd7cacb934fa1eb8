import re
from dataclasses import replace
from urllib.parse import quote

import pytest
from playwright.sync_api import expect

from scorekeeper.actions.saved_rules import save_rules
from scorekeeper.rules.house_rules import PRESETS, STANDARD
from tests.browser.checks import assert_well_made, overflow, set_text_size
from tests.browser.playing import (
    button,
    tap,
)
from tests.table import play, start, url

from .sets import LAKE, ODD

with_and_without_scripts = pytest.mark.parametrize("scripts", [True, False])


def open_rules_for_two(page, group):
    """Seat two players, and return the page once it shows the house rules form."""
    page.goto(url("new_game", group) + "?rules=" + quote(group_rules_name(group)))
    for name in ("Ann", "Bo"):
        page.get_by_label("Player name").fill(name)
        page.keyboard.press("Enter")
        expect(button(page, f"Remove {name}")).to_be_visible()
    if "/plain/" in page.url:
        unfold_rules(page)
    else:
        page.get_by_role("button", name="Change").click()
        page.get_by_role("link", name="House rules").click()
    expect(page.get_by_label("Points for a joker")).to_be_visible()
    return page


def group_rules_name(group):
    group.refresh_from_db()
    return group.rules_name


def submit_rules(page):
    tap(page, "Start game" if "/plain/" in page.url else "Play by these rules")


def pick_rules(page, name):
    page.get_by_role("radio", name=name, exact=True).check()


def unfold_rules(page):
    page.locator(".house-rules > summary").click()


def start_and_get_rules(page, group):
    has_scripts = "/plain/" not in page.url
    submit_rules(page)
    if has_scripts:
        tap(page, "Start game")
    page.wait_for_url(re.compile(r"/games/\d+/"))
    return group.games.latest("pk").house_rules


@with_and_without_scripts
def test_a_familys_rules_are_remembered_and_outlive_other_games(phone, group, scripts):
    page = open_rules_for_two(phone(java_script_enabled=scripts), group)
    boxes = {"Number of hands": "9", "J": "11", "Q": "12", "K": "13"}
    for label, text in (boxes | {"Keep these rules as": LAKE.name}).items():
        page.get_by_role("textbox", name=label, exact=True).fill(text)
    assert start_and_get_rules(page, group) == LAKE

    open_rules_for_two(page, group)
    expect(page.get_by_role("radio", name=LAKE.name)).to_be_checked()
    for label, text in boxes.items():
        expect(page.get_by_role("textbox", name=label, exact=True)).to_have_value(text)
    pick_rules(page, "Quick")
    assert start_and_get_rules(page, group) == PRESETS["Quick"]

    pick_rules(open_rules_for_two(page, group), "Five Crowns")
    assert start_and_get_rules(page, group) == PRESETS["Five Crowns"]

    pick_rules(open_rules_for_two(page, group), LAKE.name)
    rules = start_and_get_rules(page, group)
    assert (rules, rules.name, rules.preset, group.saved_rules.count()) == (LAKE, LAKE.name, "Kings", 1)


@with_and_without_scripts
def test_a_refused_value_can_be_corrected_without_losing_the_other_choices(phone, group, scripts):
    page = open_rules_for_two(phone(java_script_enabled=scripts), group)
    page.get_by_label("Decks", exact=True).select_option(label="Two decks")
    pick_rules(page, "Benny")
    page.get_by_label("Points for a joker").fill("0")
    submit_rules(page)

    expect(page.get_by_text("A card is worth 1 to 100 points")).to_be_in_viewport()
    expect(page.get_by_label("Points for a joker")).to_have_value("0")
    if scripts:
        assert_well_made(page)
    page.get_by_label("Points for a joker").fill("50")
    assert start_and_get_rules(page, group) == replace(PRESETS["Benny"], decks=2, joker_value=50)


def test_the_line_and_the_hints_follow_each_choice(phone, group):
    page = open_rules_for_two(phone(), group)
    pick_rules(page, "Five Crowns")
    expect(page.get_by_text("Five Crowns: 11 hands of 3 to 13 cards.")).to_be_visible()
    expect(page.get_by_label("When someone goes out")).to_have_value("yes")
    pick_rules(page, "Benny")
    expect(page.get_by_label("Number of hands")).to_have_attribute("placeholder", "14")
    page.get_by_label("Number of hands").fill("14")
    expect(page.get_by_text("with your changes")).to_be_hidden()
    page.get_by_label("Points for a wild").fill("30")
    expect(page.get_by_label("Points for a joker")).to_have_attribute("placeholder", "30")
    expect(page.get_by_text("with your changes")).to_be_visible()


def test_changes_to_a_saved_set_can_be_dropped(phone, group):
    start(group, rules=ODD)
    page = open_rules_for_two(phone(), group)
    page.get_by_label("Wild order").fill("2 2")
    page.get_by_role("button", name="Drop my changes").click()
    expect(page.get_by_label("Wild order")).to_have_value("3 K 7")
    assert start_and_get_rules(page, group).name == "Odd"


def test_a_set_is_added_renamed_and_deleted(phone, group):
    page = phone(url("group_more", group))
    page.get_by_role("link", name="House rules").click()
    page.wait_for_url(url("rule_sets", group))
    assert_well_made(page)
    page.get_by_role("link", name="Add a rule set").click()
    page.get_by_label("Name", exact=True).fill("W" * 60)
    pick_rules(page, "Three Thirteen")
    page.get_by_role("textbox", name="A", exact=True).fill("15")
    assert_well_made(page)
    page.get_by_role("button", name="Save these rules").click()
    expect(page.get_by_text("Based on Three Thirteen.")).to_be_visible()
    assert_well_made(page)
    assert overflow(phone(url("new_game", group)))[0] <= 0

    page.get_by_role("link", name="WWW").click()
    page.get_by_label("Name", exact=True).fill("High aces")
    page.keyboard.press("Enter")
    page.get_by_role("link", name="High aces").click()
    thirteen = PRESETS["Three Thirteen"]
    assert group.saved_rules.get().house_rules == replace(thirteen, values=(15, *thirteen.values[1:]))
    page.get_by_text("Delete these rules").click()
    page.get_by_role("button", name="Delete").click()
    expect(page.get_by_text("Play it your own way")).to_be_visible()


def test_a_games_rules_change_from_its_menu(phone, game):
    save_rules(game.group, LAKE)
    page = phone(url("game_more", game))
    page.get_by_role("link", name="Another game, or house rules").click()
    pick_rules(page, LAKE.name)
    assert_well_made(page)
    set_text_size(page, 200)
    unfold_rules(page)
    assert overflow(page)[0] <= 0
    set_text_size(page, 100)
    page.get_by_role("button", name="Play by these rules").click()
    expect(page.get_by_text("Hand 1 of 9").first).to_be_visible()

    game.refresh_from_db()
    page.goto(url("game_rules", play(game, [0, 4, 5, 6])))
    assert_well_made(page)
    page.get_by_label("Number of hands").fill("13")
    page.keyboard.press("Enter")
    expect(page.get_by_text("Hand 2 of 13").first).to_be_visible()
    game.refresh_from_db()
    assert game.house_rules == replace(STANDARD, values=LAKE.values)

import re
from dataclasses import replace
from urllib.parse import quote

import pytest
from playwright.sync_api import expect

from scorekeeper.actions.games import set_hands
from scorekeeper.actions.saved_rules import save_rules
from scorekeeper.rules.house_rules import PRESETS, STANDARD
from tests.browser.checks import assert_well_made, overflow, set_text_size
from tests.browser.playing import (
    button,
    expect_all_sent,
    expect_hand,
    expect_total,
    go_offline,
    tap,
    wait_until,
)
from tests.posting import hand_form, post
from tests.table import new_request_key, play, play_through, start, url

from .sets import LAKE, rules_fields

_USUAL_RULES = """JSON.parse(
  Object.entries(localStorage).find(([name]) => name.startsWith("kings.group."))?.[1] ?? "{}"
).usual"""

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


def press_other(page, row):
    page.get_by_role("group", name=row, exact=True).get_by_role("radio", name="Other").check()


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
    press_other(page, "Length")
    press_other(page, "Card values")
    boxes = {"Number of hands": "9", "J": "11", "Q": "12", "K": "13"}
    for label, text in (boxes | {"Keep these rules as": LAKE.name}).items():
        page.get_by_role("textbox", name=label, exact=True).fill(text)
    assert start_and_get_rules(page, group) == LAKE

    open_rules_for_two(page, group)
    expect(page.get_by_role("radio", name=LAKE.name)).to_be_checked()
    expect(page.get_by_label("Number of hands")).to_have_value("9")
    expect(page.get_by_role("radio", name="Ace 1 J 11, Q 12, K 13", exact=True)).to_be_checked()
    pick_rules(page, "Kings")
    page.get_by_role("radio", name="Quick").check()
    assert start_and_get_rules(page, group) == PRESETS["Quick"]

    pick_rules(open_rules_for_two(page, group), "Five Crowns")
    assert start_and_get_rules(page, group) == PRESETS["Five Crowns"]

    pick_rules(open_rules_for_two(page, group), LAKE.name)
    rules = start_and_get_rules(page, group)
    assert (rules, rules.name, rules.preset, group.saved_rules.count()) == (LAKE, LAKE.name, "Kings", 1)


@with_and_without_scripts
def test_a_refused_value_can_be_corrected_without_losing_the_other_choices(phone, group, scripts):
    page = open_rules_for_two(phone(java_script_enabled=scripts), group)
    page.get_by_text("The deck and the deal").click()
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


def test_the_line_and_the_answers_follow_each_choice(phone, group):
    page = open_rules_for_two(phone(), group)
    page.get_by_label("Points for going out").fill("-10")
    pick_rules(page, "Five Crowns")
    expect(page.get_by_text("Five Crowns, going out -10: 11 hands of 3 to 13 cards.")).to_be_visible()
    expect(page.get_by_label("When someone goes out")).to_have_value("yes")
    expect(page.get_by_label("Points for going out")).to_have_value("-10")
    page.get_by_role("radio", name="Up and down").check()
    page.get_by_role("radio", name="Last hand counts double").check()
    assert_well_made(page)
    rules = start_and_get_rules(page, group)
    assert (rules.going_out, rules.multipliers, rules.deals[-2:]) == (-10, ((21, 2),), (4, 3))


def test_new_game_has_buttons_for_games_named_sets_and_the_rules_in_use(phone, group):
    for rules in (LAKE, replace(STANDARD, joker_value=30), replace(STANDARD, joker_value=40)):
        start(group, rules=rules)
    page = phone(url("new_game", group))
    page.get_by_role("button", name="Change").click()
    games = ["Kings", "Crazy Rummy", "Benny", "Five Crowns", "Three Thirteen", LAKE.name, "Kings, jokers 40"]
    expect(page.locator(".offers label")).to_have_text(games)
    pick_rules(page, "Kings")
    pick_rules(page, "Countdown")
    expect(page.get_by_role("radio", name="Kings", exact=True)).to_be_checked()
    assert_well_made(page)
    tap(page, "Start game")
    expect_all_sent(page)
    assert group.games.latest("pk").house_rules == PRESETS["Countdown"]


def test_seven_play_with_two_decks_while_the_server_is_away(phone, group):
    page = phone(url("new_game", group) + "?rules=Kings&" + "&".join(f"player={name}" for name in "ABCDEFG"))
    expect(button(page, "Play with two decks")).to_have_class(re.compile("primary"))
    assert_well_made(page)
    page.context.set_offline(True)
    tap(page, "Play with two decks")
    expect_hand(page, 1)
    page.context.set_offline(False)
    expect_all_sent(page)
    game = group.games.get()
    assert (game.house_rules, game.seats.count()) == (replace(STANDARD, decks=2), 7)


def test_a_rematch_of_a_game_cut_short_is_full_length_while_the_server_is_away(phone, group):
    game = play_through(start(group, rules=LAKE), 2)
    set_hands(game, new_request_key(), 2)
    page = phone(url("group", group))
    page.goto(url("game", game))
    expect(button(page, "Rematch")).to_be_visible()
    page.context.set_offline(True)
    tap(page, "Rematch")
    expect_hand(page, 1, of=9)


def test_tapped_cards_are_recounted_and_undo_takes_it_back(client, phone, game):
    post(client, url("hand", game, 1), **hand_form(["0", "K Q", "13", "5"]))
    page = phone(url("game_rules", game))
    page.get_by_role("radio", name="Ace 15").check()
    tap(page, "Play by these rules")
    expect(page.get_by_text("That was 20, and would be 25.")).to_be_visible()
    assert_well_made(page)
    tap(page, "Recount the cards")
    expect_total(page, "Sam", 25)
    tap(page, "Undo")
    expect_total(page, "Sam", 20)


def test_rules_that_were_undone_are_not_offered_while_the_server_is_away(client, phone, game):
    post(client, url("game_rules", game), **rules_fields(preset="Benny"))
    page = phone(url("game", game))
    wait_until(page, f"{_USUAL_RULES} === 'Benny'")
    tap(page, "Undo")
    wait_until(page, f"{_USUAL_RULES} === 'Kings'")
    go_offline(page)
    page.get_by_role("link", name="Play").first.click()
    page.get_by_role("link", name="New game").click()
    expect(page.locator("main")).to_contain_text("Kings")
    expect(page.get_by_text("Benny")).to_be_hidden()


def test_the_counter_leaves_small_letters_alone_so_that_a_7_is_one_card(phone, db):
    box = phone("/rules/counter/?hand=4").get_by_label("Or type the cards")
    expect(box).to_have_attribute("autocapitalize", "none")
    box.fill("a 7")
    expect(box.page.locator("[data-total]")).to_have_text("7")


def test_the_counter_says_how_it_read_words_with_two_meanings(phone, db):
    page = phone()
    page.goto("/rules/counter/?hand=4")
    page.get_by_label("Or type the cards").fill("three 9s")
    expect(page.locator("[data-total]")).to_have_text("27")
    page.get_by_label("Or type the cards").fill("3 7s")
    expect(page.get_by_text("“3 7s” was read as two cards, 3 and 7♠.")).to_be_visible()
    page.goto("/rules/meld/?hand=4")
    page.get_by_label("Or type the cards").fill("three 9s")
    expect(page.get_by_text("A legal set")).to_be_visible()
    page.get_by_label("Or type the cards").fill("3 7s")
    expect(page.get_by_text("“3 7s” was read as two cards, 3 and 7♠.")).to_be_visible()


def test_a_set_is_added_renamed_and_deleted(phone, group):
    page = phone(url("group_more", group))
    page.get_by_role("link", name="House rules").click()
    page.wait_for_url(url("rule_sets", group))
    assert_well_made(page)
    page.get_by_role("link", name="Add a rule set").click()
    page.get_by_label("Name", exact=True).fill("W" * 60)
    pick_rules(page, "Three Thirteen")
    press_other(page, "Card values")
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

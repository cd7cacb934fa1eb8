import pytest
from playwright.sync_api import expect

from scorekeeper.rules import PRESETS
from tests.table import play_through, start, url

from .page_text import guide_text
from .rule_sets import ODD


def get_counter(client, **query):
    return client.get("/rules/counter/", query)


def tap(page, *cards):
    for card in cards:
        page.locator(f"[name=add][value='{card}']").tap()


@pytest.mark.parametrize(
    ("hand", "cards", "points"),
    [
        (4, "Q 7 joker", 37),
        (4, "4", 20),
        (1, "A", 20),
        (2, "A A", 2),
        (11, "J Q K", 40),
        (13, "K K K K joker joker Q", 130),
        (10, "10 9", 29),
        (4, "queen, 7♥ + jk", 37),
        (4, "2 kings", 20),
        (4, "", 0),
    ],
)
def test_typed_cards_are_counted(client, hand, cards, points):
    response = get_counter(client, hand=hand, cards=cards)
    assert f"<strong data-total>{points}</strong>" in response.text
    assert "again:" not in guide_text(response)


def test_what_is_no_card_is_named_and_kept(client):
    response = get_counter(client, cards="Q 11 7")
    assert "“11” is not a card" in guide_text(response)
    assert 'value="Q 11 7"' in response.text
    assert "<strong data-total>?</strong>" in response.text


def test_too_many_cards_are_refused_with_the_limit(client):
    assert "room for 400 characters" in guide_text(get_counter(client, cards="K " * 300))


def test_impossible_hands_are_counted_but_questioned(phone):
    page = phone("/rules/counter/?cards=joker+joker+joker")
    expect(page.get_by_text("only 4 of each rank and 2 jokers")).to_be_visible()
    page.goto(page.url + "&decks=2")
    expect(page.locator("[data-total]")).to_have_text("60")
    expect(page.get_by_text("Look again")).to_have_count(0)
    page.get_by_label("Or type the cards").fill("2 3 4 5 6 7 8 9")
    expect(page.get_by_text("more than 7 cards")).to_be_visible()


@pytest.mark.parametrize(("players", "decks"), [(2, 1), (5, 2), (6, 3)])
def test_the_decks_follow_the_players(phone, group, players, decks):
    page = phone(url("game_counter", start(group, list("ABCDEF")[:players], PRESETS["Three Thirteen"])))
    for copies, warnings in ((4 * decks, 0), (4 * decks + 1, 1)):
        page.get_by_label("Or type the cards").fill("5 " * copies)
        expect(page.locator("[data-total]")).to_have_text(str(5 * copies))
        expect(page.get_by_text("Look again")).to_have_count(warnings)
    expect(page.get_by_text("joker")).to_have_count(0)


def test_taps_add_up_with_no_network_and_survive_a_reload(phone, group):
    page = phone(url("game_counter", play_through(start(group, rules=ODD), 1)))
    total, keys = page.locator(".sum"), page.locator(".keys").evaluate("(keys) => keys.offsetTop")
    page.context.set_offline(True)
    tap(page, "A", "K", "joker", "7")
    expect(total).to_contain_text("15 + 25 + 50 + 5 = 95")
    page.get_by_role("button", name="Take back king").tap()
    expect(total).to_contain_text("15 + 50 + 5 = 70")
    page.get_by_label("Hand", exact=True).select_option("3")
    expect(total).to_contain_text("15 + 50 + 25 = 90")
    expect(page.locator(".keys .wild")).to_have_text(["7", "JOKER"])
    expect(page.get_by_role("button", name="king 13 points")).to_be_visible()

    tap(page, *["2"] * 7)
    expect(page.locator(".notice:visible")).to_have_count(0)
    tap(page, "2", "2")
    expect(page.locator(".notice:visible")).to_contain_text(["more than 10 cards", "only 8 of each"])
    assert page.locator(".keys").evaluate("(keys) => keys.offsetTop") == keys

    page.context.set_offline(False)
    page.reload()
    expect(total).to_contain_text("= 135")
    page.get_by_role("button", name="Clear").tap()
    expect(total).to_have_text("0 points")


def test_typed_and_tapped_cards_add_up_together(phone):
    page = phone("/rules/counter/?rules=Benny&hand=4")
    page.get_by_label("Or type the cards").fill("q 7")
    expect(page.locator(".sum")).to_contain_text("12 + 7 = 19")
    page.get_by_label("Or type the cards").fill("queen, 7")
    tap(page, "joker")
    expect(page.locator(".sum")).to_contain_text("12 + 7 + 15 = 34")


def test_typed_cards_are_counted_with_no_network(phone):
    page = phone("/rules/counter/?hand=4")
    page.context.set_offline(True)
    for text, total in [("Q, 7, joker", "37"), ("queen 7", "17"), ("queen 77", "?"), ("2 kings", "20")]:
        page.get_by_label("Or type the cards").fill(text)
        expect(page.locator("[data-total]")).to_have_text(total)
        expect(page.get_by_text("“77” is not a card")).to_have_count(int(total == "?"))
    page.keyboard.press("Enter")
    page.get_by_label("Or type the cards").fill("K " * 300)
    expect(page.get_by_text("room for 400 characters")).to_be_visible()


def test_a_card_that_the_deck_lacks_is_named_and_can_be_taken_back(client, phone):
    assert "This game has no aces." in guide_text(get_counter(client, rules="Five Crowns", cards="A"))
    page = phone("/rules/counter/?rules=Three+Thirteen&hand=9&cards=J+joker+Q+4")
    expect(page.get_by_text("This game has no jokers.")).to_be_visible()
    page.get_by_role("button", name="Take back joker").tap()
    expect(page.locator(".sum")).to_contain_text("10 + 10 + 4 = 24")


def test_the_most_cards_held_grows_with_the_deal(phone):
    page = phone("/rules/counter/?rules=Five+Crowns")
    tap(page, "3", "K", "joker")
    expect(page.locator(".sum")).to_contain_text("= 83")
    tap(page, "4", "5")
    for hand, warnings in [(2, ["Count again: nobody holds more than 4 cards between turns."]), (3, [])]:
        page.get_by_label("Hand", exact=True).select_option(str(hand))
        expect(page.locator(".notice:visible")).to_have_text(warnings)


def test_the_counter_follows_the_game_unless_a_hand_was_chosen(phone, game):
    page, fixed = (phone(url("game_counter", play_through(game, 3)) + query) for query in ("", "?hand=2"))
    for each in (page, fixed):
        tap(each, "4", "4", "3", "joker")
    expect(page.locator("[data-total]")).to_have_text("63")
    play_through(game, 4)
    expect(page.locator("[data-total]")).to_have_text("31")
    expect(fixed.get_by_label("Hand", exact=True)).to_have_value("2")


def test_the_script_takes_the_hand_and_cards_from_the_address(phone):
    page = phone()
    page.add_init_script("history.replaceState(null, '', '?hand=4&cards=queen+4+7')")
    page.goto("/rules/counter/?hand=2&cards=K")
    expect(page.locator(".sum")).to_contain_text("10 + 20 + 7 = 37")
    expect(page.get_by_role("link", name="Melds")).to_have_attribute(
        "href", "/rules/meld/?hand=4&cards=queen+4+7"
    )


def test_the_counter_works_without_javascript(phone):
    page = phone("/rules/counter/?hand=4", java_script_enabled=False)
    page.get_by_label("Type the cards").fill("Q 9 4")
    page.keyboard.press("Enter")
    expect(page.locator(".sum")).to_have_text("Points: 39")

import pytest
from playwright.sync_api import expect

from tests.table import play_through, start, url

from .page_text import guide_text
from .rule_sets import ODD


def tap(page, *names):
    for name in names:
        page.get_by_role("button", name=name, exact=True).tap()


def test_every_way_to_lay_a_meld_is_shown(client):
    text = guide_text(client.get("/rules/meld/", {"cards": "6H joker 5H"}))
    pair = "[5 of hearts] [6 of hearts]"
    assert f"A legal run [joker] as 4♥ stands for the 4 of hearts {pair} or {pair} [joker] as 7♥" in text


def test_htmx_gets_the_verdict_alone(client):
    response = client.get("/rules/meld/", {"cards": "8C 8D joker"}, headers={"HX-Request": "true"})
    assert guide_text(response).startswith(
        "A legal set [8 of clubs] [8 of diamonds] [joker] as 8 stands for any 8"
    )


def test_a_game_supplies_the_wild_and_the_decks(client, group):
    game, cards = play_through(start(group, rules=ODD), 1), {"cards": "5H 5H KC"}
    assert "A legal set" in guide_text(client.get(url("game_meld", game), cards))
    assert "Not legal The 5♥ is here 2 times" in guide_text(client.get("/rules/meld/", cards))


def test_cards_can_be_tapped_in_any_order(phone):
    page = phone("/rules/meld/?hand=9")
    answer = page.get_by_role("status")
    tap(page, "8 of hearts", "joker", "Clubs", "9 of clubs", "Hearts", "5 of hearts")
    expect(answer).to_contain_text("Two wilds would lie side by side")
    tap(page, "Take back 8 of hearts", "6 of hearts")
    expect(answer.get_by_role("heading", name="A legal run")).to_be_in_viewport()
    expect(answer.locator("small")).to_contain_text(["as 4♥", "as 7♥"])
    page.get_by_label("Hand", exact=True).select_option("2")
    expect(answer).to_contain_text("one suit")


@pytest.mark.parametrize(
    "cards",
    ["5H 6H 7H", "5H 6H joker", "QH KH joker AC", "5H 9C 9S", "2H 3H 4H 5H 6H 7H 8H 9H 10H joker", "7x"],
)
def test_the_verdict_is_on_a_small_screen_and_never_behind_the_tabs(phone, game, cards):
    page = phone()
    for path in ("/rules/meld/", url("game_meld", game)):
        page.goto(f"{path}?cards={cards}")
        verdict = page.locator("#answer > :first-child")
        expect(verdict.get_by_role("heading").or_(page.locator("#answer .error"))).to_be_in_viewport(ratio=1)
        if len(cards.split()) < 5:
            expect(verdict).to_be_in_viewport(ratio=1)
        box, tabs = verdict.bounding_box(), page.locator(".tabs").bounding_box()
        assert box["y"] + box["height"] <= tabs["y"]


def test_quick_taps_on_a_slow_link_are_neither_lost_nor_reordered(phone):
    page, waiting = phone("/rules/meld/"), []
    page.route("**/rules/meld/?*", lambda route: waiting.append(route))
    tap(page, "7 of hearts", "5 of hearts", "king of hearts", "Take back the last card")
    with page.expect_request("**cards=7H%205H%206H*"):
        tap(page, "6 of hearts")
    expect(page.locator(".tray button")).to_contain_text(["7", "5", "6"])
    expect(page.get_by_text("Choose three cards")).to_be_hidden()

    newest, *older = reversed(waiting)
    newest.continue_()
    expect(page.get_by_role("heading", name="A legal run")).to_be_visible()
    assert older
    # The page has cancelled each older request, so no late answer can replace this one.
    for route in older:
        assert route.request.response() is None
        assert route.request.failure == "net::ERR_ABORTED"


def test_a_lost_connection_keeps_the_cards_and_drops_the_old_verdict(phone):
    page = phone("/rules/meld/?cards=5H+6H+7H")
    page.context.set_offline(True)
    tap(page, "king of hearts")
    expect(page.get_by_role("status")).to_contain_text("No answer from the server")
    expect(page.get_by_text("A legal run")).to_have_count(0)
    page.context.set_offline(False)
    tap(page, "Ask again")
    expect(page.get_by_role("status")).to_contain_text("skips 8, 9, 10, J, Q")


def test_an_answer_for_an_earlier_text_never_stays_up(phone):
    page = phone("/rules/meld/?hand=9&cards=5H+6H+8H")
    for text, answer in [
        ("5h,6h,7h", "A legal run"),
        ("5h,6h,7x", "“7x” is not a card"),
        ("3 kings", "A legal set"),
    ]:
        page.get_by_label("Or type the cards").fill(text)
        expect(page.get_by_role("status")).to_contain_text(answer)


def test_stars_can_be_tapped(phone):
    page = phone("/rules/meld/?rules=Five+Crowns&hand=5")
    tap(page, "Diamonds", "6 of diamonds", "9 of diamonds", "Stars", "7 of stars", "7 of stars")
    expect(page.get_by_role("heading", name="A legal run")).to_be_visible()


def test_a_reload_follows_the_game_to_its_next_hand(phone, game):
    page = phone(url("game_meld", game))
    tap(page, "8 of hearts", "Clubs", "8 of clubs")
    play_through(game, 1)
    tap(page, "2 of clubs")
    expect(page.get_by_role("status")).to_contain_text("This is hand 1, but the game is at hand 2.")
    expect(page.get_by_role("link", name="Go to hand 2")).to_be_visible()
    page.reload()
    expect(page.get_by_role("heading", name="A legal set")).to_be_visible()


def test_the_meld_checker_works_without_javascript(phone):
    page = phone("/rules/meld/", java_script_enabled=False)
    for name in ("8 of hearts", "Spades", "8 of spades", "joker"):
        with page.expect_navigation():
            page.get_by_role("button", name=name, exact=True).click()
    expect(page.get_by_role("heading", name="A legal set")).to_be_visible()

import pytest
from playwright.sync_api import expect

from scorekeeper.rules import check_meld
from scorekeeper.rules.cards import parse_cards
from scorekeeper.rules.house_rules import PRESETS
from scorekeeper.views.guide import lesson
from tests.browser.checks import assert_well_made, large_text_faults, set_text_size
from tests.browser.playing import slow_double_tap
from tests.table import start, url

from .page_text import guide_text

PATH = "/rules/practice/"


def after(client, step, tap, cards=""):
    return guide_text(client.get(PATH, {"step": step, "tap": tap, "card": cards.split()}))


def play(page, title, button, *cards):
    expect(page.get_by_role("heading", name=title)).to_be_in_viewport()
    for card in cards:
        page.locator("label", has=page.get_by_role("img", name=card)).check()
    page.get_by_role("button", name=button).click()


def test_the_lesson_keeps_to_the_rules():
    stages = lesson.stages()[:5]
    for stage in stages:
        assert all(check_meld(meld, lesson.WILD).legal for meld in (stage.anns_run, *stage.melds))
        in_sight = [*stage.held, *stage.anns_run, stage.discard, *lesson.ANNS_CARDS, *sum(stage.melds, ())]
        assert len(set(in_sight)) == len(in_sight)
    assert [len(stage.held) for stage in stages] == [7, 8, 5, 2, 1]
    assert len(lesson.ANNS_CARDS) + len(stages[0].anns_run) == 7


@pytest.mark.parametrize(
    ("step", "tap", "cards", "judged"),
    [
        (2, "lay", "", ""),
        (2, "lay", "KC KD", "KC KD"),
        (2, "lay", "KC KD JS", "KC KD JS"),
        (3, "lay", "8H 9S 4D", "8H 9S 4D"),
        (3, "lay", "9S JS 4D 2C", "9S JS 4D 2C"),
        (3, "lay", "KC KD KH", ""),  # no longer held
        (4, "run", "2C", "5H 6H 7H 2C"),
        (5, "run", "2C", "5H 6H 7H 8H 2C"),
    ],
)
def test_wrong_cards_get_the_meld_checkers_reason(client, step, tap, cards, judged):
    text, reason = after(client, step, tap, cards), check_meld(parse_cards(judged), "4").reason
    assert reason
    assert text.endswith(reason)
    assert f"{step} of 6" in text


@pytest.mark.parametrize(
    ("step", "tap", "cards", "words"),
    [
        (1, "held", "", "must draw before"),
        (1, "run", "", "must draw before"),
        (1, "deck", "", "You may draw from the deck, but"),
        (2, "deck", "", "only one card in a turn"),
        (2, "run", "8H", "until you have laid down a meld of your own"),
        (2, "discards", "2C", "If you can go out, you must"),
        (2, "lay", "KC KD 4D", "That is a legal set, but"),
        (3, "run", "8H", "That would fit, but"),
        (4, "run", "", "First tap the card"),
        (6, "22", "", "a wild counts 20"),
        (6, "40", "", "A queen counts only 10"),
    ],
)
def test_any_other_wrong_tap_is_explained(client, step, tap, cards, words):
    text = after(client, step, tap, cards)
    assert words in text
    assert f"{step} of 6" in text


def test_a_tap_after_the_end_changes_nothing(client):
    assert "You won the hand" in after(client, 7, "38")


def test_a_game_by_other_rules_practises_kings_and_leads_back(client, group):
    game = start(group, rules=PRESETS["Five Crowns"])
    assert "It teaches Kings by the usual rules" in guide_text(client.get(url("game_guide", game)))
    response = client.get(url("game_practice", game, watching=True), {"step": 6, "tap": 38})
    assert "You 0 Ann 38" in guide_text(response)
    assert f'href="{url("game", game, watching=True)}"' in response.text


@pytest.mark.parametrize("scripts", [True, False])
def test_the_hand_is_played_by_tapping(phone, scripts):
    page = phone(PATH, java_script_enabled=scripts)
    play(page, "Draw a card", "Discard pile")
    play(page, "Lay down a set", "Lay down", "king of clubs", "king of hearts")
    expect(page.get_by_role("alert")).to_have_text("A meld needs at least three cards.")
    expect(page.get_by_role("alert")).to_be_in_viewport(ratio=1)
    play(page, "Lay down a set", "Lay down", "king of diamonds")
    play(page, "Use a wild", "Lay down", "9 of spades", "4 of diamonds", "jack of spades")
    expect(page.get_by_role("heading", name="Add to Ann’s run")).to_be_visible()
    page.reload()
    play(page, "Add to Ann’s run", "Ann’s run", "8 of hearts")
    play(page, "Go out", "Discard pile")
    page.get_by_role("checkbox", name="4 of spades").check()
    expect(page.locator(".counts b:visible")).to_have_text(["20"])
    play(page, "Count Ann’s cards", "38")
    expect(page.get_by_role("heading", name="You won the hand")).to_be_visible()
    page.get_by_role("link", name="Play again").click()
    expect(page.get_by_text("1 of 6")).to_be_visible()


def test_a_lost_connection_says_so_and_keeps_the_chosen_cards(phone):
    page = phone(PATH + "?step=2")
    page.context.set_offline(True)
    play(page, "Lay down a set", "Lay down", "king of clubs", "king of hearts", "king of diamonds")
    expect(page.get_by_role("alert")).to_contain_text("can’t be reached")
    page.context.set_offline(False)
    play(page, "Lay down a set", "Lay down")
    expect(page.get_by_role("heading", name="Use a wild")).to_be_visible()
    assert page.get_by_role("alert").count() == 0


def test_a_double_tap_makes_one_move(phone):
    page = phone(PATH)
    with slow_double_tap(page.get_by_role("button", name="Discard pile")):
        expect(page.get_by_role("heading", name="Lay down a set")).to_be_visible()
    expect(page.locator(".htmx-request")).to_have_count(0)
    assert page.get_by_role("alert").count() == 0


def test_every_stage_is_well_made_and_takes_large_text(phone):
    page, large = phone(), phone()
    set_text_size(large, 200)
    for query in ("step=1&tap=deck", "step=2&tap=lay", "step=4", "step=6&card=QD", "step=7"):
        page.goto(f"{PATH}?{query}")
        assert_well_made(page)
        large.goto(f"{PATH}?{query}")
        assert large_text_faults(large) == []

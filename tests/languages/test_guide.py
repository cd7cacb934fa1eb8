"""How to play, the practice hand and the meld checker, in Spanish and German."""

import re
from dataclasses import replace

import pytest
from django.utils import translation
from django.utils.translation import gettext, pgettext
from playwright.sync_api import expect

from scorekeeper.rules.cards import card_name, parse_cards
from scorekeeper.rules.house_rules import PRESETS, STANDARD
from tests.browser.checks import assert_well_made, large_text_faults
from tests.guide.page_text import guide_text
from tests.guide.rule_sets import OWN_WAY, set_usual_rules
from tests.guide.test_layout import UNFOLD
from tests.table import start, url

ENGLISH = r"\b(the|and|of|with|your?|cards?|melds?|points?|usual|jacks?|queens?|aces?|\d+s|Countdown|Quick)\b"
BUTTONS = [
    "Score Hand", "Save hand", "Next", "Sheet", "Undo", "Redo", "Rules", "More",
    "Share", "Players", "This is me", "Bonus or penalty", "Nobody went out",
]  # fmt: skip
BUTTONS_IN_CONTEXT = [("went out", "Out"), ("on the pad", "Numbers"), ("on the pad", "Cards")]


@pytest.fixture(params=["es", "de"])
def language(request):
    return request.param


def text_in(language, client, path, **query):
    return guide_text(client.get(path, query, headers={"Accept-Language": language}))


@pytest.mark.parametrize("name", PRESETS)
def test_no_english_is_left(client, language, name):
    for path in ("/rules/", "/rules/wilds/", "/rules/meld/", "/rules/practice/"):
        for hand in (1, PRESETS[name].hands):
            assert re.findall(ENGLISH, text_in(language, client, path, rules=name, hand=hand)) == []


def test_no_english_is_left_under_house_rules(client, group, language):
    game = start(group, rules=replace(OWN_WAY, multipliers=((1, 3), (12, 2), (13, 2)), last_turn=True))
    assert re.findall(ENGLISH, text_in(language, client, url("game_guide", game))) == []


def test_the_guide_calls_each_button_what_the_app_does(client, language):
    quoted = re.findall(r"[«„](.*?)[»“]", text_in(language, client, "/rules/"))
    with translation.override(language):
        names = [*map(gettext, BUTTONS), *(pgettext(*button) for button in BUTTONS_IN_CONTEXT)]
    assert [name for name in names if name not in quoted] == []


def test_the_glossary_is_in_the_readers_alphabetical_order(client):
    page = client.get("/rules/", headers={"Accept-Language": "de"})
    assert [term for term, _ in page.context["glossary"]][:3] == [
        "Ablagestapel",
        "Ausmachen",
        "Blockierte Runde",
    ]


@pytest.mark.parametrize(
    ("query", "spanish", "german"),
    [
        ({"cards": "QS KS AS", "hand": 4}, "El as es la carta más baja", "Ass ist der niedrigste Rang"),
        ({"cards": "QS KS 3S", "hand": 4, "rules": "Five Crowns"}, "El 3 es la", "3 ist der niedrigste"),
        ({"cards": "QH KH joker AC"}, "nada después del rey", "Höher als König"),
        ({"cards": "10H joker QH"}, "hace de jota de corazones", "gilt als Herz-Bube"),
        ({"cards": "5 queens"}, "Aquí hay 5 reinas", "zu viele Damen"),
    ],
)
def test_a_verdict_names_cards_in_the_readers_language(client, query, spanish, german):
    assert spanish in text_in("es", client, "/rules/meld/", **query)
    assert german in text_in("de", client, "/rules/meld/", **query)


@pytest.mark.parametrize("language", ["en", "es", "de"])
def test_each_step_fits_a_small_screen(phone, group, language):
    set_usual_rules(group, "Ours", replace(OWN_WAY, multipliers=((1, 2), (13, 2))))
    page = phone(locale=language)
    presets = [f"/rules/?rules={name}" for name in PRESETS]
    for path in [*presets, "/rules/?rules=Five+Crowns&hand=10", url("group_guide", group)]:
        page.goto(path)
        for number in range(1, 6):
            step = page.locator(f"#step-{number}")
            expect(step.locator(".card").first).to_be_in_viewport(ratio=1)
            box = step.bounding_box()
            assert 0 <= box["y"] <= page.locator(".tabs").bounding_box()["y"] - box["height"], (path, number)
            if number < 5:
                step.locator(".onward").click()


def test_no_word_is_broken_or_off_the_screen(phone, group, language):
    game, page = start(group, rules=replace(STANDARD, wilds=("4", "5"))), phone(locale=language)
    for path in ("/rules/", "/rules/wilds/?rules=Five+Crowns", "/rules/meld/", url("game_guide", game)):
        page.goto(path)
        page.evaluate(UNFOLD)
        assert large_text_faults(page) == [], path
    assert_well_made(page)


def test_the_practice_hand_is_played_on_one_screen(phone, language):
    def play(title, button, cards=""):
        expect(page.get_by_role("heading", name=gettext(title))).to_be_in_viewport()
        expect(page.locator(".table")).to_be_in_viewport(ratio=1)
        for card in parse_cards(cards):
            page.locator("label", has=page.get_by_role("img", name=card_name(card))).check()
        page.get_by_role("button", name=gettext(button)).click()

    page = phone("/rules/practice/", locale=language)
    with translation.override(language):
        play("Draw a card", "Discard pile")
        play("Lay down a set", "Lay down", "KC KH")
        expect(page.get_by_role("alert")).to_have_text(gettext("A meld needs at least three cards."))
        expect(page.get_by_role("alert")).to_be_in_viewport(ratio=1)
        play("Lay down a set", "Lay down", "KD")
        play("Use a wild", "Lay down", "9S 4D JS")
        play("Add to Ann’s run", "Ann’s run", "8H")
        play("Go out", "Discard pile")
        play("Count Ann’s cards", "38")
        expect(page.locator(".result")).to_contain_text(pgettext("a player in the guide", "Ann"))


@pytest.mark.parametrize(
    ("language", "typed", "legal", "take_back", "too_few"),
    [
        ("es", "cinco de corazones, 6 de corazones y joker", "Escalera válida", "6 de corazones", "al menos"),
        ("de", "Herz Fünf, Herz-6 und Joker", "Gültige Folge", "Herz-6", "mindestens drei"),
    ],
)
def test_the_meld_checker_takes_typed_and_tapped_cards(phone, language, typed, legal, take_back, too_few):
    page = phone("/rules/meld/", locale=language)
    page.locator("#cards").fill(typed)
    expect(page.get_by_role("heading", name=legal)).to_be_visible()
    page.locator(".tray").get_by_role("button", name=take_back).click()
    expect(page.get_by_role("status")).to_contain_text(too_few)


def test_the_verdict_is_on_a_small_screen_and_never_behind_the_tabs(phone, game, language):
    page = phone(locale=language)
    for cards in ("5H 6H joker", "QH KH joker AC", "5H 9C 9S", "8C 8D AS joker", "5H 10H joker", "7x"):
        for path in ("/rules/meld/", url("game_meld", game)):
            page.goto(f"{path}?cards={cards}")
            verdict = page.locator("#answer > :first-child")
            expect(verdict).to_be_in_viewport(ratio=1)
            box, tabs = verdict.bounding_box(), page.locator(".tabs").bounding_box()
            assert box["y"] + box["height"] <= tabs["y"]

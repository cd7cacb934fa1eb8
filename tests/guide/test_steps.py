"""The five steps that open the guide."""

import re

import pytest
from playwright.sync_api import expect

from scorekeeper.rules.house_rules import PRESETS
from tests.browser.checks import assert_well_made, large_text_faults, set_text_size
from tests.browser.playing import expect_taps_to_count, slow_double_tap
from tests.table import play_through, start, url

from .page_text import guide_text
from .rule_sets import OWN_WAY

TITLES = ["The goal", "The deal and the wild", "A turn", "Sets and runs", "Going out and counting"]


def steps_text(response):
    return re.search(r"Ann 64.* 5 of 5", guide_text(response))[0]


def visit_each_step(page):
    for title in TITLES:
        expect(page.locator(".step:visible h2")).to_have_text([title])
        step = page.get_by_role("region", name=title)
        expect_taps_to_count(page)
        yield step
        if title != TITLES[-1]:
            step.get_by_role("link", name="Next").click()


@pytest.mark.parametrize(
    ("name", "said", "unsaid"),
    [
        (
            "Kings",
            [
                "13 deals",
                "Deal 7 cards each. The dealer takes an extra card",
                "aces and jokers",
                "2s take over",
                "Here aces are wild, so they count 20.",
            ],
            "last turn|any number|may be high|double",
        ),
        ("Countdown", ["kings and jokers are wild", "queens take over", "kings are wild, so"], "aces"),
        ("Benny", ["14 deals", "any number of wilds", "The ace may be high", "= 34 points"], "may touch"),
        (
            "Five Crowns",
            ["11 deals", "Deal 3 cards each in hand 1", "[8 of stars]", "one last turn", "= 39 points"],
            "Lay down|extra card|add to anyone",
        ),
        (
            "Three Thirteen",
            ["2 to 8 players", "In hand 1, 3s are wild", "= 20 points"],
            "joker|Lay down|so they count",
        ),
    ],
)
def test_the_steps_follow_each_game(client, name, said, unsaid):
    text = steps_text(client.get("/rules/", {"rules": name}))
    assert [words for words in said if words not in text] == []
    assert not re.search(unsaid, text)


def test_the_steps_follow_house_rules(client, group):
    text = steps_text(client.get(url("game_guide", start(group, rules=OWN_WAY))))
    for words in ("total reaches 200", "ace may be high", "score \N{MINUS SIGN}10", "Hand 13 counts double"):
        assert words in text


def test_the_last_hand_has_no_next_wild(client):
    assert "take over" not in steps_text(client.get("/rules/", {"hand": 13}))


@pytest.mark.parametrize(
    ("word", "meaning"), [("meld", "Both are called melds"), ("wild", "A wild can stand in")]
)
@pytest.mark.parametrize("name", PRESETS)
def test_a_word_is_explained_in_the_first_step_that_uses_it(client, name, word, meaning):
    steps = re.split(r"\d of 5", steps_text(client.get("/rules/", {"rules": name})))
    assert meaning in next(step for step in steps if word in step.lower())


def test_the_worked_hand_is_multiplied_only_in_a_hand_that_counts_double(client, group):
    address = url("game_guide", start(group, rules=OWN_WAY))
    assert "10 + 7 + 20 + 20 = 57 points" in steps_text(client.get(address))
    last_hand = client.get(address, {"hand": 13})
    assert "(10 + 7 + 20 + 20) \N{MULTIPLICATION SIGN} 2 = 114 points" in steps_text(last_hand)
    assert "Going out \N{MINUS SIGN}10 This hand counts double. If you are left" in guide_text(last_hand)


def test_the_steps_turn_without_scripts_and_lead_to_the_practice_hand(phone):
    page = phone("/rules/", java_script_enabled=False)
    *_, last = visit_each_step(page)
    last.get_by_role("link", name="Back").click()
    expect(page.locator(".step:visible h2")).to_have_text(["Sets and runs"])
    page.go_back()
    page.get_by_role("link", name="Try a hand").click()
    expect(page.get_by_role("heading", name="Draw a card")).to_be_visible()


def test_a_double_tap_turns_one_step(phone):
    page = phone("/rules/")
    with slow_double_tap(page.get_by_role("link", name="Next")):
        expect(page.locator(".step:visible h2")).to_have_text([TITLES[1]])
    assert page.evaluate("location.hash") == "#step-2"


def test_every_step_is_well_made_and_takes_large_text(phone):
    page = phone("/rules/")
    for _step in visit_each_step(page):
        assert_well_made(page)
    set_text_size(page, 200)
    page.goto("/rules/?hand=10")
    for _step in visit_each_step(page):
        assert large_text_faults(page) == []


def test_the_next_hand_leaves_the_reader_where_they_were(phone, game):
    page = phone(url("game_guide", game) + "#step-2")
    page.get_by_role("heading", name="Scoring", exact=True).tap()
    play_through(game, 1)
    expect(page.get_by_role("region", name=TITLES[1])).to_contain_text("In hand 2, 2s and jokers are wild")
    expect(page.get_by_role("heading", name="Points in hand 2")).to_be_visible()
    expect(page.locator(".step:visible h2")).to_have_text([TITLES[1]])

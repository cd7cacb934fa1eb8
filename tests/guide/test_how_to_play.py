import re
from dataclasses import replace

import pytest
from django.template.loader import render_to_string

from scorekeeper.rules.cards import RANKS, plural
from scorekeeper.rules.descriptions import describe_wilds
from scorekeeper.rules.examples import Examples
from scorekeeper.rules.house_rules import PRESETS, STANDARD
from tests.table import play_through, start, url

from .page_text import guide_text
from .rule_sets import ODD


def test_the_worked_hand_is_one_that_a_player_could_hold():
    assert len(Examples(replace(STANDARD, cards_dealt=3), 1).held) == 3


def test_the_contents_lead_to_every_section(client):
    page = client.get("/rules/").text
    sections = re.findall(r'<section class="chapter" id="(\w+)"', page)
    assert re.findall(r'<a href="#(\w+)"', page) == sections
    assert page.index("A game lasts") < page.index('id="contents"')
    assert " ".join(sections) == (
        "glance wilds deal turn sets runs opening replacing out stuck scoring entering winning"
        " mistakes variations checklist app glossary"
    )


def test_every_ruling_is_stated(client):
    rulings = " ".join(re.findall(r'class="ruling">(.*)</p>', client.get("/rules/").text))
    for words in (
        "never as a real card",
        "all win",
        "3rd",
        "highest total",
        "follows any later correction",
        "type a number over it",
        "leaves early",
        "can come back",
        "never better off",
        "every hand of it",
    ):
        assert words in rulings


def test_the_standard_guide_has_its_worked_examples(client):
    text = guide_text(client.get("/rules/"))
    assert "10 + 7 + 20 + 20 = 57 points" in text
    assert "over 130 in hand 1. Some smaller scores are impossible too, such as 1." in text
    assert "With the 6 of hearts in your hand" in text


def test_a_games_guide_follows_its_own_rules_and_hand(client, group):
    game = play_through(start(group, rules=ODD), 1)
    start(group, rules=PRESETS["Benny"])
    text = guide_text(client.get(url("game_guide", game)))
    top = "Kings are wild Hand 2 of 3 Kings (wild) 25 Jokers 50 A 15 2 to 10 5 J 11 Q 12"
    assert top in text[:250]
    assert 'id="this-hand"' in client.get(url("game_guide", game)).text
    for words in ("shuffle two decks", "10 cards, and the dealer 11", "cards: 108", "12 + 5 + 25 + 50 = 92"):
        assert words in text


def test_a_finished_games_guide_says_so(client, game):
    assert "Hand 13 of 13 · game over" in guide_text(client.get(url("game_guide", play_through(game))))


@pytest.mark.parametrize("name", PRESETS)
def test_the_wilds_page_lists_each_hands_wild(client, name):
    text = guide_text(client.get("/rules/wilds/", {"rules": name}))
    listed = [(str(hand), plural(wild)) for hand, wild in enumerate(PRESETS[name].wilds, start=1)]
    assert re.findall(r"Hand (\d+) (\w+)", text) == listed


@pytest.mark.parametrize(
    ("wilds", "words"),
    [
        (RANKS, "A up to K"),
        (RANKS[::-1], "K down to A"),
        ((*RANKS, "A"), "A up to K, then A"),
        (("A", "2", "3", "2", "A"), "A up to 3, 2, A"),
        (("7",), "7"),
    ],
)
def test_an_order_of_wilds_is_described_in_words(wilds, words):
    assert describe_wilds(replace(STANDARD, wilds=wilds)) == words


def test_the_summary_states_the_hands_the_wilds_and_the_values():
    summary = " ".join(render_to_string("guide/_rules_summary.html", {"rules": ODD}).split())
    for words in ("3 hands of 10 cards", "3, K, 7", "25, a joker 50", "2 to 10: 5;"):
        assert words in summary

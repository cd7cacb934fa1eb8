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


def test_the_steps_come_first_and_then_the_contents_of_every_section(client):
    page = client.get("/rules/").text
    sections = re.findall(r'<div class="chapter" id="(\w+)"', page)
    assert re.findall(r'<a href="#(\w+)"', page) == sections
    assert page.index('id="step-5"') < page.index('id="contents"') < page.index('class="chapter"')
    assert " ".join(sections) == (
        "glance deal wilds turn sets runs opening replacing reshuffling out stuck scoring entering bonuses"
        " winning finishing joining mistakes variations house_rules checklist app glossary"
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
        "Shuffle the cards under it to make a new deck",
        "lost the tie-break share second place",
        "not for averages or best-game records. Its rematch is full length",
        "differ only in what makes a meld",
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
    top = "Kings are wild Hand 2 of 3 A wild can stand in for any other card. "
    assert top + "Kings (wild) 25 Jokers 50 A 15 2 to 10 5 J 11 Q 12" in text[:250]
    assert 'id="this-hand"' in client.get(url("game_guide", game)).text
    for words in (
        "Shuffle 2 decks",
        "10 cards. The dealer takes an extra",
        "cards: 108",
        "12 + 5 + 25 + 50 = 92",
    ):
        assert words in text


def test_the_guide_follows_the_rules_that_change_a_total_or_the_ending(client, group):
    rules = replace(
        STANDARD, going_out=-10, multipliers=((1, 2), (7, 3), (13, 2)), ends_at=200, ace_high=True
    )
    text, usual = (
        guide_text(client.get(url("game_guide", start(group, rules=rules)))),
        guide_text(client.get("/rules/")),
    )
    for words in (
        "This hand counts double.",
        "J, Q, K 10 Going out \N{MINUS SIGN}10",
        "Going out scores \N{MINUS SIGN}10. A total may go below zero.",
        "Hands 1 and 13 count double. Hand 7 counts 3 times. That goes for the cards and for going out",
        "total is 200 or more",
        "A-2-3 and Q-K-A are runs, and K-A-2 is not",
        "Run The ace after the king",
    ):
        assert words in text
        assert words not in usual
    assert not re.search("scores? 0|never after the king", text)


def test_the_deal_follows_the_wild_back_down(client, group):
    rules = replace(PRESETS["Five Crowns"], wilds=(*RANKS[2:], *RANKS[11:1:-1]))
    text = guide_text(client.get(url("game_guide", start(group, rules=rules)), {"hand": 12}))
    assert "Deal 12 cards each in hand 12." in text
    assert "follows the wild. In hand 12, give everyone 12 cards." in text
    assert "21 hands of 3 to 13 cards" in render_to_string("guide/_rules_summary.html", {"rules": rules})


def test_home_names_the_other_games(client):
    assert "It also scores Five Crowns and Three Thirteen." in guide_text(client.get("/"))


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
    for words in ("3 hands of 10 cards", "3, K, 7", "25 points. A joker counts 50", "2 to 10: 5;"):
        assert words in summary

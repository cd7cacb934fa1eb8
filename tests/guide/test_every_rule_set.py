"""The guide is true for the cousins of Kings, and for any mix of house rules."""

import re
from dataclasses import replace
from itertools import product

import pytest

from scorekeeper.rules.decks import DECKS
from scorekeeper.rules.examples import Examples
from scorekeeper.rules.house_rules import PRESETS, STANDARD
from scorekeeper.rules.melds import MeldFault
from tests.table import start, url

from .page_text import guide_text

CROWNS, THIRTEEN = PRESETS["Five Crowns"], PRESETS["Three Thirteen"]
# What each example shows: the fault, or the number of ways to lay it.
EXPECTED_ALWAYS = {
    "Three of a kind": 1,
    "A pair and a wild": 1,
    "Three in a row": 1,
    "A wild on either end": 2,
    "Two suits": MeldFault.MIXED,
    "Going on past the king": MeldFault.ROUND_THE_CORNER,
    "On the table": 1,
}
EXPECTED_WITH_LIMITED_WILDS = {
    "A pair and two wilds": MeldFault.TOO_MANY_WILDS,
    "Three of the wild rank": MeldFault.ALL_WILD,
    "Two wilds that do not touch": 1,
    "Two wilds in one gap": MeldFault.WILDS_TOUCH,
    "No room at the end": MeldFault.OFF_THE_END,
    "The wild rank in its own place": MeldFault.TOO_MANY_WILDS,
}
EXPECTED_WITH_FREE_WILDS = {
    "A pair and two wilds": 1,
    "Three of the wild rank": 1,
    "Two wilds in one gap": 1,
    "The wild rank in its own place": 1,
}


def text_without_variations(response):
    """Return the guide's text, apart from the sections about other games and other rules."""
    others = r"Variations The other games .* only in what makes a meld\."
    text, found = re.subn(others, "", guide_text(response))
    assert found == 1
    return text


@pytest.mark.parametrize(("kind", "free"), list(product(DECKS, [False, True])))
def test_each_example_gets_its_intended_verdict_whatever_is_wild(kind, free):
    rules = replace(STANDARD, deck_kind=kind, wilds=DECKS[kind].ranks, free_wilds=free)
    twins = {"The same suit twice": 1} if kind == "five suits" else {}
    for hand in range(1, rules.hands + 1):
        examples = Examples(rules, hand)
        shown = [*examples.sets, *examples.runs, examples.wild_in_its_own_place, examples.replaceable]
        taught = {each.title: each.verdict.fault or len(each.verdict.arrangements) for each in shown}
        assert (
            taught
            == EXPECTED_ALWAYS | (EXPECTED_WITH_FREE_WILDS if free else EXPECTED_WITH_LIMITED_WILDS) | twins
        )
        assert not examples.replaceable.verdict.arrangements[0][1].stands_for.is_wild(examples.wild)
        assert [card.is_wild(examples.wild) for card, _ in examples.held][:3] == [False, False, True]


@pytest.mark.parametrize("free", [False, True])
def test_a_high_ace_ends_a_run_and_never_turns_the_corner_whatever_is_wild(free):
    rules = replace(STANDARD, ace_high=True, free_wilds=free)
    for hand in range(1, 14):
        faults = {each.title: each.verdict.fault for each in Examples(rules, hand).runs}
        assert faults["The ace after the king"] is None
        assert faults["Going on past the king"] == MeldFault.ROUND_THE_CORNER


def test_the_five_crowns_guide_states_only_its_own_rules(client):
    text = text_without_variations(client.get("/rules/", {"rules": "Five Crowns", "hand": 9}))
    for words in (
        "2 to 7 players",
        "116 cards in five suits",
        "In hand 9, give everyone 11 cards.",
        "turns one card up",
        "Jacks (wild) 20 Jokers 50 3 to 10 face value Q 12 K 13",
        "Everyone who has nothing to count has gone out",
        "Several players in a hand",
        "The 3 comes before the 4",
        "even side by side",
        "one more tap on the pad",
    ):
        assert words in text
    assert not re.search(r"\baces?\b|Opening|Replacing|kept apart|Only one player|extra card", text)


def test_the_three_thirteen_guide_states_its_decks_and_has_no_jokers(client):
    text = text_without_variations(client.get("/rules/", {"rules": "Three Thirteen"}))
    assert "Two players use one deck, three to five use two, and more use three. Games at every size" in text
    assert "3s (wild) 3 A 1" in text
    assert "10 + 7 + 3 = 20 points" in text
    assert "joker" not in text.lower().replace("no jokers", "")


@pytest.mark.parametrize("name", ["wilds", "counter", "meld"])
def test_no_page_offers_a_joker_that_the_deck_lacks(client, name):
    text = guide_text(client.get(f"/rules/{name}/", {"rules": "Three Thirteen", "cards": "5H 6H 7H"}))
    assert not re.search("joker|none", text.lower())


def test_kings_with_a_last_turn_keeps_its_melds_on_the_table(client, group):
    game = start(group, rules=replace(STANDARD, last_turn=True, growing_deal=True, cards_dealt=3, decks=2))
    text = text_without_variations(client.get(url("game_guide", game), {"hand": 3}))
    for words in (
        "Opening",
        "one last turn",
        "Two wilds may never lie side by side",
        "everyone 5 cards. The dealer takes an extra card",
        "at hand 1",
    ):
        assert words in text
    assert "nobody gets another turn" not in text


def test_a_cousin_without_a_last_turn_keeps_its_melds_in_the_hand(client, group):
    text = text_without_variations(
        client.get(url("game_guide", start(group, rules=replace(CROWNS, last_turn=False))))
    )
    assert "Your melds stay in your hand" in text
    assert "nobody gets another turn" in text
    assert "one last turn" not in text


@pytest.mark.parametrize(
    ("players", "decks", "words"),
    [(2, 1, "one deck"), (5, 2, "2 decks together"), (6, 3, "3 decks together")],
)
def test_the_decks_follow_the_players(client, group, players, decks, words):
    game = start(group, list("ABCDEF")[:players], THIRTEEN)
    assert f"Shuffle {words}, since {players} are playing" in guide_text(client.get(url("game_guide", game)))
    for copies, allowed in ((decks, True), (decks + 1, False)):
        meld = guide_text(client.get(url("game_meld", game), {"cards": "5H " * copies + "5S 5C"}))
        assert ("A legal set" in meld) == allowed


@pytest.mark.parametrize("name", PRESETS)
def test_the_guide_says_once_that_it_is_not_the_publishers(client, name):
    assert guide_text(client.get("/rules/", {"rules": name})).count("not connected with its publisher") == 1

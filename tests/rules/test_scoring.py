from dataclasses import replace
from itertools import combinations_with_replacement

import pytest
from hypothesis import given
from hypothesis import strategies as st

from scorekeeper.rules import STANDARD, parse_cards
from scorekeeper.rules.cards import JOKER, RANKS, Card, write_cards
from scorekeeper.rules.deck_checks import possible_scores
from scorekeeper.rules.house_rules import PRESETS, HouseRules
from scorekeeper.rules.refusals import Refused
from scorekeeper.rules.score_parsing import max_points, parse_score

cards = st.one_of(
    st.just(Card(JOKER)),
    st.builds(Card, st.sampled_from(RANKS), st.sampled_from([None, *STANDARD.deck.suits])),
)


@pytest.mark.parametrize(
    ("hand", "held", "points"),
    [
        (4, "Q 7 joker", 37),
        (4, "4", 20),
        (1, "A", 20),
        (2, "A A", 2),
        (11, "J Q K", 40),
        (13, "K K K K joker joker Q", 130),
        (10, "10 9", 29),
        (4, "queen, 7♥️ + JOKER", 37),
    ],
)
def test_cards_count_by_the_hands_wild(hand, held, points):
    assert STANDARD.points(parse_cards(held), hand=hand) == points


@pytest.mark.parametrize(
    ("preset", "wilds", "points"),
    [
        ("Kings", "A2345678910JQK", 1 + 10 + 20 + 20),
        ("Countdown", "KQJ1098765432A", 1 + 10 + 2 + 20),
        ("Quick", "A234567", 1 + 10 + 20 + 20),
        ("Crazy Rummy", "A2345678910JQK", 1 + 10 + 25 + 25),
        ("Benny", "A2345678910JQKA", 14 + 13 + 15 + 15),
    ],
)
def test_each_preset_has_its_wilds_and_card_values(preset, wilds, points):
    rules = PRESETS[preset]
    assert "".join(rules.wilds) == wilds
    assert rules.points(parse_cards("A K 2 joker"), hand=2) == points
    assert HouseRules.from_dict(rules.to_dict()) == rules
    assert (rules.name, rules.problems(6)) == (preset, {})


@pytest.mark.parametrize("hand", [0, 14, -1])
def test_a_hand_outside_the_game_has_no_wild(hand):
    with pytest.raises(ValueError, match=f"no hand {hand}"):
        STANDARD.wild(hand)


@given(st.lists(cards, max_size=10))
def test_cards_read_back_as_written(held):
    assert parse_cards(write_cards(held)) == tuple(held)


@given(st.lists(cards, max_size=7), st.lists(cards, max_size=7), st.integers(1, 13))
def test_points_add_up_in_any_order(some, more, hand):
    assert STANDARD.points(more + some, hand) == STANDARD.points(some, hand) + STANDARD.points(more, hand)


@pytest.mark.parametrize("hand", [1, 2, 10, 13])
def test_possible_scores_are_exactly_what_real_cards_make(hand):
    rules = replace(STANDARD, cards_dealt=5)
    values = rules.card_values(hand)
    sums = {
        sum(map(values.get, held))
        for count in range(6)
        for held in combinations_with_replacement(values, count)
        if all(held.count(rank) <= rules.copies(rank) for rank in held)
    }
    assert {points for points in range(200) if possible_scores(rules, hand).allows(points)} == sums


def test_one_deck_tops_out_at_130_and_two_at_140():
    assert {possible_scores(STANDARD, hand).ceilings[0] for hand in range(1, 14)} == {130}
    assert possible_scores(replace(STANDARD, decks=2), 1).ceilings[0] == 140
    assert (possible_scores(STANDARD, 1).allows(1), possible_scores(STANDARD, 2).allows(1)) == (False, True)


@pytest.mark.parametrize(
    ("typed", "points", "kept"),
    [
        (" 37 ", 37, ""),
        ("10+7+20", 37, ""),
        ("10 + 4", 14, ""),
        ("q 7 Joker", 37, "Q 7 joker"),
        ("Out", 0, ""),
        ("4", 4, ""),
    ],
)
def test_a_score_can_be_typed_as_points_a_sum_or_cards(typed, points, kept):
    score = parse_score(typed, STANDARD, hand=4)
    assert (score.points, score.cards) == (points, kept)


@pytest.mark.parametrize(
    "typed", ["-5", "3.5", "3,5", "abc", "1000", "9" * 5000, "1e3", "+", "500+500", "²", "jokerH"]
)
def test_what_is_not_a_score_is_refused(typed):
    with pytest.raises(Refused):
        parse_score(typed, STANDARD, hand=4)


@given(st.text(max_size=12) | st.text("0123456789+ AQ,.-", max_size=12))
def test_any_text_is_a_score_in_range_or_a_refusal(typed):
    try:
        outcome = 0 <= parse_score(typed, STANDARD, hand=4).points <= 999
    except Refused as refusal:
        outcome = str(refusal).endswith(".")
    assert outcome


def test_the_limit_rises_above_what_house_rules_can_score():
    assert max_points(replace(STANDARD, values=(100,) * 13, cards_dealt=13)) == 1300

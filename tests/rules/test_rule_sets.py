"""A rule set as a value: its table of fields, its stored forms, and the two cousins."""

from dataclasses import fields, replace

import pytest
from hypothesis import given

from scorekeeper.rules import PRESETS, STANDARD, check_meld, parse_cards
from scorekeeper.rules.cards import RANKS, reading_doubt, write_cards
from scorekeeper.rules.deck_checks import possible_scores
from scorekeeper.rules.fields import FIELDS
from scorekeeper.rules.game_rules import change_rules
from scorekeeper.rules.house_rules import HouseRules
from scorekeeper.rules.refusals import Questioned, Refused
from scorekeeper.rules.rule_changes import with_hands
from scorekeeper.rules.score_parsing import parse_score
from scorekeeper.rules.seating import check_table_size
from scorekeeper.rules.submissions import merge_submission

from .sheets import play_hands, sheet_for, submission
from .strategies import any_rules

CROWNS, THIRTEEN = PRESETS["Five Crowns"], PRESETS["Three Thirteen"]
RELEASED_KEYS = {
    "Kings": "d5d69206c8dc1f10",
    "Countdown": "f09be12f3274c9c4",
    "Quick": "7b369a501914ea98",
    "Crazy Rummy": "8ddf6d50f0bcb31b",
    "Benny": "07b7aa0e10be42be",
    "Five Crowns": "6ad809db8d59fc0d",
    "Three Thirteen": "6a641bdb7fc439e2",
}


def test_the_table_has_a_row_for_every_rule():
    assert [field.name for field in FIELDS] == [field.name for field in fields(HouseRules) if field.compare]


@given(any_rules, any_rules)
def test_json_and_text_hold_every_rule_and_the_key_all_but_the_melds(rules, other):
    assert HouseRules.from_dict(rules.to_dict()) == rules
    assert HouseRules.from_text(rules.to_text()) == rules
    for field in FIELDS:
        changed = replace(rules, **{field.name: getattr(other, field.name)})
        is_about_melds = field.name in ("free_wilds", "ace_high")
        assert (changed.key == rules.key) == (changed == rules or is_about_melds)


def test_stored_keys_and_version_1_json_never_change():
    assert {name: PRESETS[name].key for name in RELEASED_KEYS} == RELEASED_KEYS
    assert STANDARD.to_dict() == {
        "version": 1,
        "wilds": list(RANKS),
        "values": dict(zip(RANKS, [*range(1, 11), 10, 10, 10], strict=True)),
        "wild_value": 20,
        "joker_value": 20,
        "cards_dealt": 7,
        "decks": 1,
    }
    assert [rules.to_dict()["version"] for rules in (CROWNS, replace(STANDARD, decks=3))] == [2, 2]


@pytest.mark.parametrize(
    "stated", [{"going_out": -10}, {"multipliers": {"13": 2}}, {"ends_at": 200}, {"ace_high": True}]
)
def test_only_rules_that_use_a_key_of_version_3_say_so(stated):
    rules = HouseRules.from_dict(STANDARD.to_dict() | stated)
    assert rules.version == 3
    assert rules.to_dict() == STANDARD.to_dict() | stated | {"version": 3}


def test_a_multiplier_belongs_to_one_hand_of_the_game():
    rules = HouseRules.from_dict(STANDARD.to_dict() | {"multipliers": {"13": 2, "1": 1, "7": 3}})
    assert rules.multipliers == ((7, 3), (13, 2))
    assert [rules.multiplier(hand) for hand in (1, 7, 13)] == [1, 3, 2]
    assert with_hands(rules, 9).multipliers == ((7, 3),)
    assert "no hand 13" in replace(rules, wilds=RANKS[:9]).problems()["multipliers"]


@pytest.mark.parametrize(
    ("change", "why"),
    [
        ({"version": 4}, "newer release"),
        ({"going_out": 10}, "0 down to -100"),
        ({"going_out": -101}, "0 down to -100"),
        ({"multipliers": {"13": 6}}, "1 to 5 times"),
        ({"multipliers": {"13": True}}, "whole number"),
        ({"multipliers": {"last": 2}}, "each hand’s number"),
        ({"multipliers": [2]}, "each hand’s number"),
        ({"multipliers": {"0": 2}}, "1 to 52 hands"),
        ({"ends_at": 0}, "1 to 9999"),
        ({"ace_high": 1}, "one of these: no, yes"),
        ({"decks": True}, "“Decks” must be one of"),
        ({"last_turn": "maybe"}, "one of these: no, yes"),
        ({"values": [1]}, "needs a value"),
        ({"wilds": [["A"]]}, "a card from A to K"),
        ({"joker_value": None}, "whole number"),
    ],
)
def test_damaged_json_is_refused_by_name(change, why):
    with pytest.raises(ValueError, match=why):
        HouseRules.from_dict(STANDARD.to_dict() | change)


@pytest.mark.parametrize(
    ("rules", "hand", "held", "points"),
    [
        (CROWNS, 1, "3 K joker", 83),
        (CROWNS, 9, "J Q 4", 36),
        (THIRTEEN, 9, "J Q 4", 24),
        (THIRTEEN, 1, "A 3", 4),
    ],
)
def test_five_crowns_and_three_thirteen_have_their_own_card_values(rules, hand, held, points):
    assert rules.points(parse_cards(held), hand=hand) == points


@pytest.mark.parametrize(
    ("rules", "held", "why"),
    [(CROWNS, "A", "no aces"), (THIRTEEN, "joker", "no jokers"), (STANDARD, "9*", "no stars")],
)
def test_a_card_that_the_deck_lacks_is_refused(rules, held, why):
    with pytest.raises(ValueError, match=why):
        rules.points(parse_cards(held), hand=1)
    assert why in check_meld(parse_cards(f"{held} 5H 6H"), "K", rules=rules).reason


@pytest.mark.parametrize("rules", [CROWNS, THIRTEEN])
def test_the_deal_grows_with_the_wild(rules):
    assert [(rules.wild(hand), rules.dealt(hand)) for hand in (1, 9, 11)] == [("3", 3), ("J", 11), ("K", 13)]
    assert rules.hands == 11


@pytest.mark.parametrize(
    ("wilds", "first", "deals"),
    [
        ("J Q K Q J", 11, (11, 12, 13, 12, 11)),
        ("K Q J", 13, (13, 12, 11)),
        ("2 2 2", 3, (3, 4, 5)),
        ("3 7 K", 3, (3, 4, 5)),
        ("K Q J", 3, (3, 4, 5)),
    ],
)
def test_a_growing_deal_follows_the_wild_where_it_can(wilds, first, deals):
    assert replace(THIRTEEN, wilds=tuple(wilds.split()), cards_dealt=first).deals == deals


@pytest.mark.parametrize(
    ("preset", "cards", "verdict"),
    [
        ("Crazy Rummy", "8C joker 4D", "set"),
        ("Crazy Rummy", "QS KS AS", "The ace is low"),
        ("Benny", "QS KS AS", "run"),
        ("Benny", "AS 2S 3S", "run"),
        ("Benny", "KS AS 2S", "cannot go on from the king"),
        ("Benny", "10S KS AS", "skips J, Q."),
    ],
)
def test_crazy_rummy_and_benny_have_their_own_melds(preset, cards, verdict):
    found = check_meld(parse_cards(cards), "4", rules=PRESETS[preset])
    assert verdict in (found.kind or found.reason)


@pytest.mark.parametrize("name", ["Crazy Rummy", "Benny"])
def test_a_preset_stored_with_the_melds_of_kings_keeps_its_name_and_its_pool(name):
    stored = replace(PRESETS[name], free_wilds=False, ace_high=False).to_dict()
    for preset in (name, ""):
        rules = HouseRules.from_dict(stored, preset)
        assert (rules.version, rules.name, rules.key) == (1, name, RELEASED_KEYS[name])


def test_the_decks_limit_the_scores_and_the_table_size():
    assert CROWNS.deck.size == 116
    assert [THIRTEEN.decks_for(players) for players in range(2, 9)] == [1, 2, 2, 2, 3, 3, 3]
    assert (possible_scores(CROWNS, 1).ceilings[0], possible_scores(THIRTEEN, 11, 2).ceilings[0]) == (
        150,
        130,
    )
    for rules, most in ((STANDARD, 6), (replace(STANDARD, decks=2), 8), (CROWNS, 7), (THIRTEEN, 8)):
        for players in range(2, most + 1):
            check_table_size(rules, players)
        with pytest.raises(Refused, match=f"{most} players at most"):
            check_table_size(rules, most + 1)
    with pytest.raises(Refused, match="Hand 13 needs 19"):
        check_table_size(replace(STANDARD, growing_deal=True), 4)


def test_a_last_turn_lets_several_players_out():
    for rules in (CROWNS, replace(STANDARD, last_turn=True)):
        sheet = sheet_for(rules=rules)
        assert len(merge_submission(sheet, submission(sheet, [0, 0, 9])).went_out(1)) == 2
    with pytest.raises(Questioned, match="the most this hand allows is 150"):
        merge_submission(sheet_for(rules=CROWNS), submission(sheet, [0, 0, 151]))


@pytest.mark.parametrize(
    ("text", "cards"),
    [
        ("2 kings", "K K"),
        ("two Aces and 3 jokers, 7", "A A joker joker joker 7"),
        ("queen of hearts 9* 9★ *", "QH 9* 9* joker"),
        ("2 7s", "2 7S"),
        ("two 7s", "7 7"),
        ("THREE 9S and two Ks", "9 9 9 K K"),
        ("3 7's, two 10’s, 2 jks", "7 7 7 10 10 joker joker"),
        ("one 7 one king", "7 K"),
        ("two, 7s", "2 7S"),
        ("A king", "K"),
        ("a 7, an 8 and an ace", "7 8 A"),
        ("a king a 7 a joker 2 queens", "K 7 joker Q Q"),
        ("a queen of spades and a 9 of clubs", "QS 9C"),
        ("a pair of 7s and pair of kings", "7 7 K K"),
        ("A K", "A K"),
        ("a k q", "A K Q"),
        ("a 2 3", "A 2 3"),
        ("a a 7", "A A 7"),
        ("k a 7", "K A 7"),
        ("a 2 joker", "A 2 joker"),
        ("a 2 kings", "A K K"),
        ("a, 7", "A 7"),
    ],
)
def test_cards_can_be_typed_in_words(text, cards):
    assert write_cards(parse_cards(text)) == cards


@pytest.mark.parametrize("text", ["an", "a pair of", "a pair of cups", "a kings"])
def test_a_word_that_counts_nothing_is_refused(text):
    with pytest.raises(ValueError, match=r"is not a card|Say how many"):
        parse_cards(text)


@pytest.mark.parametrize(
    ("text", "read", "other"),
    [("K 3 7s", "3 and 7♠", "7 7 7"), ("two 9", "2 and 9", "9 9")],
)
def test_words_with_two_meanings_are_pointed_out_and_never_saved_as_a_score(text, read, other):
    assert f"as two cards, {read}. If you meant “{other}”" in reading_doubt(text)
    with pytest.raises(Refused, match="was read as two cards"):
        parse_score(text, STANDARD, 4)


@pytest.mark.parametrize(
    "text", ["3, 7s", "3 7♠", "3H 7S", "two 7s", "3 7's", "A joker", "two three four", "a king"]
)
def test_words_with_one_meaning_raise_no_doubt(text):
    assert reading_doubt(text) == ""


def test_a_plural_is_never_read_as_a_spade():
    with pytest.raises(ValueError, match="how many kings"):
        parse_cards("kings")


@pytest.mark.parametrize(
    ("rules", "hands", "last"),
    [
        (PRESETS["Quick"], 9, "8 9"),
        (PRESETS["Countdown"], 14, "A K"),
        (CROWNS, 12, "K 3"),
        (THIRTEEN, 13, "A 2"),
    ],
)
def test_a_longer_game_continues_its_order_of_wilds(rules, hands, last):
    assert with_hands(rules, hands).wilds[-2:] == tuple(last.split())


def test_a_hand_that_is_saved_keeps_its_wild_and_its_deal():
    assert change_rules(sheet_for(), CROWNS).rules == CROWNS
    sheet = play_hands(sheet_for(), [0, 5, 9], [4, 0, 9])
    assert change_rules(sheet, with_hands(STANDARD, 2)).finished
    for rules, why in ((CROWNS, "its wild, its deal"), (with_hands(STANDARD, 1), "at least 2 hands")):
        with pytest.raises(Refused, match=why):
            change_rules(sheet, rules)

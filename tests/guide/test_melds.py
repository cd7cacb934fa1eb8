import random
from collections import Counter
from dataclasses import replace
from itertools import product

import pytest

from scorekeeper.rules import PRESETS, STANDARD, check_meld, parse_cards
from scorekeeper.rules.cards import JOKER, RANKS, Card
from scorekeeper.rules.melds import MeldFault

from .brute_force import PACKS, find_melds


def check_text(text, hand=9, decks=1):
    return check_meld(parse_cards(text), wild=STANDARD.wild(hand), decks=decks)


def arrangement_texts(verdict):
    """Return each way to lay the meld, with what a wild stands for in brackets: "5H (6H) 7H"."""
    return [
        " ".join(f"({place.stands_for})" if place.stands_for else str(place.card) for place in places)
        for places in verdict.arrangements
    ]


@pytest.mark.parametrize(
    ("hand", "cards", "kind", "ways"),
    [
        (4, "8C 8D joker", "set", ["8C 8D (8)"]),
        (4, "8 8 8", "set", ["8 8 8"]),
        (4, "8C 8D 8H 8S 4C joker joker", "set", ["8C 8D 8H 8S (8) (8) (8)"]),
        (4, "5H 7H joker", "run", ["5H (6H) 7H"]),
        (9, "5H 6H joker 9C", "run", ["(4H) 5H 6H (7H)"]),
        (9, "6H joker 5H", "run", ["(4H) 5H 6H", "5H 6H (7H)"]),
        (9, "3S AS 2S", "run", ["AS 2S 3S"]),
        (9, "QH KH joker", "run", ["(JH) QH KH"]),
        (9, "AH 2H joker", "run", ["AH 2H (3H)"]),
        (1, "QS KS AS", "run", ["(JS) QS KS"]),
        (6, "5H 6H 7H", "run", ["5H (6H) 7H"]),
    ],
)
def test_a_legal_meld_says_what_its_wilds_stand_for(hand, cards, kind, ways):
    verdict = check_text(cards, hand)
    assert (verdict.legal, verdict.kind, arrangement_texts(verdict)) == (True, kind, ways)


@pytest.mark.parametrize(
    ("hand", "cards", "fault", "words"),
    [
        (4, "", MeldFault.TOO_SHORT, "three cards"),
        (4, "8C 8D", MeldFault.TOO_SHORT, "three cards"),
        (4, "4C 4D 4H", MeldFault.ALL_WILD, "all wild"),
        (4, "8C 8D 4S joker", MeldFault.TOO_MANY_WILDS, "more real cards than wilds"),
        (6, "5H 6H joker", MeldFault.TOO_MANY_WILDS, "One real card"),
        (9, "5H 7H 9C 9D joker", MeldFault.TOO_MANY_WILDS, "2 real and 3 wild"),
        (9, "5H 8H joker 9C", MeldFault.WILDS_TOUCH, "side by side"),
        (9, "4H 5H 6H joker joker 9C", MeldFault.WILDS_TOUCH, "side by side"),
        (9, "QH KH joker 9C", MeldFault.OFF_THE_END, "goes above the king,"),
        (9, "AH 2H joker 9C", MeldFault.OFF_THE_END, "goes below the ace,"),
        (9, "QS KS AS", MeldFault.ROUND_THE_CORNER, "ace is low"),
        (9, "KS joker 2S", MeldFault.ROUND_THE_CORNER, "ace is low"),
        (9, "AS 5S KS", MeldFault.GAP, "skips 2, 3, 4, 6"),
        (9, "2H 5H joker", MeldFault.GAP, "skips 3, 4, with too few wilds"),
        (9, "5H 6S 7H", MeldFault.MIXED, "one suit"),
        (9, "5H 5S 6H", MeldFault.MIXED, "cannot hold two of a kind"),
        (9, "5 6 7", MeldFault.SUIT_UNKNOWN, "suits"),
        (9, "5H 5H 5S", MeldFault.NOT_IN_THE_DECK, "5♥ is here 2 times"),
        (9, "5 5 5 5 5S", MeldFault.NOT_IN_THE_DECK, "5 5s here"),
        (9, "2H 4H 6H 7H joker joker joker", MeldFault.NOT_IN_THE_DECK, "3 jokers"),
    ],
)
def test_the_broken_rule_is_named(hand, cards, fault, words):
    verdict = check_text(cards, hand)
    assert (verdict.legal, verdict.fault, verdict.arrangements) == (False, fault, ())
    assert words in verdict.reason


@pytest.mark.parametrize(
    ("rules", "cards", "outcome"),
    [
        ("Five Crowns", "6D 7* 7* 9D", "run"),
        ("Five Crowns", "7C joker joker", "set"),
        ("Five Crowns", "9* 9* 9H", "set"),
        ("Five Crowns", "9* 9* 9*", MeldFault.NOT_IN_THE_DECK),
        ("Five Crowns", "2H 3H 4H", MeldFault.NOT_IN_THE_DECK),
        ("Five Crowns", "QH KH 3H", MeldFault.ROUND_THE_CORNER),
        ("Three Thirteen", "AH 7C 7D 4H", "run"),
        ("Three Thirteen", "QH KH AH", MeldFault.ROUND_THE_CORNER),
        ("Three Thirteen", "5H 6H joker", MeldFault.NOT_IN_THE_DECK),
        ("Kings", "9* 9C 9H", MeldFault.NOT_IN_THE_DECK),
    ],
)
def test_each_preset_judges_by_its_own_deck_and_wilds(rules, cards, outcome):
    verdict = check_meld(parse_cards(cards), wild="7", rules=PRESETS[rules])
    assert (verdict.fault or verdict.kind) == outcome


def test_two_decks_hold_two_of_each_card():
    assert check_text("5H 5H 5S", decks=2).legal
    assert check_text("2H 4H 6H 7H joker joker joker", decks=2).legal
    assert check_text("5H 5H 5H", decks=2).fault == MeldFault.NOT_IN_THE_DECK
    assert check_text("5H 5H 6H 7H", decks=2).fault == MeldFault.MIXED


def test_very_large_melds_are_judged():
    hearts = [Card(rank, "H") for rank in RANKS]
    assert check_meld(hearts, "7").kind == "run"
    assert check_meld([*hearts, Card(JOKER)], "7").fault == MeldFault.OFF_THE_END
    assert check_meld(PACKS["standard"].cards(2), "7", decks=2).fault == MeldFault.MIXED
    assert check_meld(PACKS["standard"].cards(1000), "7", decks=2).fault == MeldFault.NOT_IN_THE_DECK


def test_the_wild_must_be_a_rank():
    with pytest.raises(ValueError, match="rank from A to K"):
        check_meld(parse_cards("5H 6H 7H"), wild="joker")


def random_near_meld(rng, wild, pack, decks):
    """Return a set, or a run that may pass the king, with some cards made wild and perhaps one wrong."""
    ranks = pack.ranks
    if rng.random() < 0.3:
        rank, suits = rng.choice(ranks), pack.suits * decks * pack.repeats
        cards = [Card(rank, suit) for suit in rng.sample(suits, rng.randint(2, min(8, len(suits))))]
    else:
        low, suit = rng.randrange(len(ranks)), rng.choice(pack.suits)
        length = rng.choice([3, 3, 4, 5, 6, 8, len(ranks) - 1, len(ranks)])
        cards = [Card(ranks[(low + step) % len(ranks)], suit) for step in range(length)]
    wilds = [card for card in pack.cards(decks) if card.rank in (wild, JOKER)]
    for card in rng.sample(wilds, rng.choice([0, 1, 1, 2, 2, 3, 4])):
        at = rng.randint(0, len(cards))
        cards[at : at + 1] = [card]
    if rng.random() < 0.2:
        cards[rng.randrange(len(cards))] = rng.choice(rng.choice([*PACKS.values()]).cards())
    return rng.sample(cards, len(cards))


def comparable_arrangement(kind, places, wild):
    """Return one of `check_meld`'s arrangements in the form that `find_melds` uses."""
    meant = [place.stands_for or place.card for place in places]
    wild_places = tuple(at for at, place in enumerate(places) if place.card.is_wild(wild))
    return kind, tuple(card.rank if kind == "set" else str(card) for card in meant), wild_places


@pytest.mark.parametrize(
    ("kind", "free", "ace_high"),
    [*product(PACKS, [False, True], [False]), *product(["standard"], [False, True], [True])],
)
@pytest.mark.slow
def test_check_meld_agrees_with_a_brute_force_search(kind, free, ace_high):
    rng, outcomes = random.Random(13), Counter()
    pack, rules = PACKS[kind], replace(STANDARD, deck_kind=kind, free_wilds=free, ace_high=ace_high)
    tries = 6000 if rules == STANDARD else 2400
    for _ in range(tries):
        wild, decks = rng.choice(pack.ranks), rng.choice([1, 2, 3])
        cards = random_near_meld(rng, wild, pack, decks)
        verdict = check_meld(cards, wild, decks, rules)
        found = find_melds(cards, wild, pack, decks, free, ace_high)
        assert not (ace_high and "is low" in verdict.reason), (cards, wild)
        assert verdict.legal == bool(found), (cards, wild)
        # One real card among free wilds could also be a run, but is shown as a set. Wilds alone have no rank.
        if not all(card.is_wild(wild) for card in cards):
            expected = [each for each in found if each[0] == "set"] or found
            assert sorted(
                comparable_arrangement(verdict.kind, way, wild) for way in verdict.arrangements
            ) == sorted(expected)
        assert all(Counter(place.card for place in way) == Counter(cards) for way in verdict.arrangements)
        assert check_meld(reversed(cards), wild, decks, rules) == verdict
        outcomes[verdict.fault or verdict.kind] += 1
    limits = {MeldFault.ALL_WILD, MeldFault.TOO_MANY_WILDS, MeldFault.WILDS_TOUCH} if free else set()
    every_outcome = {"set", "run", *MeldFault} - {MeldFault.SUIT_UNKNOWN} - limits
    assert {outcome for outcome, count in outcomes.items() if count >= tries // 300} == every_outcome

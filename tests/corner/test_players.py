from dataclasses import replace
from functools import cache, reduce
from itertools import pairwise
from random import Random

import pytest

from kingscorner.players import LEVELS, take_turn
from kingscorner.rules import CORNERS, DECK, Card, Game, Options, View, legal_moves, penalty
from kingscorner.rules.game import shuffled_deck
from tests.corner.positions import CASES, cards_shed, view


def play_whole_hand(levels, seed, draw_first=False):
    rng = Random(seed)
    game = Game.deal(Options(len(levels), draw_first=draw_first), shuffled_deck(rng))
    for _ in range(300):
        if game.table.over:
            return game
        game = take_turn(game, LEVELS[levels[game.table.turn]], rng)
    pytest.fail("The hand did not end.")


def brute_force(start):
    """Return the most cards that can be shed, found by trying every order of moves."""

    @cache
    def most(hand, piles):
        position = replace(start, hand=hand, piles=dict(piles))
        results = [0]
        for move in legal_moves(position):
            after = position.after(move)
            results.append(isinstance(move.source, Card) + most(after.hand, tuple(after.piles.items())))
            if results[-1] == len(hand):
                break
        return max(results)

    return most(start.hand, tuple(start.piles.items()))


@pytest.mark.parametrize("draw_first", [False, True])
@pytest.mark.parametrize(
    "levels", ["easy easy", "expert expert", "smart easy expert", "expert smart sharp easy", "sharp sharp"]
)
def test_whole_hands_keep_52_cards_and_good_piles_and_end_with_someone_out(levels, draw_first):
    for seed in range(12):
        game = play_whole_hand(levels.split(), seed, draw_first)
        assert not game.table.blocked
        for table in game.tables:
            assert sorted(sum((*table.hands, *table.piles.values()), table.stock)) == sorted(DECK)
            assert all(card.fits(under) for pile in table.piles.values() for under, card in pairwise(pile))
            assert all(table.piles[name][0].rank == 13 for name in CORNERS if table.piles[name])


@pytest.mark.parametrize("case", CASES)
def test_smart_sheds_the_most_in_known_positions(case):
    position = View.from_dict(case["position"])
    turn = LEVELS["smart"](position, Random(1))
    assert cards_shed(turn) == case["most_shed"]
    assert len(reduce(View.after, turn, position).hand) == len(position.hand) - case["most_shed"]


@pytest.mark.parametrize("seed", range(8))
def test_smart_equals_brute_force_on_small_hands(seed):
    rng = Random(seed)
    for table in play_whole_hand(["easy", "easy"], seed).tables[:-1:3]:
        off_table = sum(table.hands, table.stock)
        position = replace(table.view(), hand=tuple(rng.sample(off_table, min(5, len(off_table)))))
        assert cards_shed(LEVELS["smart"](position, rng)) == brute_force(position)


@pytest.mark.parametrize("case", CASES)
@pytest.mark.parametrize("level", ["sharp", "expert"])
def test_a_player_that_holds_back_goes_out_whenever_it_can(level, case):
    position = View.from_dict(case["position"])
    left = reduce(View.after, LEVELS[level](position, Random(1)), position).hand
    assert (not left) == (case["most_shed"] == len(position.hand))


def test_expert_holds_cards_back():
    positions = [(View.from_dict(case["position"]), case["most_shed"]) for case in CASES]
    assert sum(cards_shed(LEVELS["expert"](position, Random(1))) < most for position, most in positions) >= 10


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("hand", ["8S 5C", "5C"], ids=["a card", "only a pile move"])
def test_with_no_stock_a_computer_that_can_move_does(level, hand):
    position = view(hand, stock=0, N="9H", E="AS", S="AH", W="AD" if "8S" in hand else "8C")
    assert all(LEVELS[level](position, Random(seed)) for seed in range(30))


def test_easy_stops_one_time_in_four():
    position, rng = view("8S 5C", N="9H"), Random(1)
    assert sum(not LEVELS["easy"](position, rng) for _ in range(2000)) == pytest.approx(500, abs=60)


@pytest.mark.parametrize("level", LEVELS)
def test_the_same_seed_plays_the_same_hand(level):
    assert play_whole_hand([level, level], 5) == play_whole_hand([level, level], 5)


def points_kept(level, players, **score):
    """Return the points that a level keeps, over many positions from real hands, with this score."""
    hands = (play_whole_hand(["expert"] + ["smart"] * (players - 1), seed) for seed in range(20))
    views = [replace(table.view(), **score) for game in hands for table in game.tables[:-1:4]]
    return sum(penalty(reduce(View.after, LEVELS[level](at, Random(1)), at).hand) for at in views)


@pytest.mark.parametrize("players", [2, 3, 4])
@pytest.mark.parametrize("level", ["sharp", "expert"])
def test_fewer_points_are_kept_when_they_count(level, players):
    assert points_kept(level, players) > points_kept(level, players, target=25)


@pytest.mark.parametrize("level", ["sharp", "expert"])
def test_a_player_that_is_far_behind_near_the_end_holds_more_back_than_one_just_ahead(level):
    ahead, behind = (points_kept(level, 4, target=25, totals=(own, 14, 20, 22)) for own in (11, 24))
    assert ahead < behind


@pytest.mark.parametrize(
    "totals", [(), (0, 0, 0), (60, 60, 75)], ids=["not given", "level", "a tie played off"]
)
@pytest.mark.parametrize("level", ["sharp", "expert"])
def test_in_a_points_game_a_player_goes_out_whenever_it_can(level, totals):
    for case in CASES:
        position = View.from_dict(case["position"] | {"others": [1, 9], "target": 50, "totals": totals})
        left = reduce(View.after, LEVELS[level](position, Random(1)), position).hand
        assert (not left) == (case["most_shed"] == len(position.hand))


def test_a_view_of_a_points_game_has_the_players_own_total_first():
    game = Game.deal(Options(3, target=25), DECK, scored=((1, 2, 3),))
    assert (game.table.turn, game.view.totals) == (1, (2, 3, 1))

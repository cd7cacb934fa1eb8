from dataclasses import replace

import pytest

from kingscorner.rules import CORNERS, DECK, SIDES, IllegalMove, Table
from tests.corner.positions import cards, play, table

FULL_SIDES = {"N": "9H", "E": "AS", "S": "AH", "W": "AD"}


@pytest.mark.parametrize(("players", "stock"), [(2, 34), (3, 27), (4, 20)])
def test_a_deal_gives_seven_cards_each_and_one_to_each_side(players, stock):
    dealt = Table.deal(DECK, players)
    assert [len(hand) for hand in dealt.hands] == [7] * players
    assert [len(dealt.piles[name]) for name in SIDES + CORNERS] == [1] * 4 + [0] * 4
    assert len(dealt.stock) == stock


def test_a_king_dealt_to_a_side_stays_there():
    dealt = Table.deal(DECK[:14] + DECK[-4:] + DECK[14:-4], 2)
    assert play(dealt, "end", "end").piles["N"] == cards("KS")


def test_a_turn_ends_by_drawing():
    after = play(table("2C", "3C", stock="4C 5C", **FULL_SIDES), "end")
    assert (after.hands, after.stock, after.turn) == ((cards("2C 4C"), cards("3C")), cards("5C"), 1)


def test_draw_first_draws_as_each_turn_starts():
    dealt = Table.deal(DECK, 2, draw_first=True)
    assert [len(hand) for hand in dealt.hands] == [8, 7]
    assert [len(hand) for hand in dealt.end_turn().hands] == [8, 8]


def test_the_last_card_wins_at_once_with_no_draw():
    after = play(table("8S", "KC KD 2C", stock="4C", **FULL_SIDES), "8S>N")
    assert (after.winners, after.penalties, after.stock) == ((0,), (0, 21), cards("4C"))
    with pytest.raises(IllegalMove, match="over"):
        after.end_turn()


def test_a_round_of_passes_on_an_empty_stock_blocks_and_the_fewest_points_win():
    start = table("KC", "3C 4C", "5C 6C 7C", **FULL_SIDES)
    assert not play(start, "end", "end").over
    blocked = play(start, "end", "end", "end")
    assert (blocked.blocked, blocked.winners, blocked.penalties) == (True, (1,), (10, 2, 3))


def test_a_tied_block_is_shared():
    assert play(table("2C", "3C", **FULL_SIDES), "end", "end").winners == (0, 1)


@pytest.mark.parametrize("draw_first", [False, True])
def test_the_turn_that_draws_the_last_card_does_not_count_toward_a_block(draw_first):
    start = table("2C", "3C", stock="4C", draw_first=draw_first, **FULL_SIDES)
    turns_until_the_draw = ["end"] * (2 if draw_first else 1)
    assert not play(start, *turns_until_the_draw, "end").over
    assert play(start, *turns_until_the_draw, "end", "end").blocked


@pytest.mark.parametrize("move", ["8S>N", "W>E"])
def test_any_move_resets_the_count(move):
    start = table("2C", "8S 3C", N="9H", E="2S", S="AH", W="AD")
    assert not play(start, "end", move, "end", "end").over
    assert play(start, "end", move, "end", "end", "end").blocked


def test_a_view_counts_the_other_hands_from_the_next_player():
    seen = replace(table("2C", "3C 4C", "5C 6C 7C", stock="8C 9C"), turn=1).view()
    assert (seen.hand, seen.others, seen.stock) == (cards("3C 4C"), (3, 1), 2)

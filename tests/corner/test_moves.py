import pytest

from kingscorner.rules import PILES, IllegalMove, Move, View, legal_moves
from tests.corner.positions import CASES, cards, view


def notation(position):
    return [str(move) for move in legal_moves(position)]


@pytest.mark.parametrize("case", CASES)
def test_known_positions_list_and_allow_exactly_their_legal_moves(case):
    position = View.from_dict(case["position"])
    assert notation(position) == case["legal_moves"]
    every_move = [Move(source, target) for source in (*position.hand, *PILES) for target in PILES]
    assert sorted(str(move) for move in every_move if position.allows(move)) == case["legal_moves"]


def test_an_empty_side_takes_any_card_and_an_empty_corner_only_a_king():
    position = view("KH 4C", E="AS", S="AH", W="AD", NE="KS", SE="KC", SW="KD")
    assert notation(position) == ["4C>N", "KH>N", "KH>NW"]


def test_a_pile_moves_whole_and_leaves_the_old_view_alone():
    before = view("2C", N="9H 8S 7D", E="10C")
    after = before.after(Move.parse("N>E"))
    assert (after.piles["N"], after.piles["E"]) == ((), cards("10C 9H 8S 7D"))
    assert before.piles["N"] == cards("9H 8S 7D")


@pytest.mark.parametrize(
    "move",
    [
        pytest.param("NE>NW", id="a corner pile"),
        pytest.param("N>W", id="a pile to an empty side"),
        pytest.param("N>NW", id="a pile with no king to a corner"),
        pytest.param("W>N", id="an empty pile"),
        pytest.param("8S>E", id="part of a pile"),
        pytest.param("KH>S", id="a king on an ace"),
        pytest.param("7C>N", id="the same colour"),
        pytest.param("7D>N", id="a card that is not held"),
    ],
)
def test_an_illegal_move_is_refused(move):
    with pytest.raises(IllegalMove):
        view("KH 7C", N="9H 8S", E="9D", S="AS", NE="KS").after(Move.parse(move))


def test_nothing_moves_after_the_last_card():
    assert notation(view("", N="9H", E="10C")) == []


@pytest.mark.parametrize("text", ["", "10H", "1H>N", "10H>X", "N>N>N", "10h>n"])
def test_bad_notation_is_named(text):
    with pytest.raises(ValueError, match="is not a"):
        Move.parse(text)


def test_a_position_cannot_hold_a_card_twice():
    with pytest.raises(ValueError, match="9H more than once"):
        View.from_dict({"hand": ["9H"], "piles": {"N": ["9H"]}, "stock": 3, "others": [2]})

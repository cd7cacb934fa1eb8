import pytest

from kingscorner.rules import DECK, Game, IllegalMove, Move, Options
from tests.corner.positions import table


def about_to_go_out(scored=(), target=25):
    """Return a game in which the person holds one playable card, and the opponent 12 points."""
    return Game(Options(2, target), scored, DECK, (), (table("8S", "KC 2C 3C", stock="4C 5C", N="9H"),))


def won(**options):
    return about_to_go_out(**options).act(Move.parse("8S>N"))


def test_one_hand_is_the_whole_game():
    assert won(target=None).winners == (0,)
    with pytest.raises(IllegalMove, match="game is over"):
        won(target=None).next_hand(DECK)


def test_cards_count_only_once_the_hand_is_over():
    assert about_to_go_out(scored=((3, 4),)).totals == (3, 4)
    assert won(scored=((3, 4),)).totals == (3, 16)


@pytest.mark.parametrize(
    ("scored", "winners"),
    [((0, 12), ()), ((0, 13), (0,)), ((25, 13), ()), ((26, 13), (1,))],
    ids=["short of the target", "exactly the target", "tied for lowest", "the hand's loser is lowest"],
)
def test_a_points_game_ends_at_the_target_with_one_lowest_total(scored, winners):
    assert won(scored=(scored,)).winners == winners


def test_the_person_leads_first_and_then_the_lead_rotates():
    leaders = [Game.deal(Options(3, 50), DECK, ((0, 1, 1),) * played).table.turn for played in range(4)]
    assert leaders == [0, 1, 2, 0]


def test_the_next_hand_waits_for_this_one_and_carries_the_totals():
    with pytest.raises(IllegalMove, match="still being played"):
        about_to_go_out().next_hand(DECK)
    assert won().next_hand(DECK).totals == (0, 12)


def test_undo_stays_within_the_turn():
    start = about_to_go_out().act(None)
    assert start.act(Move.parse("KC>NE")).undo() == start
    for game in (about_to_go_out(), start, won()):
        with pytest.raises(IllegalMove, match="nothing to undo"):
            game.undo()

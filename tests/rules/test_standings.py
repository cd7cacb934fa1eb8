from dataclasses import replace

from hypothesis import given
from hypothesis import strategies as st

from scorekeeper.rules import STANDARD
from scorekeeper.rules.standings import standings, winners

from .sheets import dealer_names, play_hands, sheet_for

TWO_HANDS = replace(STANDARD, wilds=("A", "2"))


def test_equal_lowest_totals_share_the_win():
    sheet = play_hands(sheet_for(rules=TWO_HANDS), [0, 80, 60])
    assert winners(sheet) == []
    sheet = play_hands(sheet, [80, 0, 60])
    assert [(row.place, row.total, row.gap) for row in standings(sheet)] == [
        (1, 80, 0),
        (1, 80, 0),
        (3, 120, 40),
    ]
    assert [seat.name for seat in winners(sheet)] == ["Alex", "Sam"]


def test_the_deal_passes_one_seat_along():
    assert dealer_names(sheet_for(dealer=3), 5) == "Jo Alex Sam Jo Alex"


@given(st.lists(st.lists(st.integers(1, 6), min_size=4, max_size=4), max_size=13))
def test_totals_and_places_follow_from_the_scores(hands):
    sheet = play_hands(sheet_for("A B C D"), *hands)
    totals = [sum(hand[at] for hand in hands) for at in range(4)]
    table = standings(sheet)
    assert [row.total for row in table] == sorted(totals)
    assert all(row.total == totals[row.seat.number - 1] for row in table)
    assert all(row.place == sorted(totals).index(row.total) + 1 for row in table)
    assert (sheet.hands_played, sheet.finished) == (len(hands), len(hands) == 13)

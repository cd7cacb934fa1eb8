import json
from contextlib import suppress
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from scorekeeper.rules import STANDARD, seating
from scorekeeper.rules.merge import Entry, Submission, merge
from scorekeeper.rules.patches import apply_patch, make_patch
from scorekeeper.rules.refusals import Refused
from scorekeeper.rules.sheet import Score, Seat
from scorekeeper.rules.standings import standings, winners

from .sheets import dealers, played, sheet_for

TWO_PLAYED = played(sheet_for(), [0, 10, 30], [5, 0, 30])


def joined(sheet, name="Kim", number=9, after=None):
    hand, points = seating.joining_hand(sheet), seating.joining_points(sheet)
    return seating.join(sheet, Seat(number, name, number, hand, None, points), after)


def own_score(sheet, seat, points):
    entries = [Entry(seat, Score(points))]
    return merge(sheet, Submission(sheet.current_hand, entries, partial=True, confirmed=True))


def test_a_joiner_starts_on_the_highest_total_and_past_dealers_stay():
    sheet = joined(TWO_PLAYED, after=1)
    assert (sheet.total(sheet.seat(9)), sheet.seat(9).first_hand, sheet.current_hand) == (60, 3, 3)
    assert dealers(sheet, 6) == "Alex Sam Jo Alex Kim Sam"


def test_a_joiner_waits_for_a_hand_that_is_being_counted():
    sheet = joined(own_score(TWO_PLAYED, 1, 7))
    assert [seat.name for seat in sheet.missing(3)] == ["Sam", "Jo"]
    assert sheet.seat(9).first_hand == 4


def test_a_leaver_stays_on_the_sheet_and_cannot_win():
    sheet = played(seating.leave(TWO_PLAYED, 1), *[[0, 2]] * 11)
    assert [(row.seat.name, row.place, row.total) for row in standings(sheet)] == [
        ("Sam", 1, 10),
        ("Jo", 2, 82),
        ("Alex", None, 5),
    ]
    assert [seat.name for seat in winners(sheet)] == ["Sam"]
    assert dealers(sheet, 5) == "Alex Sam Jo Sam Jo"


def test_the_first_dealer_leaving_before_a_score_passes_the_deal_on():
    sheet = seating.leave(sheet_for(), 1)
    assert ([seat.name for seat in sheet.seats], dealers(sheet, 2)) == (["Sam", "Jo"], "Sam Jo")


def test_scores_follow_people_when_seats_move():
    sheet = seating.reorder(TWO_PLAYED, [3, 2, 1])
    assert [(seat.name, sheet.total(seat)) for seat in sheet.seats] == [("Jo", 60), ("Sam", 10), ("Alex", 5)]
    assert dealers(sheet, 4) == "Alex Sam Alex Jo"


def test_a_corrected_dealer_passes_the_deal_on():
    assert dealers(seating.set_dealer(TWO_PLAYED, 3, 1), 4) == "Alex Sam Alex Sam"


@pytest.mark.parametrize(
    ("change", "why"),
    [
        (lambda: seating.leave(sheet_for("A B"), 1), "at least 2"),
        (lambda: joined(sheet_for("A B C D E F")), "6 players at most"),
        (lambda: joined(sheet_for(rules=replace(STANDARD, cards_dealt=15))), "4 players at most 13 cards"),
        (lambda: joined(TWO_PLAYED, "Sam", 2), "Sam is already on this sheet"),
        (lambda: seating.reorder(TWO_PLAYED, [1, 2]), "players changed"),
        (lambda: seating.set_dealer(TWO_PLAYED, 2, 1), "moved to hand 3"),
    ],
)
def test_refusals(change, why):
    with pytest.raises(Refused, match=why):
        change()


MOVES = [
    lambda sheet, seat, step: played(sheet, [3] * len(sheet.playing(sheet.current_hand))),
    lambda sheet, seat, step: own_score(sheet, seat, 4),
    lambda sheet, seat, step: joined(sheet, f"New{step}", 100 + step, after=seat),
    lambda sheet, seat, step: seating.leave(sheet, seat),
    lambda sheet, seat, step: seating.reorder(sheet, [at.number for at in sheet.seats if not at.left][::-1]),
    lambda sheet, seat, step: seating.set_dealer(sheet, sheet.current_hand, seat),
]


@given(st.lists(st.tuples(st.sampled_from(MOVES), st.integers(0, 9)), min_size=5, max_size=25))
def test_any_evening_keeps_a_sound_sheet_that_can_be_wound_back(moves):
    sheet = sheet_for()
    for step, (move, pick) in enumerate(moves):
        before = sheet
        with suppress(Refused):
            sheet = (
                sheet if sheet.finished else move(sheet, sheet.seats[pick % len(sheet.seats)].number, step)
            )
        assert all(
            2 <= len(sheet.playing(hand)) <= 6 and sheet.dealer(hand).plays(hand) for hand in sheet.hands
        )
        assert all(sheet.seat(seat).plays(hand) for hand, seat in sheet.scores)
        assert dealers(sheet, before.hands_played) == dealers(before, before.hands_played)
        assert apply_patch(sheet, json.loads(json.dumps(make_patch(sheet, before)))) == before


@pytest.mark.parametrize(("start", "after"), [(60, 100), (25, 25)])
def test_a_joiner_added_before_the_hand_was_scored_starts_at_the_next(start, after):
    sheet = seating.set_dealer(seating.join(TWO_PLAYED, Seat(1001, "Kim", 9, 3, None, start)), 3, 1001)
    entries = [Entry(seat, Score(points)) for seat, points in [(1, 0), (2, 5), (3, 40)]]
    sheet = merge(sheet, Submission(3, entries, without=[1001]))
    assert (sheet.seat(1001).first_hand, sheet.total(sheet.seat(1001)), sheet.current_hand) == (4, after, 4)
    assert sheet.dealer(3).name == "Alex"
    with pytest.raises(Refused, match="Jo is playing hand 4"):
        merge(sheet, Submission(4, entries[:2], without=[3]))

import json
from contextlib import suppress
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from scorekeeper.rules import STANDARD, seating
from scorekeeper.rules.game_rules import change_rules
from scorekeeper.rules.patches import apply_patch, make_patch
from scorekeeper.rules.refusals import Refused
from scorekeeper.rules.rule_changes import with_hands
from scorekeeper.rules.sheet import SheetScore, SheetSeat
from scorekeeper.rules.standings import standings, winners
from scorekeeper.rules.submissions import Entry, Submission, merge_submission

from .sheets import dealer_names, play_hands, sheet_for, submission

TWO_PLAYED = play_hands(sheet_for(), [0, 10, 30], [5, 0, 30])


def with_joiner(sheet, name="Kim", number=9, after=None):
    """Return the sheet with a newcomer, who starts level with the highest total."""
    return seating.join(
        sheet, SheetSeat(number, name, number, seating.joining_hand(sheet), None, None), after
    )


def with_one_score(sheet, seat, points):
    entries = [Entry(seat, SheetScore(points))]
    return merge_submission(sheet, Submission(sheet.current_hand, entries, partial=True, confirmed=True))


def test_a_joiner_starts_on_the_highest_total_and_past_dealers_stay():
    sheet = with_joiner(TWO_PLAYED, after=1)
    assert (sheet.total(sheet.seat(9)), sheet.seat(9).first_hand, sheet.current_hand) == (60, 3, 3)
    assert dealer_names(sheet, 6) == "Alex Sam Jo Alex Kim Sam"


def test_a_joiner_waits_for_a_hand_that_is_being_counted():
    sheet = with_joiner(with_one_score(TWO_PLAYED, 1, 7))
    assert [seat.name for seat in sheet.missing(3)] == ["Sam", "Jo"]
    assert sheet.seat(9).first_hand == 4


def test_a_leaver_stays_on_the_sheet_and_cannot_win():
    sheet = play_hands(seating.leave(TWO_PLAYED, 1), *[[0, 2]] * 11)
    assert [(row.seat.name, row.place, row.total) for row in standings(sheet)] == [
        ("Sam", 1, 10),
        ("Jo", 2, 82),
        ("Alex", None, 5),
    ]
    assert [seat.name for seat in winners(sheet)] == ["Sam"]
    assert dealer_names(sheet, 5) == "Alex Sam Jo Sam Jo"


def test_the_first_dealer_leaving_before_a_score_passes_the_deal_on():
    sheet = seating.leave(sheet_for(), 1)
    assert ([seat.name for seat in sheet.seats], dealer_names(sheet, 2)) == (["Sam", "Jo"], "Sam Jo")


def test_scores_follow_people_when_seats_move():
    sheet = seating.reorder(TWO_PLAYED, [3, 2, 1])
    assert [(seat.name, sheet.total(seat)) for seat in sheet.seats] == [("Jo", 60), ("Sam", 10), ("Alex", 5)]
    assert dealer_names(sheet, 4) == "Alex Sam Jo Sam"  # the hand in play keeps its dealer


def test_a_corrected_dealer_passes_the_deal_on():
    assert dealer_names(seating.set_dealer(TWO_PLAYED, 3, 1), 4) == "Alex Sam Alex Sam"


@pytest.mark.parametrize(
    ("change", "why"),
    [
        (lambda: seating.leave(sheet_for("A B"), 1), "at least 2"),
        (lambda: with_joiner(sheet_for("A B C D E F")), "6 players at most"),
        (
            lambda: with_joiner(sheet_for(rules=replace(STANDARD, cards_dealt=15))),
            "4 players at most 13 cards",
        ),
        (lambda: with_joiner(TWO_PLAYED, "Sam", 2), "Sam is already on this sheet"),
        (lambda: seating.reorder(TWO_PLAYED, [1, 2]), "players changed"),
        (lambda: seating.set_dealer(TWO_PLAYED, 2, 1), "moved to hand 3"),
    ],
)
def test_an_impossible_change_of_seats_is_refused_with_the_reason(change, why):
    with pytest.raises(Refused, match=why):
        change()


MOVES = [
    lambda sheet, seat, step: play_hands(sheet, [3] * len(sheet.playing(sheet.current_hand))),
    lambda sheet, seat, step: with_one_score(sheet, seat, 4),
    lambda sheet, seat, step: with_joiner(sheet, f"New{step}", 1000 + step, after=seat),
    lambda sheet, seat, step: seating.leave(sheet, seat),
    lambda sheet, seat, step: seating.leave(sheet, seat, sheet.current_hand),
    lambda sheet, seat, step: seating.come_back(sheet, seat),
    lambda sheet, seat, step: seating.miss_hand(sheet, seat, sheet.current_hand),
    lambda sheet, seat, step: seating.stay_for_hand(sheet, seat, sheet.current_hand),
    lambda sheet, seat, step: change_rules(sheet, with_hands(sheet.rules, sheet.current_hand + step % 3)),
    lambda sheet, seat, step: seating.reorder(sheet, [at.number for at in sheet.seats if not at.left][::-1]),
    lambda sheet, seat, step: seating.set_dealer(sheet, sheet.current_hand, seat),
]


@given(st.lists(st.tuples(st.sampled_from(MOVES), st.integers(0, 9)), min_size=5, max_size=25))
def test_any_changes_keep_the_sheet_valid_and_can_be_undone(moves):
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
        assert dealer_names(sheet, before.hands_played) == dealer_names(before, before.hands_played)
        assert apply_patch(sheet, json.loads(json.dumps(make_patch(sheet, before)))) == before


@pytest.mark.parametrize(("start", "after"), [(None, 100), (25, 25)])
def test_a_joiner_added_before_the_hand_was_scored_starts_at_the_next(start, after):
    sheet = seating.set_dealer(seating.join(TWO_PLAYED, SheetSeat(1001, "Kim", 9, 3, None, start)), 3, 1001)
    entries = [Entry(seat, SheetScore(points)) for seat, points in [(1, 0), (2, 5), (3, 40)]]
    sheet = merge_submission(sheet, Submission(3, entries, without=[1001]))
    assert (sheet.seat(1001).first_hand, sheet.total(sheet.seat(1001)), sheet.current_hand) == (4, after, 4)
    assert sheet.dealer(3).name == "Alex"
    with pytest.raises(Refused, match="Jo is playing hand 4"):
        merge_submission(sheet, Submission(4, entries[:2], without=[3]))


def with_correction(sheet, hand, points):
    return merge_submission(sheet, submission(sheet, points, hand, confirmed=True))


def test_a_level_start_follows_corrections_until_it_is_typed_over():
    sheet = play_hands(with_joiner(play_hands(TWO_PLAYED, [0, 3, 88]), "Eve"), [0, 2, 2, 2])
    eve = sheet.seat(9)
    assert sheet.start(eve) == 148
    corrected = with_correction(sheet, 3, [0, 3, 8])
    assert (corrected.start(eve), corrected.total(eve)) == (68, 70)
    typed = seating.set_start(corrected, 9, 4, 20)
    assert with_correction(typed, 3, [0, 3, 50]).total(eve) == 22
    assert seating.set_start(typed, 9, 4, None) == corrected


def test_a_second_joiner_can_be_level_with_the_first():
    sheet = with_joiner(play_hands(with_joiner(TWO_PLAYED), [0, 2, 2, 40]), "Eve", 10)
    assert with_correction(sheet, 1, [0, 10, 31]).start(sheet.seat(10)) == 101


def test_a_leaver_can_be_scored_for_the_current_hand():
    sheet = play_hands(seating.leave(TWO_PLAYED, 2, after=3), [0, 7, 9])
    assert (sheet.total(sheet.seat(2)), [seat.name for seat in sheet.playing(4)]) == (17, ["Alex", "Jo"])
    with pytest.raises(Refused, match="has a score in hand 2"):
        seating.leave(TWO_PLAYED, 2, after=1)


def test_a_submission_can_keep_a_leaver_in_its_hand():
    entries = [Entry(seat, SheetScore(points)) for seat, points in [(1, 0), (2, 7), (3, 9)]]
    sheet = merge_submission(seating.leave(TWO_PLAYED, 2), Submission(3, entries, stayed=[2]))
    assert (sheet.seat(2).last_hand, sheet.total(sheet.seat(2))) == (3, 17)


@pytest.mark.parametrize(("leaver", "typed", "total"), [(2, None, 68), (2, 15, 15), (3, None, 60)])
def test_a_leaver_comes_back_level_and_never_better_off(leaver, typed, total):
    sheet = seating.come_back(play_hands(seating.leave(TWO_PLAYED, leaver), [0, 4], [0, 4]), leaver, typed)
    seat = sheet.seat(leaver)
    assert [seat.plays(hand) for hand in (2, 3, 4, 5)] == [True, False, False, True]
    assert (sheet.total(seat), seat.left, sheet.plays_throughout(seat)) == (total, False, False)


def test_coming_back_before_a_hand_is_missed_leaves_no_trace():
    assert seating.come_back(seating.leave(TWO_PLAYED, 2), 2) == TWO_PLAYED

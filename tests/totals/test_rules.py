"""What makes a total, and what ends a game."""

from dataclasses import replace

import pytest

from scorekeeper.rules import PRESETS, STANDARD, endings, seating
from scorekeeper.rules.adjustments import Adjustment
from scorekeeper.rules.merging import join_seats
from scorekeeper.rules.refusals import Conflict, FinishedEarly, Refused
from scorekeeper.rules.rule_changes import with_hands
from scorekeeper.rules.sheet import SheetSeat
from scorekeeper.rules.standings import standings, winners
from scorekeeper.rules.submissions import merge_submission
from tests.offline.random_games import game_state
from tests.rules.sheets import play_hands, sheet_for, submission

from .games import MISDEAL, SECOND_DOUBLE, TEN_OFF, adjusting


def totals(sheet):
    return list(map(sheet.total, sheet.seats))


def places(sheet):
    return {row.seat.name: row.place for row in standings(sheet)}


def test_a_total_is_cards_or_going_out_times_the_multiplier_plus_adjustments():
    assert totals(play_hands(sheet_for("Ann Bo", TEN_OFF), [0, 37], [12, 0])) == [2, 27]
    sheet = play_hands(sheet_for("Ann Bo", SECOND_DOUBLE), [0, 37], [12, 0])
    assert totals(sheet) == [14, 17]
    sheet = merge_submission(sheet, adjusting(sheet, 2, 2, MISDEAL))
    assert (totals(sheet), sheet.went_out(2)) == ([14, 42], [sheet.seats[1]])


def test_one_phone_gives_a_penalty_while_another_corrects_the_cards():
    sheet = play_hands(sheet_for("Ann Bo"), [0, 37])
    steps = [adjusting(sheet, 1, 2, MISDEAL), submission(sheet, [0, 30], hand=1)]
    for first, second in (steps, steps[::-1]):
        assert totals(merge_submission(merge_submission(sheet, first), second)) == [0, 55]


def test_two_phones_that_give_different_penalties_clash():
    sheet = play_hands(sheet_for("Ann Bo"), [0, 37])
    first = merge_submission(sheet, adjusting(sheet, 1, 2, MISDEAL))
    assert merge_submission(first, adjusting(sheet, 1, 2, MISDEAL)) == first
    with pytest.raises(Conflict, match=r"Another phone gave Bo \+25 Misdeal. You entered Bo -5."):
        merge_submission(first, adjusting(sheet, 1, 2, Adjustment(-5)))


def test_a_penalty_does_not_question_a_confirmed_score_again():
    sheet = play_hands(sheet_for("Ann Bo"), [0, 400])
    assert totals(merge_submission(sheet, adjusting(sheet, 1, 2, MISDEAL))) == [0, 425]


def test_a_game_ends_when_a_total_reaches_the_limit_and_a_correction_opens_it_again():
    sheet = play_hands(sheet_for("Ann Bo", replace(STANDARD, ends_at=50)), [0, 30], [0, 20])
    assert (sheet.finished, sheet.last_hand, places(sheet)) == (True, 2, {"Ann": 1, "Bo": 2})
    with pytest.raises(Refused, match="a total reached 50"):
        merge_submission(sheet, submission(sheet, [0, 5], hand=3))
    assert merge_submission(sheet, submission(sheet, [0, 29], hand=1)).current_hand == 3


def test_finishing_counts_neither_a_hand_under_way_nor_someone_who_has_yet_to_play():
    sheet = play_hands(sheet_for(), [10, 0, 30], [0, 20, 5])
    sheet = seating.join(seating.leave(sheet, 1), SheetSeat(1000, "Late", 9, 3, None, -50))
    own = submission(sheet, [40, 0, 3], partial=True)
    sheet = endings.finish_now(merge_submission(sheet, replace(own, entries=own.entries[:1])), 2)
    assert (totals(sheet)[:3], places(sheet)) == ([10, 20, 35], {"Alex": 1, "Sam": 2, "Jo": 3, "Late": None})
    with pytest.raises(FinishedEarly):
        merge_submission(sheet, own)
    assert totals(endings.play_on(sheet))[1] == 60


def test_finishing_needs_the_complete_hand_that_the_table_saw():
    with pytest.raises(Refused, match="one complete hand"):
        endings.finish_now(sheet_for(), 0)
    with pytest.raises(Refused, match="now hand 2"):
        endings.finish_now(play_hands(sheet_for(), [1, 0, 3], [0, 2, 5]), 1)


def test_those_who_lose_a_tie_break_share_second_and_a_new_tie_forgets_it():
    sheet = endings.finish_now(play_hands(sheet_for("A B C D"), [5, 5, 0, 9], [0, 5, 10, 9], [5, 0, 5, 9]), 3)
    sheet = merge_submission(sheet, adjusting(sheet, 1, 3, Adjustment(-5)))
    broken = endings.break_tie(sheet, 2, [1, 2, 3])
    assert (places(broken), totals(broken)) == ({"B": 1, "A": 2, "C": 2, "D": 4}, totals(sheet))
    assert len(winners(merge_submission(broken, adjusting(broken, 1, 4, MISDEAL)))) == 1
    assert len(winners(merge_submission(broken, adjusting(broken, 1, 3)))) == 2
    for winner, tied in ((4, [1, 2, 3]), (1, [1, 2]), (1, [1, 2, 3])):
        with pytest.raises(Refused):
            endings.break_tie(broken, winner, tied)


def test_a_joiner_starts_level_with_a_highest_total_below_zero():
    sheet = play_hands(sheet_for("Ann Bo", TEN_OFF), [0, 2], [3, 0])
    assert totals(seating.join(sheet, SheetSeat(1000, "Cy", 9, 3, None, None))) == [-7, -8, -7]


def test_merging_two_seats_keeps_their_adjustments_and_the_tie_break():
    sheet = play_hands(sheet_for(), [5, 0, 9])
    sheet = seating.leave(merge_submission(sheet, adjusting(sheet, 1, 1, MISDEAL)), 1)
    sheet = play_hands(seating.join(sheet, SheetSeat(1000, "Al", 9, 2, None, 30)), [30, 40, 0])
    sheet = endings.break_tie(endings.finish_now(sheet, 2), 1000, [2, 1000])
    joined = join_seats(sheet, sheet.seat(1), sheet.seat(1000), 1)
    assert (joined.adjustments(1, joined.seat(1000)), winners(joined)) == ((MISDEAL,), [joined.seat(1000)])


@pytest.mark.parametrize("preset", ["Kings", "Five Crowns"])
def test_what_is_needed_in_a_doubled_last_hand_allows_for_going_out(core, preset):
    rules = replace(with_hands(PRESETS[preset], 2), going_out=-10, multipliers=((2, 2),))
    sheet = play_hands(sheet_for("Ann Bo", rules), [0, 37])
    ann, bo = core.needs(game_state(sheet))
    assert bo == "Go out and catch Ann with 14 or more"
    assert ann == "Go out, or be left with 13 or less, to be sure of the win"
    assert [winners(play_hands(sheet, [points, 0]))[0].name for points in (13, 14)] == ["Ann", "Bo"]

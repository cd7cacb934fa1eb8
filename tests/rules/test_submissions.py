import pytest

from scorekeeper.rules import STANDARD
from scorekeeper.rules.refusals import Conflict, Questioned, Refused
from scorekeeper.rules.score_parsing import count_cards
from scorekeeper.rules.sheet import SheetScore
from scorekeeper.rules.submissions import Entry, Submission, merge_submission

from .sheets import play_hands, sheet_for, submission

NEW = sheet_for()
ONE_HAND = play_hands(NEW, [0, 10, 20])


def score_of_cards(text):
    return count_cards(text, STANDARD, hand=1)


def hand_points(sheet, hand=1):
    return [sheet.points(hand, seat) for seat in sheet.seats]


@pytest.mark.parametrize(
    ("shown", "submitted", "result"), [(5, 5, 10), (5, 10, 10), (None, 10, 10), (10, 12, 12)]
)
def test_a_score_is_written_only_if_the_form_changed_it(shown, submitted, result):
    merged = merge_submission(ONE_HAND, Submission(1, [Entry(2, SheetScore(submitted), shown)]))
    assert hand_points(merged) == [0, result, 20]


@pytest.mark.parametrize("shown", [None, 5])
def test_a_disagreement_shows_both_values(shown):
    with pytest.raises(Conflict, match=r"gave Sam 10\. You entered Sam 12"):
        merge_submission(
            ONE_HAND, Submission(1, [Entry(3, SheetScore(25), 20), Entry(2, SheetScore(12), shown)])
        )


def test_correcting_a_score_that_was_undone_meanwhile_is_a_conflict():
    with pytest.raises(Conflict, match=r"gave Sam no score\. You entered Sam 12"):
        merge_submission(NEW, Submission(1, [Entry(2, SheetScore(12), 10)]))


@pytest.mark.parametrize("sheet", [NEW, ONE_HAND])
def test_blank_is_never_zero_and_never_erases(sheet):
    with pytest.raises(Refused, match="Jo still needs a score") as refusal:
        merge_submission(sheet, submission(sheet, [0, 10, None], hand=1))
    assert list(refusal.value.seats) == [3]


def test_two_out_are_both_named_even_when_confirmed():
    with pytest.raises(Refused, match="Alex and Jo cannot both go out"):
        merge_submission(NEW, submission(NEW, [0, 10, 0], confirmed=True))


def test_a_hand_with_nobody_out_is_questioned_unless_marked_stuck():
    with pytest.raises(Questioned, match="stuck"):
        merge_submission(NEW, submission(NEW, [5, 10, 20]))
    stuck = merge_submission(NEW, submission(NEW, [5, 10, 20], stuck=True))
    assert (stuck.is_stuck(1), stuck.current_hand) == (True, 2)
    assert hand_points(merge_submission(stuck, submission(stuck, [6, 10, 20], hand=1))) == [6, 10, 20]


@pytest.mark.parametrize(
    ("scores", "question"),
    [
        ([0, 131, 5], "Sam has 131, but the most this hand allows is 130"),
        ([0, 5, 1], "Jo has 1, but no cards add up to that"),
        ([0, score_of_cards("joker joker joker"), 5], "Sam has 3 jokers, but only 2"),
        ([0, score_of_cards("joker joker"), score_of_cards("joker")], "Sam and Jo have 3 jokers"),
        ([0, score_of_cards("2 2 3 3 4 4 5 5"), 5], "Sam has 8 cards"),
        ([0, 130, 120], "Sam and Jo have 250 between them, but the cards allow 200"),
    ],
)
def test_what_the_deck_cannot_produce_is_asked_once(scores, question):
    with pytest.raises(Questioned, match=question):
        merge_submission(NEW, submission(NEW, scores))
    confirmed = merge_submission(NEW, submission(NEW, scores, confirmed=True))
    assert confirmed.hands_played == 1
    unrelated = Submission(1, [Entry(1, SheetScore(2), 0)], stuck=True)
    assert hand_points(merge_submission(confirmed, unrelated))[0] == 2


def test_own_scores_merge_and_the_last_completes_the_hand():
    sheet = NEW
    for seat, score in [(3, 20), (1, 0), (2, 10)]:
        assert sheet.current_hand == 1
        sheet = merge_submission(sheet, Submission(1, [Entry(seat, SheetScore(score))], partial=True))
    assert sheet == ONE_HAND


def test_hands_cannot_be_skipped():
    with pytest.raises(Refused, match="Hand 2 has to be finished before hand 3"):
        merge_submission(ONE_HAND, submission(ONE_HAND, [0, 1, 2], hand=3))


def test_the_same_points_from_tapped_cards_keep_the_cards():
    recounted = merge_submission(ONE_HAND, submission(ONE_HAND, [0, score_of_cards("K"), 20], hand=1))
    assert recounted.scores[1, 2] == SheetScore(10, "K")
    assert merge_submission(recounted, submission(recounted, [0, 10, 20], hand=1)) == recounted

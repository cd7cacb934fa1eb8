"""Scores from a note or a chat, where no spreadsheet keeps the cells apart."""

import pytest

from .samples import HANDS, WILDS, hands_of, names_of, only_game, read, remarks_of, sheet_rows

NAMES = ["Aunt May", "Sam", "Grandpa Joe", "Lee"]
SHORT = ["May", "Sam", "Joe", "Lee"]


def lines(captions, rows, mark, between):
    pairs = zip(captions, rows, strict=True)
    return "\n".join(f"{caption}{mark}{between.join(map(str, row))}" for caption, row in pairs)


@pytest.mark.parametrize(
    ("mark", "between"), [(": ", ", "), (":", ","), (" - ", ", "), (" ", ", "), (": ", " "), ("   ", "  ")]
)
def test_a_line_for_each_player_is_read(mark, between):
    game = only_game(read(lines(NAMES, zip(*HANDS, strict=True), mark, between)))
    assert (names_of(game), hands_of(game)) == (NAMES, HANDS)


def test_a_line_may_end_in_its_sum():
    rows = [[*points, "=", sum(points)] for points in zip(*HANDS, strict=True)]
    assert hands_of(only_game(read(lines(NAMES, rows, ": ", " ")))) == HANDS


def test_a_number_in_a_name_or_a_label_is_no_score():
    players = [f"Player {number}" for number in range(1, 5)]
    assert names_of(only_game(read(lines(players, zip(*HANDS, strict=True), ",", ",")))) == players
    assert hands_of(only_game(read(sheet_rows([f"Wild: {wild}" for wild in WILDS])))) == HANDS


def test_lined_up_columns_keep_names_of_two_words():
    text = "\n".join("".join(f"{cell:<14}" for cell in row) for row in sheet_rows(names=NAMES))
    game = only_game(read(text))
    assert (names_of(game), hands_of(game)) == (NAMES, HANDS)


def test_lined_up_names_may_be_one_space_apart():
    text = "Hand  May Sam  Joe  Lee\n" + lines(WILDS, HANDS, "   ", "  ")
    assert names_of(only_game(read(text))) == SHORT


def test_a_name_that_spaces_split_in_two_is_pointed_out():
    reading = read("Hand Aunt May Sam Joe Lee\n" + lines(WILDS, HANDS, " ", " "))
    assert remarks_of(reading) == [
        "question: Cell F1: “Lee” has no scores. Is one of the names two words long?"
    ]


def test_names_that_lost_the_empty_cell_before_them_are_moved_back():
    reading = read([SHORT, *sheet_rows()[1:]])
    [game], [remark] = reading.games, remarks_of(reading)
    assert (names_of(game), hands_of(game)) == (SHORT, HANDS)
    assert remark.startswith("question: Cell A1: The names start above the hands’ labels")


@pytest.mark.parametrize(
    ("label", "pair", "between"),
    [("Round {}: ", "{} {}", ", "), ("{}. ", "{}={}", " "), ("", "{}: {}", "; "), ("{},", "{},{}", ",")],
)
def test_a_line_may_hold_a_hand_as_names_and_scores_in_any_order(label, pair, between):
    hands = [list(zip(NAMES, hand, strict=True)) for hand in HANDS]
    hands[1:] = [sorted(hand, key=lambda each: each[1]) for hand in hands[1:]]
    text = "\n".join(
        label.format(number) + between.join(pair.format(*each) for each in hand)
        for number, hand in enumerate(hands, start=1)
    )
    game = only_game(read(f"Kings at the lake\n{text}"))
    assert (names_of(game), hands_of(game), game.title) == (NAMES, HANDS, "Kings at the lake")

"""Rows and columns that look like names or scores, and are not."""

import pytest

from .samples import (
    HANDS,
    NAMES,
    RUNNING,
    TOTALS,
    WILDS,
    as_xlsx,
    hands_of,
    knowing,
    names_of,
    only_game,
    read,
    remarks_of,
    sheet_rows,
    topics_of,
    transpose,
    with_edits,
)

SUMS = [[*hand, sum(hand)] for hand in HANDS]


@pytest.mark.parametrize(
    "rows",
    [
        sheet_rows(hands=SUMS, names=[*NAMES, "Hand total"]),
        [*sheet_rows(), ["Total", *TOTALS], ["Average", 29.2, 27.6, 30.4, 17.5], ["Place", 3, 2, 4, 1]],
        [["Date:", "2026-08-14", "Place:", "Cabin"], ["Players", 4], [], *sheet_rows()],
        [*sheet_rows()[:8], ["Hand", *NAMES], *sheet_rows()[8:]],
        [*sheet_rows(WILDS)[:6], [], ["Hand", *NAMES], *sheet_rows(WILDS)[6:]],
        [NAMES, [0, 0, 0, 0], *RUNNING],
    ],
    ids=["sums", "averages", "a form above", "names again", "names again among wilds", "a start on zero"],
)
def test_extra_rows_and_columns_do_not_change_the_game(rows):
    game = only_game(read(rows))
    assert (names_of(game), hands_of(game)) == (NAMES, HANDS)


@pytest.mark.parametrize("hands", [SUMS, [[*hand, 5] for hand in HANDS]], ids=["sums", "stakes"])
def test_a_column_that_is_hardly_a_player_is_left_out_and_asked_about(hands):
    rows = sheet_rows(hands=hands, names=[*NAMES, "Pot"])
    assert remarks_of(read(rows)) == [
        "question: Cell F1: The numbers of “Pot” do not look like a player’s, so they were left out."
    ]
    assert names_of(read(rows, accept=True).games[0]) == NAMES
    assert names_of(read(rows, names={"pot": "Pot"}).games[0]) == [*NAMES, "Pot"]
    assert hands_of(only_game(read(rows, names={"pot": ""}))) == HANDS


def test_two_players_of_one_name_are_not_two_games():
    assert remarks_of(read(with_edits(sheet_rows(), D1="Alex"))) == [
        "problem: Cell D1: Two players here are both “Alex”."
    ]


@pytest.mark.parametrize("mark", ["O", "W", "won"])
def test_a_letter_for_going_out_takes_one_answer(mark):
    rows = sheet_rows(hands=[[points or mark for points in hand] for hand in HANDS])
    assert [remark.topic for remark in read(rows).remarks] == ["blanks"]
    assert hands_of(only_game(read(rows, blanks="out"))) == HANDS


@pytest.mark.parametrize("rows", [[*sheet_rows(hands=RUNNING), ["", *TOTALS]], [NAMES, *RUNNING, [], TOTALS]])
def test_running_totals_may_end_in_totals_with_no_caption(rows):
    assert hands_of(only_game(read(rows))) == HANDS


PLAIN = sheet_rows(corner="")
UNPROVED = {
    "seats swapped halfway": [*PLAIN[:7], ["", *NAMES[::-1]], *PLAIN[7:]],
    "a stand-in": [*PLAIN[:7], ["", "", "Di takes over"], *PLAIN[7:]],
    "one new name for the next game": [*PLAIN, [], ["", "", "Di"], *sheet_rows(hands=HANDS[::-1])[1:]],
    "surnames under the names": [["", *NAMES], *sheet_rows(names=["Smith", "Jones", "Wu", "Ray"])],
    "a word after every name": sheet_rows(names=[f"{name} points left" for name in NAMES]),
    "a mark on a name": with_edits(PLAIN, B1="Alex (dealer)"),
    "another winner ticked": [*PLAIN, ["Winner", "", "x"]],
    "two short games": [NAMES, *HANDS[:3], [], *HANDS[3:6]],
    "a summary on its own worksheet": as_xlsx(
        {"Sheet1": PLAIN, "Sheet2": [*zip(NAMES, TOTALS, strict=True)]}
    ),
}


@pytest.mark.parametrize("content", UNPROVED.values(), ids=UNPROVED)
def test_what_could_change_a_player_or_the_winner_is_never_stored_unasked(content):
    reading = read(content, memory=knowing(*NAMES))
    assert (reading.ready, bool(remarks_of(reading))) == (False, True)


def test_a_date_beside_the_names_dates_the_game():
    assert only_game(read([[*PLAIN[0], "", "14/01/2020"], *PLAIN[1:]])).played_on.day == 14


VARIED = [12, 31, 8, 44, 27, 19, 52, 36, 23, 41, 33, 58, 29]
SPARE = {
    "a thing's name": ("Cards left", VARIED),
    "the worst score": ("Ouch", [max(hand) for hand in HANDS]),
    "round sums": ("Jar", [points // 5 * 5 for points in VARIED]),
    "much the same": ("Clock", [30 + points % 9 for points in VARIED]),
}


def with_totalled_column(heading, values):
    hands = [[*hand, value] for hand, value in zip(HANDS, values, strict=True)]
    return [*sheet_rows(hands=hands, names=[*NAMES, heading]), ["Total", *TOTALS, sum(values)]]


@pytest.mark.parametrize(("heading", "values"), SPARE.values(), ids=SPARE)
def test_a_right_total_does_not_make_a_spare_column_a_player(heading, values):
    [remark] = remarks_of(read(with_totalled_column(heading, values)))
    assert remark.startswith("question: Cell F1")


def test_a_right_total_proves_a_player_who_never_goes_out():
    assert names_of(only_game(read(with_totalled_column("Gran", VARIED)))) == [*NAMES, "Gran"]


@pytest.mark.parametrize(
    ("note", "topics"),
    [
        ("Alex won!", ["winner"]),
        ("Sam +25 for a misdeal", ["cells"]),
        ("The queen of hearts is missing", []),
        ("Alex won the raffle", []),
    ],
)
def test_a_note_that_speaks_against_the_sheet_is_asked_about(note, topics):
    rows = [*sheet_rows(), [note]]
    assert topics_of(read(rows)) == topics


@pytest.mark.parametrize("note", ["(this was Hearts)", "We played Five Crowns"])
@pytest.mark.parametrize("rows", [sheet_rows()[:7], transpose([NAMES, TOTALS])], ids=["six hands", "totals"])
def test_a_note_that_names_another_game_is_asked_about(rows, note):
    assert topics_of(read([*rows, [note]], memory=knowing(*NAMES))) == ["rules"]

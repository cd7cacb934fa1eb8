from datetime import date

import pytest

from .samples import (
    HANDS,
    NAMES,
    TOTALS,
    WILDS,
    as_xlsx,
    hands_of,
    names_of,
    read,
    remarks_of,
    sheet_rows,
    side_by_side,
    transpose,
)

OTHER = HANDS[::-1]
FIRST, SECOND = sheet_rows(), sheet_rows(hands=OTHER)
TOTAL = ["Total", *TOTALS]

SEVERAL = {
    "each with its names": [*FIRST, TOTAL, [], *SECOND, TOTAL],
    "with no row between": [*FIRST, *SECOND],
    "under one row of names": [*FIRST, *SECOND[1:]],
    "by wilds under one row of names": [*sheet_rows(WILDS), *sheet_rows(WILDS, OTHER)[1:]],
    "unlabelled, an empty row between": [NAMES, *HANDS, [], *OTHER],
    "unlabelled, a total between": [NAMES, *HANDS, TOTALS, *OTHER],
    "told apart by a Game column": [["Game", *NAMES], *([1, *h] for h in HANDS), *([2, *h] for h in OTHER)],
    "with headings between": [["Game 1"], *FIRST, [], ["Game 2"], *SECOND[1:]],
    "side by side": side_by_side(FIRST, [[""]], SECOND),
    "side by side, touching": side_by_side(FIRST, SECOND),
    "side by side, unlabelled": side_by_side([NAMES, *HANDS], [[""]], [NAMES, *OTHER]),
}


@pytest.mark.parametrize("turn", [list, transpose], ids=["across", "down"])
@pytest.mark.parametrize("rows", SEVERAL.values(), ids=SEVERAL)
def test_two_games_on_one_sheet_are_told_apart(rows, turn):
    reading = read(turn(rows))
    assert remarks_of(reading) == []
    assert [(names_of(game), hands_of(game)) for game in reading.games] == [(NAMES, HANDS), (NAMES, OTHER)]


@pytest.mark.parametrize("turn", [list, transpose], ids=["across", "down"])
@pytest.mark.parametrize("gap", [[], [[]]], ids=["close", "apart"])
def test_each_game_keeps_its_own_title_and_date(turn, gap):
    rows = [["Lake, 14 Aug 2026"], *gap, *turn(FIRST), [], ["Attic, 15 Aug 2026"], *gap, *turn(SECOND)]
    reading = read(rows)
    assert remarks_of(reading) == []
    assert [(game.title, game.played_on.day) for game in reading.games] == [("Lake", 14), ("Attic", 15)]


def test_not_everyone_need_play_every_game_of_a_log():
    reading = read(
        "Date,Hand,Alex,Sam,Jo\n2026-08-14,1,0,5,\n,2,9,0,\n2026-08-20,1,,0,8\n2026-08-20,2,,4,0\n"
    )
    assert remarks_of(reading) == []
    assert [(game.played_on.day, names_of(game)) for game in reading.games] == [
        (14, ["Alex", "Sam"]),
        (20, ["Sam", "Jo"]),
    ]


def test_a_game_per_worksheet_takes_its_name_or_date():
    reading = read(
        as_xlsx({"Christmas": FIRST, "2026-08-15": transpose(SECOND), "Ideas": [["Buy cards"]], "Empty": []})
    )
    assert [(game.title, game.played_on, hands_of(game)) for game in reading.games] == [
        ("Christmas", None, HANDS),
        ("", date(2026, 8, 15), OTHER),
    ]
    assert list(map(str, reading.remarks)) == [
        "The file has the date “2026-08-15”, but a game was read without one.",
        "The worksheet “Ideas” has no scores.",
    ]


def test_one_faulty_game_holds_back_the_file_unless_it_is_left_out():
    rows = [*FIRST, [], ["Hand", "Alex", "Sam"], [1, 0, 0], [2, 5, 0]]
    assert not read(rows).ready
    reading = read(rows, skip_faulty=True)
    assert (reading.ready, reading.faulty_games, len(reading.games)) == (True, 1, 1)


def test_a_game_that_is_there_twice_is_asked_about():
    reading = read([*FIRST, *FIRST])
    assert len({game.uid for game in reading.games}) == 2
    assert "same players, scores and date as an earlier one" in remarks_of(reading)[0]
    assert [len(read([*FIRST, *FIRST], repeats=way).games) for way in ("once", "each")] == [1, 2]


def test_a_date_column_tells_apart_games_of_other_players_that_run_down():
    rows = [["2026-08-14", "Al", 0, 9, 0], ["2026-08-14", "Jo", 5, 0, 4]]
    rows += [["2026-08-20", "Di", 0, 8, 0], ["2026-08-20", "Ed", 7, 0, 6]]
    games = read([["Date", "Player", 1, 2, 3], *rows]).games
    assert [(game.played_on.day, names_of(game)) for game in games] == [
        (14, ["Al", "Jo"]),
        (20, ["Di", "Ed"]),
    ]


def test_words_between_two_hands_are_a_remark_and_start_no_game():
    reading = read([*FIRST[:6], ["", "tea", "break"], *FIRST[6:]])
    assert [(names_of(game), hands_of(game)) for game in reading.games] == [(NAMES, HANDS)]
    assert "“tea” was read as a remark" in remarks_of(reading)[0]

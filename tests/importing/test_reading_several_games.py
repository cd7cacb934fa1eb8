from datetime import date

import pytest

from .samples import (
    HANDS,
    NAMES,
    TOTALS,
    WILDS,
    as_xlsx,
    beside,
    hands_of,
    labelled,
    names_of,
    read,
    said,
    turned,
)

OTHER = HANDS[::-1]
FIRST, SECOND = labelled(), labelled(hands=OTHER)
TOTAL = ["Total", *TOTALS]

SEVERAL = {
    "each with its names": [*FIRST, TOTAL, [], *SECOND, TOTAL],
    "with no row between": [*FIRST, *SECOND],
    "under one row of names": [*FIRST, *SECOND[1:]],
    "by wilds under one row of names": [*labelled(WILDS), *labelled(WILDS, OTHER)[1:]],
    "unlabelled, an empty row between": [NAMES, *HANDS, [], *OTHER],
    "unlabelled, a total between": [NAMES, *HANDS, TOTALS, *OTHER],
    "told apart by a Game column": [["Game", *NAMES], *([1, *h] for h in HANDS), *([2, *h] for h in OTHER)],
    "with headings between": [["Game 1"], *FIRST, [], ["Game 2"], *SECOND[1:]],
    "side by side": beside(FIRST, [[""]], SECOND),
    "side by side, touching": beside(FIRST, SECOND),
    "side by side, unlabelled": beside([NAMES, *HANDS], [[""]], [NAMES, *OTHER]),
}


@pytest.mark.parametrize("turn", [list, turned], ids=["across", "down"])
@pytest.mark.parametrize("rows", SEVERAL.values(), ids=SEVERAL)
def test_two_games_on_one_sheet(rows, turn):
    reading = read(turn(rows))
    assert said(reading) == []
    assert [(names_of(game), hands_of(game)) for game in reading.games] == [(NAMES, HANDS), (NAMES, OTHER)]


@pytest.mark.parametrize("turn", [list, turned], ids=["across", "down"])
@pytest.mark.parametrize("gap", [[], [[]]], ids=["close", "apart"])
def test_each_game_keeps_its_own_title_and_date(turn, gap):
    rows = [["Lake, 14 Aug 2026"], *gap, *turn(FIRST), [], ["Attic, 15 Aug 2026"], *gap, *turn(SECOND)]
    reading = read(rows)
    assert said(reading) == []
    assert [(game.title, game.played_on.day) for game in reading.games] == [("Lake", 14), ("Attic", 15)]


def test_a_log_in_which_not_everyone_plays_every_game():
    reading = read(
        "Date,Hand,Alex,Sam,Jo\n2026-08-14,1,0,5,\n,2,9,0,\n2026-08-20,1,,0,8\n2026-08-20,2,,4,0\n"
    )
    assert said(reading) == []
    assert [(game.played_on.day, names_of(game)) for game in reading.games] == [
        (14, ["Alex", "Sam"]),
        (20, ["Sam", "Jo"]),
    ]


def test_a_game_per_worksheet_takes_its_name_or_date():
    reading = read(
        as_xlsx({"Christmas": FIRST, "2026-08-15": turned(SECOND), "Ideas": [["Buy cards"]], "Empty": []})
    )
    assert [(game.title, game.played_on, hands_of(game)) for game in reading.games] == [
        ("Christmas", None, HANDS),
        ("", date(2026, 8, 15), OTHER),
    ]
    assert said(reading) == ["warning: No game was found on the worksheet “Ideas”."]


def test_one_faulty_game_holds_back_the_file_unless_it_is_left_out():
    rows = [*FIRST, [], ["Hand", "Alex", "Sam"], [1, 0, 0], [2, 5, 0]]
    assert not read(rows).ready
    reading = read(rows, skip_faulty=True)
    assert (reading.ready, reading.faulty_games, len(reading.games)) == (True, 1, 1)


def test_a_game_that_is_there_twice_is_pointed_out():
    reading = read([*FIRST, *FIRST])
    assert len({game.uid for game in reading.games}) == 2
    assert "repeat an earlier one" in said(reading)[0]

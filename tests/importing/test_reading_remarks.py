"""Where a sheet is ambiguous or breaks the rules, the reader says which cell and why."""

from datetime import date, datetime

import pytest

from scorekeeper.rules.house_rules import PRESETS

from .samples import (
    HANDS,
    NAMES,
    RUNNING,
    SHEETS,
    WILDS,
    as_xlsx,
    hands_of,
    knowing,
    names_of,
    only_game,
    read,
    remarks_of,
    sheet_rows,
    side_by_side,
    transpose,
    with_edits,
)

PLAIN = sheet_rows()

PROBLEMS = {
    "two out": (with_edits(PLAIN, B3=0), "Cell B3: Alex is out in hand 2, as well as Lee, Jr."),
    "a missing score": (with_edits(PLAIN, C4=""), "Cell C4: Sam has no score in hand 3."),
    "a missing first score": (with_edits(PLAIN, B2=""), "Cell B2: Alex has no score in hand 1."),
    "a missing score, players down": (
        transpose(with_edits(PLAIN, C4="")),
        "Cell D3: Sam has no score in hand 3.",
    ),
    "an empty hand": (with_edits(PLAIN, B4="", C4="", D4="", E4=""), "Cell B4: Alex has no score in hand 3."),
    "a word": (with_edits(PLAIN, B2="about 48"), "Cell B2: Alex has “about 48” in hand 1."),
    "two words in a row": (with_edits(PLAIN, B6="n/a", D6="lost"), "Cell B6: Alex has “n/a” in hand 5."),
    "n/a in the first hand": (with_edits(PLAIN, B2="n/a"), "Cell B2: Alex has “n/a” in hand 1."),
    "a negative": (with_edits(PLAIN, B2="-5"), "Cell B2: Alex has “-5” in hand 1."),
    "a decimal": (with_edits(PLAIN, B2="3,5"), "Cell B2: Alex has “3,5” in hand 1."),
    "a huge score": (with_edits(PLAIN, B2=1000), "Cell B2: Alex’s score in hand 1 must be 0 to 999."),
    "a missing row": (PLAIN[:4] + PLAIN[5:], "Cell A5: This is hand 5, where hand 4 should be."),
    "a row twice": (PLAIN[:5] + PLAIN[4:], "Cell A6: This is hand 4, where hand 5 should be."),
    "a missing wild": (sheet_rows(WILDS[:3] + WILDS[4:]), "Cell A5: The wild goes from 3s to 5s."),
    "a falling total": (
        with_edits(sheet_rows(hands=RUNNING), B8=190),
        "Cell B8: Alex’s running total falls by 8",
    ),
    "one name twice": (
        sheet_rows(names=["Sam", "Jo", "Al", "sam "]),
        "Cell E1: Two players here are both “Sam”.",
    ),
    "a long name": (sheet_rows(names=["A" * 41, *NAMES[1:]]), "Cell B1: A name can have up to 40 characters"),
    "nine players": ([[f"Mr {c}" for c in "RSTUVWXYZ"], [0, *[5] * 8]], "Cell I1: These rules have room for"),
    "two games run together": ([NAMES, *HANDS, *HANDS], "Cell A15: There are 26 hands, and a game has 13."),
    "no names": (HANDS, "No scores were found."),
    "no scores": (PLAIN[:1], "No scores were found."),
    "a formula with no result": (
        as_xlsx({"One": with_edits(PLAIN, C14="=F1*2"), "Two": []}),
        "Cell One!C14: Sam has “=F1*2” in hand 13. This formula was saved without its result.",
    ),
}


@pytest.mark.parametrize(("content", "expected"), PROBLEMS.values(), ids=PROBLEMS)
def test_a_problem_stops_the_game(content, expected):
    reading = read(content)
    assert remarks_of(reading)[0].startswith(f"problem: {expected}")
    assert (reading.games, reading.ready) == ([], False)


QUESTIONS = {
    "a wrong total": (
        (SHEETS / "wrong-total.csv").read_bytes(),
        "Cell C15: Sam’s total is written as 369, but the hands add up to 359.",
    ),
    "a wrong unlabelled total": ([NAMES, *HANDS, [380, 369, 395, 228]], "Cell B15: Sam’s total is written"),
    "one slip in a running column": (
        side_by_side(
            PLAIN, [["Lee, Jr. total"], *([row[3] + 10 * (at > 4)] for at, row in enumerate(RUNNING))]
        ),
        "Cell F7: Lee, Jr.’s total is written as 46, but the hands add up to 36.",
    ),
    "nobody out": (with_edits(PLAIN, E2=9), "Cell A2: Nobody has 0 in hand 1"),
    "more than the deck holds": (with_edits(PLAIN, B2=131), "Cell B2: Hand 1: Alex has 131, but the most"),
    "a last score missing": (with_edits(PLAIN, C14=""), "Cell C14: Sam has no score in hand 13"),
    "scores with no name": ("Hand,Al,Jo\n1,0,5,9\n2,6,0,7", "Cell D2: “9” belongs to no player or hand"),
    "card values beside the table": (
        side_by_side(PLAIN, [[""]], [["Card", "Value"], ["Joker", 20], ["Court", 10]]),
        "Cell H2: “20” belongs to no player or hand",
    ),
    "a stray row": ([*PLAIN, ["Pennies", 4, 4, 9, 1]], "Cell B15: “4” belongs to no player or hand"),
    "hands counting down": (sheet_rows(range(13, 0, -1)), "Cell A2: The hands start at 13."),
    "no such day": ([["31/02/2026"], *PLAIN], "Cell A1: There is no such day as “31/02/2026”."),
    "a date with no year": (
        [["Lake, 14 August"], *PLAIN],
        "Cell A1: “Lake, 14 August” has no year.",
    ),
    "two dates": ([["2026-08-14"], ["2026-09-01"], *PLAIN], "Cell A2: This is a second date."),
}


@pytest.mark.parametrize(("content", "expected"), QUESTIONS.values(), ids=QUESTIONS)
def test_a_question_holds_the_game_back_until_it_is_accepted(content, expected):
    reading = read(content)
    [remark], [question] = remarks_of(reading), reading.questions
    assert remark.startswith(f"question: {expected}")
    assert not reading.ready
    for answered in (read(content, accept=True), read(content, accepted=(question.key,))):
        assert (answered.ready, answered.games) == (True, reading.games)


def test_a_yes_answers_only_the_question_that_was_shown():
    [question] = read(with_edits(PLAIN, E2=9)).questions
    assert not read(with_edits(PLAIN, E2=9, E3=9), accepted=(question.key,)).ready


def test_accepting_answers_no_problem():
    assert not read(with_edits(PLAIN, C4="2O"), accept=True).ready


@pytest.mark.parametrize(
    ("rows", "expected"),
    [
        (side_by_side(PLAIN, [["Dealer"], ["Gran"]]), "Cell F2: “Gran” is not one of the players"),
        (with_edits(PLAIN, B2=1), "Cell B2: Hand 1: "),
        ([*with_edits(PLAIN, E2=9), ["Total", 380, 359, 395, 237]], "Cell A2: Nobody has 0 in hand 1"),
    ],
)
def test_what_changes_no_result_is_only_a_warning(rows, expected):
    [remark] = remarks_of(reading := read(rows))
    assert (remark.startswith(f"warning: {expected}"), reading.ready) == (True, True)


def test_numbers_of_another_kind_are_never_stored_unasked():
    assert not read("Name,Age,Height\nAl,40,71\nJo,9,52", memory=knowing("Al", "Jo")).ready


def test_a_cell_can_be_corrected():
    assert hands_of(only_game(read(with_edits(PLAIN, C4="?"), cells={"C4": "20"}))) == HANDS


def test_names_can_be_changed_and_columns_left_out():
    rows = side_by_side(PLAIN, [["Cups of tea"], *[[2]] * 13])
    game = only_game(read(rows, names={"sam": "Samantha", "cups of tea": ""}))
    assert (names_of(game), hands_of(game)) == (["Alex", "Samantha", "Zoë", "Lee, Jr."], HANDS)


def test_scores_that_could_be_running_totals_are_asked_about():
    text = "Alex,Sam\n-,10\n15,-\n-,22"
    assert remarks_of(read(text)) == ["question: Cell A4: Are these each hand’s points, or running totals?"]
    assert not read(text).ready
    assert hands_of(only_game(read(text, scores="running")))[2] == [0, 12]
    assert hands_of(only_game(read(text, scores="per-hand")))[2] == [0, 22]
    assert hands_of(only_game(read(text + "\n15,32")))[2] == [0, 22]


@pytest.mark.parametrize("mark", ["", "x"])
def test_empty_cells_for_going_out_are_asked_about(mark):
    rows = sheet_rows(hands=[[points or mark for points in hand] for hand in HANDS])
    [question] = remarks_of(read(rows))
    assert question.startswith("question: Cell E2: Nobody scores 0")
    assert hands_of(only_game(read(rows, blanks="out"))) == HANDS
    assert not read(rows, blanks="missing").readable


def test_a_date_that_could_be_either_way_round_is_asked_about():
    rows = [["Date", "03/04/2026"], *PLAIN]
    assert remarks_of(read(rows)) == ["question: Cell B1: Is “03/04/2026” in April or March?"]
    assert (read(rows).ready, read(rows).games[0].played_on) == (False, date(2026, 4, 3))
    assert only_game(read(rows, dates="day-first")).played_on == date(2026, 4, 3)
    assert only_game(read(rows, dates="month-first")).played_on == date(2026, 3, 4)


@pytest.mark.parametrize(
    "written",
    [
        *("2026-08-14", "2026/8/14", "14/08/2026", "8/14/26", "14.08.2026", "20260814", "2026年8月14日"),
        *("14 August 2026", "Friday, August 14th, 2026", "14-AUG-26", "14th of Aug. 2026", "14 août 2026"),
        *("2026-08-14T21:30:00Z", "8/14/2026 9:30 PM", "Date: 46248", "Played on 14 Aug 2026"),
    ],
)
def test_every_spelling_of_a_date_is_read(written):
    assert only_game(read([[written], *PLAIN])).played_on == date(2026, 8, 14)


def test_a_workbooks_date_cell_and_formulas_are_read():
    rows = [
        ["Played", datetime.fromisoformat("2026-04-03 21:30")],
        *with_edits(PLAIN, B2="=40+8"),
        ["Total", *["=SUM(B3:B15)"] * 4],
    ]
    game = only_game(read(as_xlsx({"Sheet1": rows})))
    assert (game.played_on, hands_of(game)) == (date(2026, 4, 3), HANDS)


def test_a_date_in_the_corner_counts_and_the_day_of_printing_does_not():
    game = only_game(read([["# Exported: 2027-01-01"], *sheet_rows(corner="14 Aug 2026")]))
    assert (game.played_on, game.title) == (date(2026, 8, 14), "")


def test_the_words_around_a_table_are_kept():
    rows = [
        ["Kings at the lake, 14 August 2026"],
        *side_by_side(PLAIN, [["Notes"], [""], ["Misdeal"]]),
        [],
        ["Rain all day"],
    ]
    game = only_game(read(rows))
    assert (game.title, game.note) == ("Kings at the lake", "Hand 2: Misdeal\nRain all day")


def test_rules_are_told_from_the_wilds_or_a_line_that_names_them():
    assert only_game(read(sheet_rows(WILDS[::-1], corner="Wild"))).sheet.rules == PRESETS["Countdown"]
    assert only_game(read([["Rules: Crazy Rummy"], *PLAIN])).sheet.rules == PRESETS["Crazy Rummy"]


def test_an_exported_game_needs_no_scores_and_no_rules_line():
    game = only_game(read("Game ID\nHand,Wild,Dealer,Al,Jo\n1,A,Jo,,\nTotal,,,0,0"))
    assert (game.sheet.rules.name, game.sheet.dealer(1).name, hands_of(game)) == ("Kings", "Jo", [])


def test_seven_hands_may_be_a_quick_game():
    assert "This ends after 7 hands." in remarks_of(read(PLAIN[:8]))[0]
    assert only_game(read(PLAIN[:8], rules=PRESETS["Quick"], memory=knowing(*NAMES))).sheet.finished
    assert remarks_of(read(PLAIN, rules=PRESETS["Quick"])) == [
        "problem: Cell A9: This is hand 8, but a game of Quick has 7."
    ]


def test_fourteen_hands_are_benny():
    reading = read(sheet_rows([*WILDS, "A"], [*HANDS, HANDS[0]], "Wild"))
    assert (reading.games[0].sheet.rules, len(reading.remarks)) == (PRESETS["Benny"], 1)


def test_an_unusual_order_of_wilds_is_a_house_rule():
    reading = read(sheet_rows(WILDS[1:], corner="Wild"))
    assert reading.games[0].sheet.rules.wilds == tuple(WILDS[1:])
    assert remarks_of(reading) == [
        "question: Cell A2: The wilds run from 2 to K, which was read as a house rule."
    ]


@pytest.mark.parametrize(
    "rows",
    ["0,10,\n20,0,\n0,5,7\n9,8,0\n,0,6\n,4,0", "0,10,\n20,10,\n20,15,27\n29,23,27\n,23,33\n,27,33"],
    ids=["per hand", "running"],
)
def test_joining_late_and_leaving_early_are_said(rows):
    reading = read(f"Alex,Sam,Jo\n{rows}")
    alex, _, jo = reading.games[0].sheet.seats
    assert (alex.last_hand, jo.first_hand, jo.starting_points) == (4, 3, None)
    assert reading.games[0].sheet.start(jo) == 20
    assert hands_of(reading.games[0])[2] == [0, 5, 7]
    assert remarks_of(reading) == [
        "question: Cell A6: Alex was read as leaving after hand 4, and so cannot win.",
        "question: Cell C2: Jo was read as joining at hand 3, on 20.",
    ]

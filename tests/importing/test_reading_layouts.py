"""The same game, kept in many ways. Each must read alike, and without a remark."""

import pytest

from .samples import (
    HANDS,
    NAMES,
    NUMBERS,
    RUNNING,
    SHEETS,
    TOTALS,
    WILDS,
    as_csv,
    as_xlsx,
    hands_of,
    knowing,
    names_of,
    only_game,
    read,
    remarks_of,
    sheet_rows,
    side_by_side,
    topics_of,
    transpose,
)

PLURALS = [
    "Aces",
    "Twos",
    "Threes",
    "4s",
    "5's",
    "Sixes",
    "7s",
    "8s",
    "9s",
    "10s",
    "Jacks",
    "Queens",
    "Kings",
]
PLAIN = sheet_rows()
WITH_TOTAL = [*PLAIN, ["Total", *TOTALS]]
OUTS = [NAMES[hand.index(0)] for hand in HANDS]
DEALERS = [NAMES[hand % 4] for hand in range(13)]


def with_zero(mark, hands=HANDS):
    return [
        [written if points else mark for written, points in zip(*pair, strict=True)]
        for pair in zip(hands, HANDS, strict=True)
    ]


def interleaved(first, second):
    return [cell for pair in zip(first, second, strict=True) for cell in pair]


def both_columns(header, order=(HANDS, RUNNING)):
    return [*header, *([n, *interleaved(a, b)] for n, a, b in zip(NUMBERS, *order, strict=True))]


def column(heading, values):
    return [[heading], *([value] for value in values)]


LAYOUTS = {
    "no labels": [NAMES, *HANDS],
    "no labels, with an unlabelled total": [NAMES, *HANDS, TOTALS],
    "no corner": sheet_rows(corner=""),
    "a corner in another language": sheet_rows(corner="Kolo"),
    "rounds": sheet_rows([f"Round {n}" for n in NUMBERS]),
    "ordinals": sheet_rows(["1st", "2nd", "3rd", *(f"{n}th" for n in NUMBERS[3:])], corner=""),
    "ranks": sheet_rows(WILDS, corner=""),
    "ranks under Hand": sheet_rows(WILDS),
    "plural wilds": sheet_rows(PLURALS, corner="Wild card"),
    "wilds in a phrase": sheet_rows([f"{wild} wild" for wild in PLURALS], corner=""),
    "number and wild in one cell": sheet_rows([f"Hand {n} ({w})" for n, w in enumerate(WILDS, start=1)]),
    "wilds as numbers": sheet_rows(corner="WILD"),
    "rows numbered from 0": side_by_side(column("", range(13)), PLAIN),
    "standings below": [NAMES, *HANDS, [], ["Standings"], *map(list, zip(NAMES, TOTALS, strict=True))],
    "names at the foot": [*PLAIN[1:], PLAIN[0]],
    "a line of dashes under the names": [NAMES, ["-"] * 4, *HANDS],
    "labels on the right": [row[1:] + row[:1] for row in WITH_TOTAL],
    "newest hand first": side_by_side(sheet_rows(NUMBERS[::-1], HANDS[::-1]), column("Wild", WILDS[::-1])),
    "dashes": sheet_rows(hands=with_zero("–")),
    "out": sheet_rows(hands=with_zero("OUT")),
    "starred scores": sheet_rows(hands=[[f"{hand[0]}*", *hand[1:]] for hand in HANDS]),
    "ticks": sheet_rows(hands=with_zero("✓")),
    "decimal points": sheet_rows(hands=[[f"{points}.0" for points in hand] for hand in HANDS]),
    "sums": sheet_rows(hands=[[f"{points - 5}+5" if points else 0 for points in hand] for hand in HANDS]),
    "running totals": sheet_rows(hands=RUNNING),
    "running totals with dashes": sheet_rows(hands=with_zero("-", RUNNING)),
    "running totals and a total": [*sheet_rows(hands=RUNNING), ["Total", *TOTALS]],
    "running totals, the last repeated": [NAMES, *RUNNING, TOTALS],
    "a running row under each hand": [
        PLAIN[0], *interleaved(PLAIN[1:], [["", *totals] for totals in RUNNING]),
    ],
    "score and total under each name": both_columns(
        [["", *interleaved(NAMES, [""] * 4)], ["Hand", *["Score", "Total"] * 4]]
    ),
    "total and score under each name": both_columns(
        [["", *interleaved(NAMES, [""] * 4)], ["Hand", *["Total", "Score"] * 4]], (RUNNING, HANDS)
    ),
    "a Total column after each name": both_columns([["Hand", *interleaved(NAMES, ["Total"] * 4)]]),
    "an unnamed column after each name": both_columns([["Hand", *interleaved(NAMES, [""] * 4)]]),
    "named score and total columns": both_columns(
        [["Hand", *interleaved([f"{n} score" for n in NAMES], [f"{n} total" for n in NAMES])]]
    ),
    "a running table beside the scores": side_by_side(PLAIN, [[""]], sheet_rows(hands=RUNNING)),
    "a sum across each row": side_by_side(PLAIN, column("Total", map(sum, HANDS))),
    "dealer, winner and unknown columns": side_by_side(
        column("Dealer", DEALERS), PLAIN, column("Went out", OUTS), column("Snacks", ["crisps"] * 13)
    ),
    "a column headed Out": side_by_side([NAMES, *HANDS], column("Out", OUTS)),
    "a total above the hands": [PLAIN[0], ["Total", *TOTALS], *PLAIN[1:]],
    "a subtotal": [*PLAIN[:8], ["Subtotal", *RUNNING[6]], *WITH_TOTAL[8:]],
    "a total in another language": [*PLAIN, ["Yhteensä", *TOTALS]],
    "places and averages": [*WITH_TOTAL, ["Place", 3, 2, 4, 1], ["Average", 29.2, 27.6, 30.4, 17.5]],
    "names again at the foot": [NAMES, *HANDS, NAMES],
    "units under the names": [PLAIN[0], ["", *["(pts)"] * 4], *PLAIN[1:]],
    "teams over the names": [["", "Upstairs", "", "Downstairs"], *PLAIN],
    "margins and an empty row": [[], *(["", "", *row] for row in [*PLAIN[:5], [], *PLAIN[5:]])],
    "a title and notes": [["Kings"], ["Kept by", "Gran"], [], *WITH_TOTAL, [], ["Lee won by 131"]],
}  # fmt: skip


@pytest.mark.parametrize("turn", [list, transpose], ids=["across", "down"])
@pytest.mark.parametrize("rows", LAYOUTS.values(), ids=LAYOUTS)
def test_every_layout_reads_alike(rows, turn):
    game = only_game(read(turn(rows)))
    assert (names_of(game), hands_of(game)) == (NAMES, HANDS)
    assert game.sheet.finished


@pytest.mark.parametrize("path", sorted(SHEETS.glob("*.csv")), ids=lambda path: path.name)
def test_each_sample_sheet_reads_alike(path):
    reading = read(path.read_bytes())
    [game] = reading.games
    assert (names_of(game), hands_of(game)) == (NAMES, HANDS)
    asked = {"wrong-total.csv": ["totals"], "excel-semicolons.csv": ["encoding"]}
    assert topics_of(reading) == asked.get(path.name, [])


def markdown(rows):
    lines = ["| " + " | ".join(map(str, row)) + " |" for row in rows]
    return "\n".join(["```", lines[0], "|---|:---:|---|---|---|", *lines[1:], "```"]).encode()


FILES = {
    "tabs": as_csv(WITH_TOTAL, delimiter="\t"),
    "semicolons and decimal commas": as_csv(
        sheet_rows(hands=[[f"{points},00" for points in hand] for hand in HANDS]), delimiter=";"
    ),
    "every cell quoted": as_csv(WITH_TOTAL, quoting=1),
    "a separator line": b"sep=;\r\n" + as_csv(WITH_TOTAL, delimiter=";"),
    "old Mac line ends": as_csv(WITH_TOTAL, lineterminator="\r"),
    "a stray quotation mark": b'"Kings night\n' + as_csv(WITH_TOTAL),
    "a million empty rows": as_csv(WITH_TOTAL) + b",,\r\n" * 1_000_000,
    "markdown": markdown(WITH_TOTAL),
    "a workbook": as_xlsx({"Sheet1": WITH_TOTAL}),
    **{
        encoding: as_csv(WITH_TOTAL, encoding, delimiter="\t")
        for encoding in ("utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")
    },
}


@pytest.mark.parametrize("data", FILES.values(), ids=FILES)
def test_every_kind_of_file_reads_alike(data):
    game = only_game(read(data))
    assert (names_of(game), hands_of(game)) == (NAMES, HANDS)


@pytest.mark.parametrize(
    ("encoding", "names"),
    [
        ("windows-1252", ["Zoë", "André"]),
        ("mac-roman", ["Zoë", "André"]),
        ("windows-1250", ["Łukasz", "Michał"]),
        ("windows-1251", ["Саша", "Оля"]),
        ("cp932", ["さくら", "太郎"]),
    ],
)
def test_an_older_alphabet_is_asked_about(encoding, names):
    data = as_csv([names, [0, 5], [7, 0]], encoding)
    first = read(data).remarks[0]
    assert (read(data).ready, first.topic, first.answers[encoding]) == (False, "encoding", names[0])
    assert names_of(only_game(read(data, encoding=encoding))) == names


def test_a_name_on_the_roster_proves_its_spelling():
    assert names_of(only_game(read(as_csv(PLAIN, "cp1252"), memory=knowing("Zoë")))) == NAMES


def test_bytes_that_are_no_western_text_ask_for_the_alphabet():
    [problem] = read(as_csv([["Ťupa", "Jo"], [0, 5], [7, 0]], "windows-1250")).remarks
    assert (problem.severity.name, problem.topic) == ("PROBLEM", "encoding")


def test_the_alphabet_can_be_chosen():
    data = as_csv([["Νίκος", "Ελένη"], [0, 5], [7, 0]], "windows-1253")
    assert names_of(only_game(read(data, encoding="windows-1253"))) == ["Νίκος", "Ελένη"]


def test_a_sheet_typed_with_spaces_is_read():
    game = only_game(read("   Alex  Sam\n1  0     37\n2  12    -\n3  5     0\nTotal 17 37"))
    assert (names_of(game), hands_of(game)) == (["Alex", "Sam"], [[0, 37], [12, 0], [5, 0]])


def test_a_list_of_one_score_to_a_row_is_read():
    rows = [
        [game, n, name, points]
        for game in (1, 2)
        for n, hand in enumerate(HANDS[game:], 1)
        for name, points in zip(NAMES, hand, strict=True)
    ]
    reading = read([["Game", "Round", "Player", "Points"], *rows])
    assert remarks_of(reading) == [
        "question: Cell B46: This ends after 12 hands. It was read as an unfinished game of Kings.",
        "question: Cell B90: This ends after 11 hands. It was read as an unfinished game of Kings.",
    ]
    assert [hands_of(game) for game in reading.games] == [HANDS[1:], HANDS[2:]]


@pytest.mark.parametrize("turn", [list, transpose], ids=["across", "down"])
@pytest.mark.parametrize(
    "names",
    [
        ["007", "42", "Sam", "1999"],
        ["A", "J", "K", "S"],
        ["Jack", "King", "Max", "Ace"],
        ["Player 1", "Player 2", "Player 3", "Player 4"],
        ["=Max", "@Sam", "-Jo", "<b>Lee</b>"],
        ["Day", "Sam", "Joker", "Jo"],
        ["May", "June", "April", "August"],
    ],
    ids=" ".join,
)
def test_names_that_look_like_something_else_stay_names(names, turn):
    game = only_game(read(turn(sheet_rows(names=names))))
    assert (names_of(game), hands_of(game)) == (names, HANDS)


def test_players_called_1_2_and_3_need_the_way_they_run():
    rows = sheet_rows(names=[1, 2, 3, 4])
    assert not read(rows).readable
    assert hands_of(only_game(read(rows, players="across"))) == HANDS


@pytest.mark.parametrize("turn", [list, transpose], ids=["across", "down"])
@pytest.mark.parametrize("played", [1, 2, 3, 4, 5, 12])
@pytest.mark.parametrize("to_come", ["", 0], ids=["empty", "zeros"])
def test_an_unfinished_game_arrives_stopped(played, to_come, turn):
    rows = [
        *sheet_rows(WILDS, [*HANDS[:played], *[[to_come] * 4] * 13], "Wild"),
        ["Total", *RUNNING[played - 1]],
    ]
    game = only_game(read(turn(rows)))
    assert (hands_of(game), game.sheet.finished, game.stopped) == (HANDS[:played], False, True)


def test_running_totals_carried_past_the_last_hand_add_no_hands():
    game = only_game(read(sheet_rows(hands=[*RUNNING[:6], *[RUNNING[5]] * 7]), memory=knowing(*NAMES)))
    assert hands_of(game) == HANDS[:6]


def test_cards_in_a_cell_are_counted():
    sheet = only_game(read("Hand,Alex,Sam\n1,0,5\n2,Q 2 joker,0\n3,0,9")).sheet
    assert (sheet.scores[2, 1].points, sheet.scores[2, 1].cards) == (50, "Q 2 joker")


def test_dealers_are_read_by_name_or_initial_and_the_rest_take_turns():
    sheet = only_game(read(side_by_side(PLAIN, column("Dealer", ["", "zoë", "", "S"])))).sheet
    assert [sheet.dealer(hand).name for hand in range(1, 6)] == ["Sam", "Zoë", "Lee, Jr.", "Sam", "Zoë"]


def test_a_slip_in_a_list_is_named_and_does_not_turn_the_list_on_its_side():
    rows = (SHEETS / "misread" / "long-headings.csv").read_text("utf-8").splitlines()
    rows[10] = "1,10,Nora,oops"
    reading = read("\n".join(rows[:40]))
    assert remarks_of(reading)[0].startswith("problem: Cell D11: Nora has “oops” in hand 10.")

"""Every cell gets one role, and nothing is passed over without a remark."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from scorekeeper.importing.words import Role

from .samples import (
    HANDS,
    NAMES,
    RUNNING,
    WILDS,
    hands_of,
    names_of,
    only_game,
    read,
    remarks_of,
    sheet_rows,
    side_by_side,
    transpose,
    with_edits,
)


@pytest.mark.parametrize("order", [(HANDS, RUNNING), (RUNNING, HANDS)])
def test_a_score_is_read_beside_its_running_total_in_brackets(order):
    cells = [[f"{a} ({b})" for a, b in zip(*pair, strict=True)] for pair in zip(*order, strict=True)]
    assert hands_of(only_game(read(sheet_rows(hands=cells)))) == HANDS
    assert hands_of(only_game(read("\n".join(["Al Bo Cy Di", *map(" ".join, cells)])))) == HANDS


def test_a_wrong_running_total_in_brackets_is_pointed_out():
    assert (
        "Cell B3: Alex’s total is written as 98"
        in remarks_of(read(with_edits(sheet_rows(), B3="51 (98)")))[0]
    )


@pytest.mark.parametrize("hands", [HANDS, RUNNING])
@pytest.mark.parametrize("at", [0, 5])
def test_an_unknown_wild_label_drops_no_hand(hands, at):
    assert (
        hands_of(only_game(read(sheet_rows([*WILDS[:at], "Bullets", *WILDS[at + 1 :]], hands, "Wild"))))
        == HANDS
    )


@pytest.mark.parametrize("mark", ["-", 0, "x", "n/a"])
@pytest.mark.parametrize("hands", [HANDS, RUNNING])
def test_a_player_who_sat_the_game_out_is_asked_about(mark, hands):
    reading = read(side_by_side(sheet_rows(hands=hands), [["Gran"], *[[mark]] * 13]))
    assert (names_of(reading.games[0]), hands_of(reading.games[0])) == (NAMES, HANDS)
    assert "“Gran” has no points" in remarks_of(reading)[0]


@pytest.mark.parametrize(
    ("rows", "roles"),
    [
        (side_by_side(sheet_rows(), [["Pot"], *[[5]] * 13]), {"F": "passed"}),
        (transpose(side_by_side(sheet_rows(), [["Pot"], *[[5]] * 13])), {"6": "passed"}),
        ([*sheet_rows(), ["", 4, 4, 9, 1]], {"15": "passed"}),
        (sheet_rows(names=[1, 2, 3, 4]), {"1": "name"}),
        (transpose(sheet_rows(names=[1, 2, 3, 4])), {"A": "name"}),
        (with_edits(sheet_rows(), C1=""), {"C": "score"}),
        (HANDS, dict.fromkeys("ABCD", "score")),
        (
            [
                [n, name, points, 77]
                for n, hand in enumerate(HANDS, 1)
                for name, points in zip(NAMES, hand, strict=True)
            ],
            {"A": "hand", "B": "name", "C": "score", "D": "passed"},
        ),
    ],
)
def test_a_row_or_column_can_be_given_its_role(rows, roles):
    assert remarks_of(read(rows))
    assert hands_of(only_game(read(rows, roles=roles))) == HANDS


REMARKS = ["ouch", "such a close game", "a", "K", "2 jokers", "won", "Gran", "tea break", "7"]
STRAYS = [
    ["Pot", 5],
    ["", 3],
    ["Snacks", "crisps"],
    ["Winner", "Al"],
    ["Place", 2],
    ["", ""],
    ["Notes", "hm"],
]


@st.composite
def untidy_sheets(draw):
    count, played = draw(st.integers(2, 4)), draw(st.integers(3, 13))
    names, rng = ["Al", "Bo", "Cy", "Di"][:count], draw(st.randoms(use_true_random=True))
    hands = [[0 if at == n % count else rng.randint(4, 60) for at in range(count)] for n in range(played)]
    suffix = draw(st.sampled_from(["", "", "p", " pts", "*", "q", " ouch"]))
    written = [[f"{hand[0]}{suffix if hand[0] else ''}", *hand[1:]] for hand in hands]
    rows = sheet_rows(hands=written, names=names) if draw(st.booleans()) else [list(names), *written]
    if is_typed := draw(st.booleans()):
        rows[0] = rows[0][-count:] if draw(st.booleans()) else rows[0]
    for heading, value in (
        [] if is_typed else draw(st.lists(st.sampled_from(STRAYS), max_size=2, unique_by=str))
    ):
        rows = side_by_side(rows, [[heading], *[[value]] * played])
    for at in draw(st.sets(st.integers(1, played), max_size=2)):
        rows[at] = [*rows[at], draw(st.sampled_from(REMARKS))]
    if draw(st.booleans()):
        rows.insert(draw(st.integers(2, played)), ["what a game"])
    return "\n".join(" ".join(map(str, row)) for row in rows) if is_typed else rows, names, hands


@pytest.mark.slow
@settings(max_examples=400)
@given(untidy_sheets())
def test_no_number_or_name_goes_missing_without_a_remark(sheet):
    content, names, hands = sheet
    reading = read(content, scores="per-hand")
    if reading.ready:
        [game] = reading.games
        assert (names_of(game)[: len(names)], [hand[: len(names)] for hand in hands_of(game)]) == (
            names,
            hands,
        )
    else:
        assert reading.remarks[0].cell, remarks_of(reading)
    [grid], cells = reading.grids, [remark.cell for remark in reading.remarks if remark.cell]
    for row, texts in enumerate(grid.written):
        for column, text in enumerate(texts):
            if text and grid.role_at(row, column) in (Role.PASSED, None):
                assert any(cell.row == row or cell.column == column for cell in cells), text

"""Any bytes give games that can be stored, or a message. Nothing else may come out."""

import json
from copy import deepcopy

import pytest
from django.db import transaction
from hypothesis import given, settings
from hypothesis import strategies as st

from scorekeeper.exporting.csv_file import write_csv
from scorekeeper.importing.choices import MENUS
from scorekeeper.importing.plan import plan_import
from scorekeeper.rules.house_rules import PRESETS
from scorekeeper.rules.refusals import Refused
from scorekeeper.views.importing.preview import preview_context

from .samples import as_csv, as_xlsx, hands_of, names_of, read, remarks_of, sheet_rows, transpose
from .test_reading_json import FORMAT_1
from .test_reading_layouts import LAYOUTS
from .test_reading_several_games import SEVERAL

WORDS = [
    *("", "", "", "0", "1", "2", "3", "13", "37", "130", "999999", "-", "out", "x", "away", "-5", "3.5", "²"),
    *("Alex", "Sam", "sam", "Sam total", "A", "K", "Jacks", "Round 2", "Q 7 joker", "=SUM(A1)"),
    *("\u200b", "\0", "Game ID"),
    *("Hand", "Wild", "Dealer", "Total", "Player", "Score", "Game", "Date", "Notes", "Rules", "Quick"),
    *("Starting points", "Joined at hand", "Left after hand", "03/04/2026", "0000-01-01", '"', "é" * 70),
]  # fmt: skip
OWN = b"".join(write_csv(read(FORMAT_1.read_bytes()).games[1:7:2])).decode("utf-8-sig")
LIST = [["Hand", "Player", "Score"], [1, "Al", 0], [1, "Jo", 5], [2, "Al", 8], [2, "Jo", 0]]
SHEETS = [*LAYOUTS.values(), *SEVERAL.values(), LIST, *[[line.split(",") for line in OWN.splitlines()]] * 9]
WORKBOOK = as_xlsx({"One": sheet_rows()})

cells = st.sampled_from(WORDS)
places = st.integers(0, 999)
choices = st.fixed_dictionaries(
    {},
    optional={name: st.sampled_from(list(MENUS[name].options)) for name in ("shape", "players", "scores")}
    | {"rules": st.sampled_from(list(PRESETS.values())), "names": st.just({"sam": ""})},
)


def assert_stored_or_explained(group, content, **chosen):
    try:
        reading = read(content, skip_faulty=True, **chosen)
    except Refused:
        return
    assert reading.games or reading.remarks
    "".join(remarks_of(reading)).encode()
    with transaction.atomic():
        plan = plan_import(group, reading)
        preview_context(plan)
        assert max(plan.carry_out(), default=0) == len(reading.games)
        transaction.set_rollback(True)


@st.composite
def damaged_sheets(draw):
    rows = [list(row) or [""] for row in draw(st.sampled_from(SHEETS))]
    for row, column, text in draw(st.lists(st.tuples(places, places, cells), max_size=5)):
        rows[row % len(rows)][column % len(rows[row % len(rows)])] = text
    start = draw(places) % len(rows)
    rows[start : start + draw(st.sampled_from([0, 0, 1, 99]))] = []
    return transpose(rows) if rows and draw(st.booleans()) else rows


@given(st.binary(max_size=200), st.sampled_from([b"", b"PK\3\4", b"\xff\xfe", b'{"', b"Al,Jo\n0,5\n"]))
def test_any_bytes_give_games_or_a_message(group, data, opening):
    assert_stored_or_explained(group, opening + data)


@pytest.mark.slow
@settings(max_examples=200)
@given(st.lists(st.lists(cells, max_size=5), max_size=7), choices)
def test_any_cells_give_games_or_a_message(group, rows, chosen):
    assert_stored_or_explained(group, rows, **chosen)


@pytest.mark.slow
@settings(max_examples=250)
@given(damaged_sheets(), choices)
def test_a_damaged_sheet_gives_games_or_a_message(group, rows, chosen):
    assert_stored_or_explained(group, rows, **chosen)


@settings(max_examples=40)
@given(st.integers(4, len(WORKBOOK) - 1), st.binary(max_size=3))
def test_a_damaged_workbook_gives_games_or_a_message(group, at, data):
    assert_stored_or_explained(group, WORKBOOK[:at] + data + WORKBOOK[at + 1 :])


@pytest.mark.slow
@settings(max_examples=150)
@given(
    st.data(), st.sampled_from([None, True, -1, 0, 2, 14, 10**20, 1e999, "", "Sam", "\ud800", [], [0], {}])
)
def test_a_damaged_export_gives_games_or_a_message(group, data, value):
    export = json.loads(FORMAT_1.read_bytes())
    export["games"] = [data.draw(st.sampled_from(export["games"]))]
    parent = export if data.draw(places) % 10 == 9 else export["games"][0]
    while True:
        key = data.draw(st.sampled_from(list(parent) if isinstance(parent, dict) else range(len(parent))))
        if not (parent[key] and isinstance(parent[key], dict | list)) or data.draw(places) % 4 == 3:
            break
        parent = parent[key]
    parent[key] = deepcopy(value)
    assert_stored_or_explained(group, json.dumps(export))


@st.composite
def real_games(draw):
    players = draw(st.integers(2, 6))
    points = st.lists(st.integers(2, 90), min_size=players, max_size=players)
    hands = draw(st.lists(st.tuples(points, st.integers(0, players - 1)), min_size=1, max_size=13))
    return [[*scores[:out], 0, *scores[out + 1 :]] for scores, out in hands]


@settings(max_examples=300)
@given(real_games(), st.booleans(), st.booleans(), st.booleans(), st.sampled_from([0, "-"]))
def test_a_real_game_is_read_rightly_or_asked_about(hands, is_running, is_labelled, is_turned, zero):
    names = ["Al", "Bo", "Cy", "Di", "Ed", "Flo"][: len(hands[0])]
    totals = [
        [sum(hand[at] for hand in hands[: n + 1]) for at in range(len(names))] for n in range(len(hands))
    ]
    written = [
        [
            total if is_running and (points or zero == 0) else points or zero
            for points, total in zip(*pair, strict=True)
        ]
        for pair in zip(hands, totals, strict=True)
    ]
    rows = sheet_rows(hands=written, names=names) if is_labelled else [names, *written]
    data = as_csv(transpose(rows) if is_turned else rows)
    reading = read(data)
    if not reading.ready:
        assert reading.questions, remarks_of(reading)
        confirmed = {name.lower(): name for name in names}
        reading = read(data, scores="running" if is_running else "per-hand", names=confirmed)
    assert [(names_of(game), hands_of(game)) for game in reading.games] == [(names, hands)]

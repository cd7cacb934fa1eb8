import gzip
from dataclasses import replace
from itertools import pairwise

from django.template import Context, Template
from hypothesis import given
from hypothesis import strategies as st

from scorekeeper.charts.layout import scale_for, spread
from scorekeeper.charts.race import race
from scorekeeper.rules import STANDARD
from scorekeeper.rules.sheet import Seat
from tests.table import SIX_LONG

from .games import sheet_with

COMINGS_AND_GOINGS = sheet_with(
    {"Alex": [20, 0, 10, 5], "Sam": [30, 20, 0, 50], "Lee": [0, 10, None, None], "Max": [None, None, 20, 0]},
    Max=50,
)


def full_table(names=SIX_LONG, rules=STANDARD):
    hands = range(rules.hands)
    points = [[0 if hand % 6 == at else 3 + (hand * 17 + at * 29) % 47 for hand in hands] for at in range(6)]
    return sheet_with(dict(zip(names, points, strict=True)), rules)


def drawn(sheet):
    return Template("{% load stats %}{% race_chart sheet %}").render(Context({"sheet": sheet}))


def lines(sheet):
    return {line.seat.name: line for line in race(sheet).lines}


def test_nothing_is_drawn_until_a_hand_is_complete():
    sheet = sheet_with({"Alex": [0], "Sam": [9]})
    assert "<svg" in drawn(sheet)
    assert drawn(replace(sheet, scores={(1, 1): sheet.scores[1, 1]})).strip() == ""


def test_lines_show_points_behind_whoever_led_after_each_hand():
    sheet = sheet_with({"Alex": [0, 60], "Sam": [50, 0]})
    assert lines(sheet)["Alex"].points == [(0, 0), (50, 0), (100, 20)]
    assert lines(sheet)["Sam"].points == [(0, 0), (50, 100), (100, 0)]
    assert [tick.text for tick in race(sheet).levels] == ["0", "10", "20", "30", "40", "50"]
    assert [tick.text for tick in race(sheet).hands] == ["A", "2"]


def test_a_joiners_line_starts_where_they_sat_down_and_a_leavers_ends_where_they_left():
    found = lines(COMINGS_AND_GOINGS)
    assert found["Max"].points == [(50, 37.5), (75, 50), (100, 43.8)]
    assert found["Lee"].points == [(0, 0), (25, 0), (50, 0)]
    assert found["Alex"].points[-1] == (100, 0)
    assert "Max joined at hand 3" in drawn(COMINGS_AND_GOINGS)
    assert "Lee left after hand 2" in drawn(COMINGS_AND_GOINGS)


def test_someone_who_has_just_left_is_not_said_to_lead():
    sheet = sheet_with({"Alex": [20], "Sam": [30], "Lee": [0, None]})
    assert race(sheet).description.startswith("After hand 1, Alex leads, Sam is 10 behind.")
    assert "Lee left after hand 1" in drawn(sheet)


def test_a_table_whose_first_players_have_all_been_replaced_still_draws():
    sheet = sheet_with({"Alex": [0, None], "Sam": [9, None]})
    newcomers = (Seat(8, "Kim", 8, 2, None, 9), Seat(9, "Max", 9, 2, None, 9))
    assert "Sam left after hand 1" in drawn(replace(sheet, seats=(*sheet.seats, *newcomers)))


def test_a_joiner_has_no_line_before_playing_a_hand():
    sheet = sheet_with({"Alex": [0], "Sam": [9]})
    assert set(lines(replace(sheet, seats=(*sheet.seats, Seat(9, "Max", 9, 2, None, 9))))) == {"Alex", "Sam"}


def test_the_text_alternative_tells_the_same_story():
    sheet = sheet_with({"Alex": [0, 40, 40], "Sam": [40, 0, 40], "Jo": [60, 60, 0]})
    story = "After hand 3, Alex and Sam share the lead, Jo is 40 behind. Hands in the lead: Alex 3, Sam 2."
    assert f'role="img" aria-label="{story}"' in drawn(sheet)


def test_names_stay_text():
    assert "<i>" not in drawn(sheet_with({"<i>": [0, 9], '"><i>': [9, 0], "<i>2": [9, None]}))


def test_a_full_chart_adds_little_to_the_scoreboard():
    assert len(gzip.compress(drawn(full_table()).encode())) < 1500


@given(st.lists(st.floats(0, 100), min_size=1, max_size=6))
def test_labels_keep_their_order_and_distance_inside_the_plot(wanted):
    placed = spread(sorted(wanted), 12)
    assert len(placed) == len(wanted)
    assert all(0 <= place <= 100 for place in placed)
    assert all(below - above > 11.8 for above, below in pairwise(placed))


def test_labels_with_room_stay_beside_their_lines():
    assert spread([0, 50, 50, 100], 12) == [0, 44, 56, 100]


@given(st.integers(0, 200_000), st.integers(0, 200_000))
def test_an_axis_covers_its_values_with_a_few_different_ticks(low, extra):
    scale = scale_for(low, low + extra)
    assert 0 <= scale.y(low + extra) <= scale.y(low) <= 100
    assert 2 <= len({tick.text for tick in scale.ticks}) == len(scale.ticks) <= 6

"""The race chart, the line that tells a game's story, and what is needed in the last hand."""

from dataclasses import replace
from itertools import combinations, pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st
from playwright.sync_api import expect

from scorekeeper.rules import STANDARD
from scorekeeper.rules.cards import RANKS
from scorekeeper.rules.rule_changes import with_hands
from scorekeeper.rules.sheet import SheetSeat
from tests.browser.fixtures import DESKTOP, SMALL_PHONE
from tests.offline.random_games import game_state, random_game
from tests.posting import game_data
from tests.stats.games import sheet_with
from tests.table import SIX_LONG, url

EIGHT_LONG = [*SIX_LONG, "Great Aunt Wilhelmina", "Bo"]
COMINGS_AND_GOINGS = sheet_with(
    {"Alex": [20, 0, 10, 5], "Sam": [30, 20, 0, 50], "Lee": [0, 10, None, None], "Max": [None, None, 20, 0]},
    Max=50,
)


def full_table(names=EIGHT_LONG, rules=STANDARD):
    """Return a finished sheet on which the players take turns to go out."""

    def column(at):
        return [
            0 if hand % len(names) == at else 3 + (hand * 17 + at * 29) % 47 for hand in range(rules.hands)
        ]

    return sheet_with({name: column(at) for at, name in enumerate(names)}, rules)


@pytest.fixture
def paths(core):
    """A function that returns the points of each player's line, by name."""
    return lambda sheet: {
        line["seat"]["name"]: line["path"] for line in core.raceOf(game_state(sheet))["lines"]
    }


def test_nothing_is_drawn_until_a_hand_is_complete(core):
    sheet = sheet_with({"Alex": [0], "Sam": [9]})
    assert core.raceOf(game_state(sheet))
    assert not core.raceOf(game_state(replace(sheet, scores={(1, 1): sheet.scores[1, 1]})))


def test_lines_show_points_behind_whoever_led_after_each_hand(core, paths):
    sheet = sheet_with({"Alex": [0, 75], "Sam": [60, 0]})
    assert paths(sheet) == {"Alex": "0,0 50,0 100,25", "Sam": "0,0 50,100 100,0"}
    assert [level["text"] for level in core.raceOf(game_state(sheet))["levels"]] == [0, 20, 40, 60]


def test_a_joiners_line_starts_where_they_sat_down_and_a_leavers_ends_where_they_left(show, paths):
    found = paths(COMINGS_AND_GOINGS)
    assert (found["Max"], found["Lee"]) == ("50,33.3 75,44.4 100,38.9", "0,0 25,0 50,0")
    notes = show(COMINGS_AND_GOINGS).locator("figure p").all_inner_texts()
    assert sorted(notes) == ["Lee left after hand 2", "Max joined at hand 3"]


def test_someone_who_has_just_left_is_not_said_to_lead(show):
    page = show(sheet_with({"Alex": [20], "Sam": [30], "Lee": [0, None]}))
    expect(page.get_by_role("img", name="After hand 1, Alex leads, Sam is 10 behind.")).to_be_visible()
    expect(page.locator("figure")).to_contain_text("Lee left after hand 1")


def test_a_table_whose_first_players_have_all_been_replaced_still_draws(show, paths):
    sheet = sheet_with({"Alex": [0, None], "Sam": [9, None]})
    sheet = replace(
        sheet, seats=(*sheet.seats, SheetSeat(8, "Kim", 8, 2, None, 9), SheetSeat(9, "Max", 9, 2, None, 9))
    )
    expect(show(sheet).locator("figure")).to_contain_text("Sam left after hand 1")
    assert set(paths(sheet)) == {"Alex", "Sam"}


def test_every_line_of_any_game_stays_in_the_plot_and_reaches_its_name(core):
    for seed in range(300):
        for line in (core.raceOf(game_state(random_game(seed)[-1])) or {"lines": []})["lines"]:
            assert all(0 <= float(place) <= 100 for place in line["path"].replace(",", " ").split()), seed
            assert line["ended"] or line["end"][0] == 100, seed


def test_the_text_alternative_tells_the_same_story(show):
    sheet = sheet_with({"Alex": [0, 40, 40], "Sam": [40, 0, 40], "Jo": [60, 60, 0]})
    story = "After hand 3, Alex and Sam share the lead, Jo is 40 behind. Hands in the lead: Alex 3, Sam 2."
    expect(show(sheet).get_by_role("img", name=story, exact=True)).to_be_visible()


def test_names_stay_text(show):
    chart = show(sheet_with({"<i>": [0, 9], '"><i>': [9, 0], "<i>2": [9, None]})).locator("figure")
    expect(chart).to_contain_text("<i>2 left")
    expect(chart.locator("i")).to_have_count(0)


@given(st.lists(st.floats(0, 100), min_size=1, max_size=8))
def test_labels_keep_their_order_and_distance_inside_the_plot(core, wanted):
    placed = core.spread(sorted(wanted), 12)
    assert len(placed) == len(wanted)
    assert all(0 <= place <= 100 for place in placed)
    assert all(below - above > 11.8 for above, below in pairwise(placed))


def test_labels_with_room_stay_beside_their_lines(core):
    assert core.spread([0, 50, 50, 100], 12) == [0, 44, 56, 100]


@pytest.mark.parametrize(
    ("alex", "sam", "line"),
    [
        ([0, 20, 9], [20, 0, 9], "Dead level on 29 after the last hand"),
        ([85, 0, 0], [0, 40, 47], "Alex came from 85 behind to win by 2"),
        ([10, 0, 9], [0, 22, 0], "A close one: Alex beat Sam by just 3"),
        ([0, 9, 0], [20, 0, 20], "Alex was never behind, and won by 31"),
        ([9, 9, 0], [0, 0, 40], "Alex took the lead on the last hand, to win by 22"),
        ([9, 0, 0], [0, 20, 20], "Alex led from hand 2 on, and won by 31"),
    ],
)
def test_the_story_is_true(core, alex, sam, line):
    game = game_state(sheet_with({"Alex": alex, "Sam": sam}, with_hands(STANDARD, 3)))
    assert core.storyOf(game) == line


def test_overtaking_someone_who_went_home_is_no_comeback(core):
    sheet = sheet_with(
        {"Alex": [50, 0, 0], "Sam": [55, 9, 9], "Lee": [0, None, None]}, with_hands(STANDARD, 3)
    )
    assert "came from" not in core.storyOf(game_state(sheet))


@pytest.mark.parametrize(
    ("first_hand", "needs"),
    [
        (
            [10, 0, 40],
            [
                "Go out and catch Dad with 11 or more",
                "Go out, or be left with 9 or less, to be sure of the win",
                "Go out and catch Dad with 41 or more and Alex with 31 or more",
            ],
        ),
        ([0, 900, 900], ["Too far ahead to be caught", *["Alex is too far ahead to catch"] * 2]),
        ([9, 9, 9], ["Go out to win"] * 3),
    ],
)
def test_the_last_hand_says_what_each_player_needs(core, first_hand, needs):
    columns = {name: [points] for name, points in zip(("Alex", "Dad", "Jo"), first_hand, strict=True)}
    assert core.needs(game_state(sheet_with(columns, with_hands(STANDARD, 2)))) == needs
    assert core.needs(game_state(sheet_with(columns, with_hands(STANDARD, 3)))) == [""] * 3


CROWDED = {
    "eight long names": full_table(),
    "eight tied": sheet_with({name: [9, 9] for name in EIGHT_LONG}),
    "seven tied last": sheet_with({name: [50 if at else 0] for at, name in enumerate(EIGHT_LONG)}),
    "wide letters": full_table(["WWWWWWW", "山田太郎さんです", "Mmmmmmm", "👵👵👵👵👵👵", "محمد", "ШЩЖЮШЩЖ"]),
    "52 hands": full_table(rules=replace(STANDARD, wilds=RANKS * 4)),
    "a joiner and a leaver": COMINGS_AND_GOINGS,
    "a joiner far behind": sheet_with({"Alex": [0, 9], "Sam": [9, 0], "Max": [None, 9]}, Max=99_999),
}
BOXES = "texts => texts.map((text) => [text.textContent, text.getBoundingClientRect().toJSON()])"


@pytest.fixture
def show(phone, client, game):
    """A function that shows a sheet in the app, as a game that only the phone has, and returns the page."""
    page, saved = phone("/"), game_data(client, game)

    def show_chart(sheet, viewport=SMALL_PHONE):
        copy = saved | game_state(sheet) | {"id": None}
        store = "(game) => localStorage.setItem(`kings.game.${game.key}.${game.uid}`, JSON.stringify(game))"
        page.evaluate(store, copy)
        page.set_viewport_size(viewport)
        page.goto(f"{url('group', game.group)}games/{copy['uid']}/sheet/")
        expect(page.locator("figure")).to_be_visible()
        return page

    return show_chart


def overlap(one, other):
    """Return whether two bounding boxes overlap."""
    across = one["left"] < other["right"] and other["left"] < one["right"]
    return across and one["top"] < other["bottom"] and other["top"] < one["bottom"]


@pytest.mark.parametrize("viewport", [SMALL_PHONE, DESKTOP])
def test_no_label_is_tiny_cut_off_or_on_top_of_another(show, viewport):
    for case, sheet in CROWDED.items():
        page = show(sheet, viewport)
        # Measured at one moment, since a notice above may move the whole chart.
        (_, frame), *boxes = page.locator("figure, figure text").evaluate_all(BOXES)
        assert [(a, b) for (a, one), (b, other) in combinations(boxes, 2) if overlap(one, other)] == [], case
        for text, box in boxes:
            assert frame["x"] <= box["left"] <= box["right"] <= frame["x"] + frame["width"], (case, text)
            assert frame["y"] <= box["top"] <= box["bottom"] <= frame["y"] + frame["height"], (case, text)
            assert 11 <= box["height"] <= 22, (case, text)


def test_eight_lines_differ_without_their_colours(show):
    dashes = "lines => lines.map((line) => getComputedStyle(line).strokeDasharray)"
    assert len(set(show(full_table()).locator("polyline").evaluate_all(dashes))) == 8

"""Seasons, and the mark that leaves a game out of the statistics, in and out of files."""

import json

import pytest

from scorekeeper.exporting.stored import seasons_of
from scorekeeper.importing.wording import outcome
from tests.exporting.test_round_trip import ROUTES, download
from tests.stats.games import add_season, leave_out, play_win

from .samples import read, remarks_of, store

SUMMER = {"name": "Summer", "first_day": "2024-06-01", "last_day": "2024-08-31"}


def export_with(*seasons):
    return json.dumps({"format": 1, "games": [], "seasons": seasons})


@pytest.mark.parametrize("route", ROUTES)
def test_a_game_stays_left_out_of_the_statistics_in_every_kind_of_file(client, group, empty_group, route):
    games = [
        play_win(group, "Alex", "Sam"),
        leave_out(play_win(group, "Jo", "Sam")),
        play_win(group, "Jo", "Al"),
    ]
    data = download(client, route, group)
    assert remarks_of(read(data)) == []
    store(empty_group, data)
    assert dict(empty_group.games.values_list("uid", "left_out")) == {g.uid: g.left_out for g in games}


def test_seasons_travel_in_json_once(client, group, empty_group):
    play_win(group, "Alex", "Sam")
    add_season(group, "Summer ☀️", "2024-06-01", "2024-08-31")
    add_season(group)
    data = download(client, "group_export", group)
    assert outcome(store(empty_group, data)) == "Imported 1 game, 1 rule set and 2 seasons."
    assert outcome(store(empty_group, data)) == "There was nothing new to import."
    assert seasons_of(empty_group) == seasons_of(group)
    assert download(client, "group_export", empty_group) == data


def test_an_export_without_either_has_no_new_key(client, group):
    play_win(group, "Alex", "Sam")
    export = json.loads(download(client, "group_export", group))
    assert "seasons" not in export
    assert "left_out" not in export["games"][0]


def test_the_group_s_own_season_is_never_overwritten(group):
    own = add_season(group, "summer")
    store(group, export_with(SUMMER, SUMMER | {"name": "Lake"}, SUMMER | {"name": "Lake"}))
    assert [span.name for span in seasons_of(group)] == ["summer", "Lake"]
    assert own.span in seasons_of(group)


@pytest.mark.parametrize(
    ("fault", "message"),
    [
        ({"name": " "}, "Give the season a name"),
        ({"name": 7}, "must be text"),
        ({"first_day": "June"}, "is not a date"),
        ({"last_day": None}, "is missing"),
        ({"last_day": "2024-05-31"}, "ends before it begins"),
    ],
)
def test_a_bad_season_is_named(fault, message):
    reading = read(export_with(SUMMER | fault))
    [problem] = remarks_of(reading)
    assert problem.startswith("problem: In the seasons: ")
    assert message in problem
    assert not reading.ready

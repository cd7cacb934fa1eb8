"""Bonuses, totals below zero and other endings, through exports and imports."""

import json
from dataclasses import replace
from datetime import date

import pytest

from scorekeeper.actions import seating
from scorekeeper.actions.past_games import add_past_game
from scorekeeper.actions.taking_back import take_back_import
from scorekeeper.exporting.stored import records_of
from scorekeeper.queries import sheet_of
from scorekeeper.rules import STANDARD
from scorekeeper.rules.adjustments import Adjustment
from scorekeeper.rules.new_games import past_sheet
from scorekeeper.rules.standings import standings
from tests.importing.samples import read, remarks_of, store
from tests.table import new_request_key, play, start, url

from .games import MISDEAL, SECOND_DOUBLE, TEN_OFF, adjust, break_tie, finish, places

AWKWARD = Adjustment(-999, '=Said "out"; hand 3: +5')


def export(client, group, route="group_export"):
    return client.get(url(route, group)).getvalue()


def facts(group):
    return [
        (
            sheet.rules,
            sheet.finished,
            sheet.finished_early,
            [(row.seat.name, row.total, row.place) for row in standings(sheet)],
            [
                [(sheet.points(hand, seat), sheet.adjustments(hand, seat)) for seat in sheet.seats]
                for hand in sheet.hands
            ],
        )
        for sheet in (record.sheet for record in records_of(group))
    ]


@pytest.mark.parametrize("route", ["group_export", "group_csv", "group_xlsx"])
def test_every_kind_of_total_and_ending_comes_back(client, group, empty_group, route):
    game = play(start(group, ["Ann", "Bo"], SECOND_DOUBLE), [0, 37], [12, 0])
    adjust(adjust(game, 2, 2, MISDEAL, AWKWARD), 1, 1, Adjustment(-30))
    seating.join(game, new_request_key(), "Cy", -40, None)
    finish(play(game, [0, 3, 4]))
    break_tie(finish(play(start(group, ["Ann", "Bo"]), [0, 7], [7, 0])), 2)
    play(start(group, ["Ann", "Bo"], replace(TEN_OFF, ends_at=30)), [0, 37])
    past = past_sheet(STANDARD, [("Ann", -1500), ("Bo", -1500)])
    break_tie(add_past_game(group, new_request_key(), past, date(2024, 5, 1)), 1)
    data = export(client, group, route)
    assert remarks_of(read(data)) == []
    store(empty_group, data)
    assert facts(empty_group) == facts(group)
    assert store(group, data).differing == []


def test_only_a_file_with_something_new_says_format_2(client, game):
    game = play(game, [0, 4, 5, 6], [29, 0, 5, 60])
    assert json.loads(export(client, game.group))["format"] == 1
    break_tie(finish(adjust(game, 1, 2, MISDEAL, Adjustment(-19))), 3)
    file = json.loads(export(client, game.group))
    [written] = file["games"]
    assert (file["format"], written["finished_early"], written["tie_break"]) == (2, True, "Jo")
    assert (written["winners"], written["totals"]["Sam"], written["hands"][0]["scores"]["Sam"]) == (
        ["Jo"],
        10,
        4,
    )
    given = [{"points": 25, "reason": "Misdeal"}, {"points": -19, "reason": ""}]
    assert [hand.get("adjustments") for hand in written["hands"]] == [{"Sam": given}, None]


def test_a_file_brings_a_new_ending_and_taking_it_back_restores_the_old(client, game, empty_group):
    game = adjust(play(game, [0, 4, 5, 6], [4, 0, 5, 6]), 1, 3, MISDEAL)
    store(empty_group, export(client, game.group))
    before, copy = facts(empty_group), empty_group.games.get()
    break_tie(finish(game), 2)
    store(empty_group, export(client, game.group), changed="update")
    assert (places(copy), sheet_of(empty_group.games.get()).finished_early) == ([2, 1, 4, 3], True)
    take_back_import(empty_group.imports.latest("pk"))
    assert facts(empty_group) == before


@pytest.mark.parametrize(
    ("change", "problem"),
    [
        ({"tie_break": "Bo"}, "did not tie"),
        ({"tie_break": "Cy"}, "not one of the players"),
        ({"hands": []}, "no complete hand"),
        (
            {"hands": [{"number": 1, "scores": {"Ann": 0}, "adjustments": {"Bo": [{"points": 5}]}}]},
            "no score",
        ),
        ({"hands": [{"number": 1, "scores": {"Bo": 3}, "adjustments": {"Bo": [{"points": 1000}]}}]}, "999"),
    ],
)
def test_an_ending_or_a_bonus_that_cannot_be_is_refused(change, problem):
    hands = [{"number": 1, "scores": {"Ann": 0, "Bo": 5}}]
    game = {"players": ["Ann", "Bo"], "hands": hands, "finished_early": True} | change
    assert problem in remarks_of(read(json.dumps({"format": 2, "games": [game]}).encode()))[0]


def test_a_winner_in_bg_stats_settles_a_tie():
    scores = [{"playerRefId": 1, "score": "-5"}, {"playerRefId": 2, "score": "-5", "winner": True}]
    file = {
        "players": [{"id": 1, "name": "Ann"}, {"id": 2, "name": "Bo"}],
        "games": [{"id": 1, "name": "Kings"}],
        "plays": [{"gameRefId": 1, "playDate": "2024-05-01", "playerScores": scores}],
    }
    sheet = read(json.dumps(file)).games[0].sheet
    assert [(row.seat.name, row.total, row.place) for row in standings(sheet)] == [
        ("Bo", -5, 1),
        ("Ann", -5, 2),
    ]

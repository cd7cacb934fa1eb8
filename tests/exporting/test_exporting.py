import codecs
import io
from datetime import date

import pytest
from django.urls import reverse
from openpyxl import load_workbook

from scorekeeper.actions import seating
from scorekeeper.actions.games import set_details
from scorekeeper.queries import watch_key
from scorekeeper.rules.house_rules import PRESETS
from tests import table


def test_a_game_exports_in_the_fixed_format(client, group):
    game = table.play(table.start(group, ["Alex", "Sam"]), [0, 37])
    export = client.get(table.url("game_export", game, watching=True)).json()
    [exported] = export["games"]
    assert export["format"] == 1
    assert exported["players"] == ["Alex", "Sam"]
    assert exported["totals"] == {"Alex": 0, "Sam": 37}
    assert exported["winners"] == []
    assert exported["hands"] == [
        {"number": 1, "wild": "A", "dealer": "Alex", "scores": {"Alex": 0, "Sam": 37}, "cards": {}}
    ]


def test_winners_are_listed_once_the_game_is_over(client, group):
    game = table.play(
        table.start(group, ["Alex", "Sam", "Jo"], PRESETS["Quick"]), *[[0, 10, 20], [10, 0, 20]] * 3
    )
    game = table.play(game, [5, 5, 0])
    assert client.get(table.url("game_export", game)).json()["games"][0]["winners"] == ["Alex", "Sam"]


def test_csv_opens_in_excel_with_accents_and_no_formulas(client, group):
    game = table.play(table.start(group, ["=Max", "Zoë", "007"]), [0, 37, 5])
    response = client.get(table.url("game_csv", game, watching=True))
    assert response.content.startswith(codecs.BOM_UTF8)
    assert "Hand,Wild,Dealer,'=Max,Zoë,'007\r\n1,A,'=Max,0,37,5\r\nTotal,,,0,37,5\r\n" in response.text
    assert response["Content-Disposition"] == f'attachment; filename="kings-{game.played_on}.csv"'


def test_xlsx_keeps_names_as_text_and_scores_as_numbers(client, group):
    game = table.play(table.start(group, ["=Max", "#N/A", "007"]), [0, 37, 5])
    sheet = load_workbook(io.BytesIO(client.get(table.url("game_xlsx", game)).content)).active
    names, scores = ([(cell.value, cell.data_type) for cell in sheet[row][3:]] for row in (5, 6))
    assert names == [("=Max", "s"), ("#N/A", "s"), ("007", "s")]
    assert scores == [(0, "n"), (37, "n"), (5, "n")]
    assert sheet["B1"].value.date() == game.played_on


def test_a_title_cannot_break_the_file_name(client, game):
    set_details(game, table.new_request_key(), 'Zoë’s "night"; ../x', "", date(2026, 8, 14))
    disposition = client.get(table.url("game_csv", game))["Content-Disposition"]
    assert disposition == "attachment; filename*=utf-8''kings-2026-08-14-zo%C3%ABs-night-x.csv"


def test_the_text_for_a_chat_gives_the_standings_and_the_winner(client, group):
    game = table.play(table.start(group, ["Alex", "Sam", "Jo"], PRESETS["Quick"]), [9, 0, 20])
    game = set_details(
        seating.leave(game, table.new_request_key(), 3),
        table.new_request_key(),
        "Lake",
        "",
        date(2026, 8, 14),
    )
    page = table.url("game_files", game, watching=True)
    assert "After 1 of 7 hands:\n1. Sam 0\n2. Alex 9" in client.get(page).context["text"]
    table.play(game, *[[0, 10]] * 6)
    assert client.get(page).context["text"] == (
        "Lake, 14 August 2026\nAlex wins!\n1. Alex 9\n2. Sam 60\n– Jo 20 (left after hand 1)"
    )


@pytest.mark.parametrize("route", ["files", "group_export", "group_csv", "group_xlsx", "import", "erase"])
def test_a_watcher_cannot_reach_the_whole_group(client, game, route):
    assert client.get(reverse(route, args=[watch_key(game)])).status_code == 403


def test_a_group_export_takes_no_more_queries_for_more_games(client, game, django_assert_num_queries):
    address = table.url("group_export", game.group)
    for _ in range(2):
        with django_assert_num_queries(8):
            client.get(address).getvalue()
        table.play_through(table.start(game.group), 2)

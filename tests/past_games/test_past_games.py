"""Games of which only the final totals are known."""

import json
from datetime import date

import pytest
from django.test import Client

from scorekeeper.queries import owner_key, sheet_of
from scorekeeper.rules import PRESETS, STANDARD
from scorekeeper.stats.records import record_rankings, records_broken_by
from tests import table
from tests.exporting.test_round_trip import ROUTES, download
from tests.importing.samples import (
    NAMES,
    TOTALS,
    knowing,
    read,
    remarks_of,
    sheet_rows,
    store,
    topics_of,
    totals_of,
    transpose,
)
from tests.old_group import game_facts
from tests.posting import hand_form
from tests.routes import KEYED_ROUTES
from tests.stats.games import add_season


def form_data(played_on="2019-05-04", rules="Kings", **totals):
    fields = {"request": table.new_request_key(), "played_on": played_on, "rules": rules}
    for at, (name, total) in enumerate(totals.items(), start=1):
        fields |= {f"name{at}": name, f"total{at}": total}
    return fields


@pytest.fixture
def past_game(client, group):
    client.post(table.url("add_past_game", group), form_data(Alex=214, Sam=305, Jo=177))
    return group.games.get()


def test_a_game_is_added_once_and_the_form_is_ready_for_the_next(client, group):
    fields = form_data(Alex=214, Sam="", Jo=177)
    for _ in range(2):
        page = client.post(table.url("add_past_game", group), fields, follow=True)
    assert table.totals(group.games.get()) == {"Alex": 214, "Jo": 177}
    assert "Added 4 May 2019: Jo 177, Alex 214." in page.text
    values = [page.context["form"][name].value() for name in ("played_on", "name2", "name3", "total3")]
    assert values == [date(2019, 5, 4), "Sam", "Jo", None]


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        (form_data(Alex=214), "totals of 2 to 8 players"),
        (form_data(Alex=214, alex=5), "alex is there twice"),
        (form_data(Alex=214, Jo="-5"), "A total is a whole number"),
        (form_data(Alex=214, **{" ": 5}), "Type a name first"),
        (form_data("2999-01-01", Alex=214, Jo=5), "has not come yet"),
        (form_data("0023-12-25", Alex=214, Jo=5), "Check the year"),
    ],
)
def test_a_slip_is_named_and_nothing_typed_is_lost(client, group, fields, message):
    page = client.post(table.url("add_past_game", group), fields)
    assert (page.status_code, message in page.text, 'value="214"' in page.text) == (422, True, True)
    assert not group.games.exists()


def test_totals_players_rules_and_date_can_be_corrected(client, past_game):
    client.post(table.url("correct_past_game", past_game), form_data("2019-05-05", "Quick", Lee=100, Sam=305))
    past_game.refresh_from_db()
    assert (table.totals(past_game), past_game.played_on.day, past_game.house_rules.name) == (
        {"Lee": 100, "Sam": 305},
        5,
        "Quick",
    )
    assert past_game.seats.get(won=True).player.name == "Lee"
    assert "It was: Alex 214, Sam 305, Jo 177" in client.get(table.url("log", past_game)).text


def test_a_past_game_counts_in_results_but_not_in_figures_of_hands(client, past_game):
    page = client.get(table.url("player", past_game.group, past_game.seats.get(won=True).player_id)).context
    assert (page["tally"].wins, page["tally"].average, page["best"].total) == (1, 177, 177)
    assert [rivalry.ahead for rivalry in page["rivalries"]] == [1, 1]
    held = {kind.column for kind, marks in record_rankings(past_game.group_id, STANDARD).items() if marks}
    assert held == {"total", "margin"}
    played = table.play_through(table.start(past_game.group))
    assert {fallen.entry.record_type.column for fallen in records_broken_by(played)} <= held


def test_a_past_game_counts_in_the_season_of_its_date(client, past_game):
    season = add_season(past_game.group, first="2019-05-01", last="2019-05-31")
    leads = client.get(table.url("seasons", past_game.group)).context["leads"]
    assert [(lead.season.name, lead.names) for lead in leads if lead.season.name == season.name] == [
        (season.name, ["Jo"])
    ]


@pytest.mark.parametrize("route", [route for route in KEYED_ROUTES if route.name != "erase"], ids=str)
def test_no_route_fails_on_a_past_game_or_gives_it_hands(route, past_game):
    address, before = route.address(owner_key(past_game.group), past_game), sheet_of(past_game)
    assert Client().get(address, follow=True).status_code in (200, 204, 405)
    if "game_id" in route.arguments:
        assert Client().post(address, hand_form([0, 9, 5])).status_code < 500
        past_game.refresh_from_db()
        assert (sheet_of(past_game), past_game.group.games.count()) == (before, 1)


def test_a_past_games_scoreboard_leads_to_its_page_and_phones_keep_no_copy(client, past_game):
    for name in ("game", "sheet", "display"):
        assert "Jo won" in client.get(table.url(name, past_game, watching=True), follow=True).text
    assert (
        client.get(table.url("group", past_game.group), headers={"Accept": "application/json"}).json()[
            "games"
        ]
        == []
    )


@pytest.mark.parametrize("route", ROUTES)
def test_a_past_game_comes_back_from_every_export(client, past_game, empty_group, route):
    table.start(past_game.group)
    data = download(client, route, past_game.group)
    assert remarks_of(read(data)) == []
    store(empty_group, data)
    assert game_facts(empty_group) == game_facts(past_game.group)
    assert list(empty_group.games.order_by("pk").values_list("totals_only", flat=True)) == [True, False]
    assert json.loads(download(client, "game_export", past_game))["games"][0]["hands"] == []


KNOWN = knowing("Al", "Jo", "Di", *NAMES)
KEEPSCORE = ["Beginn", "Ende", "Dauer", "Spieler", "Runden", "Name", "Meiste", "Wenigste", "Al", "Jo", "Di"]
TABLES = {
    "dates": [
        ["Date", "Al", "Jo", "Di", "Winner"],
        ["2020-01-14", 214, 305, "", "Al"],
        ["", 260, "-", 198, "Di"],
    ],
    "games down": transpose(
        [["Player", "Al", "Jo", "Di"], ["Game 1", 214, 305, "x"], ["Game 2", 260, "", 198]]
    ),
    "a list": [["Game", "Player", "Total"], [1, "Al", 214], [1, "Jo", 305], [2, "Al", 260], [2, "Di", 198]],
    "KeepScore": [
        KEEPSCORE,
        [
            "Jan 14, 2020 7:05:00 PM",
            "Jan 14, 2020 8:05:00 PM",
            "01:00:00",
            2,
            13,
            "",
            "Jo",
            "Al",
            214,
            305,
            "",
        ],
        [
            "Jan 15, 2020 7:05:00 PM",
            "Jan 15, 2020 8:05:00 PM",
            "01:00:00",
            2,
            13,
            "Lake",
            260,
            198,
            260,
            "",
            198,
        ],
    ],
}


@pytest.mark.parametrize("rows", TABLES.values(), ids=TABLES)
def test_a_table_with_a_row_for_each_game_gives_past_games(rows):
    assert topics_of(read(rows))[0] == "names"
    reading = read(rows, memory=KNOWN, rules=PRESETS["Kings"] if rows[0] == KEEPSCORE else None)
    assert (remarks_of(reading), totals_of(reading)) == ([], [{"Al": 214, "Jo": 305}, {"Al": 260, "Di": 198}])
    assert all(game.sheet.totals_only for game in reading.games)


def test_bare_totals_are_asked_about():
    rows = [NAMES, TOTALS, TOTALS[::-1]]
    assert remarks_of(read(rows, memory=KNOWN)) == [
        "question: Cell A2: These look like the final totals of whole games. Are they?"
    ]
    reading = read(rows, scores="totals", rules=PRESETS["Five Crowns"], memory=KNOWN)
    assert (reading.ready, [game.sheet.rules.name for game in reading.games]) == (True, ["Five Crowns"] * 2)


@pytest.mark.parametrize(
    ("day", "di"), [("10/01/2020", 177), ("2020-01-10", "")], ids=["a question", "an empty column"]
)
def test_a_remark_does_not_turn_a_table_of_dated_games_on_its_side(day, di):
    games = [[day, 3, 13, 214, 305, di], ["2020-01-24", 3, 13, 260, 198, di]]
    reading = read([["Started", "Players", "Hands", "Al", "Jo", "Di"], *games], memory=KNOWN)
    assert topics_of(reading) == (["dates"] if di else [])
    assert [(totals["Al"], totals["Jo"]) for totals in totals_of(reading)] == [(214, 305), (260, 198)]


def test_low_totals_from_one_evening_are_asked_about():
    rows = [["Date", "Al", "Jo"], *(["2020-01-14", 40 + game, 70 - game] for game in range(3))]
    assert topics_of(read(rows, memory=KNOWN)) == ["scores"]
    assert len(read(rows, scores="totals").games) == 3


@pytest.mark.parametrize("corner", ["Date", ""])
def test_sums_and_averages_under_the_games_are_passed_over(corner):
    games = [["2020-01-14", 214, 305], ["2020-01-15", 195, 188]]
    reading = read(
        [[corner, "Al", "Jo"], *games, ["Total", 409, 493], ["Average", 204.5, 246.5]], memory=KNOWN
    )
    assert (remarks_of(reading), [game.played_on.day for game in reading.games]) == ([], [14, 15])


@pytest.mark.parametrize(
    ("rows", "roles"),
    [
        ([["Date", "Al", "Jo"], ["2020-01-14", 214, 305], ["2020-01-15", 45, 88]], {"B": "total"}),
        ([["Al", "Jo"], [214, 305], [45, 88]], {"A": "total", "B": "total"}),
    ],
)
def test_a_column_called_totals_is_a_player_when_each_row_is_a_game(rows, roles):
    reading = read(rows, roles=roles, memory=KNOWN)
    assert (remarks_of(reading), totals_of(reading)) == ([], [{"Al": 214, "Jo": 305}, {"Al": 45, "Jo": 88}])


def test_a_sheet_found_later_gives_a_past_game_its_hands(group):
    store(group, [NAMES, TOTALS], scores="totals", accept=True)
    store(group, sheet_rows(), changed="update")
    assert (group.games.get().totals_only, group.games.get().hands_played) == (False, 13)
    assert len(store(group, [NAMES, TOTALS], scores="totals", changed="update").known) == 1
    assert group.games.get().hands_played == 13

"""Games of which only the final totals are known."""

import json
from datetime import date

import pytest
from django.test import Client

from scorekeeper.actions.editing_players import edit_player
from scorekeeper.actions.games import set_left_out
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
from tests.posting import hand_form, page_text, press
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
        (form_data(Alex=214, Jo="5.5"), "A total is a whole number"),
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
    assert "Alex removed, with a total of 214" in client.get(table.url("log", past_game)).text
    press(client, table.url("past_game", past_game), "Undo")
    past_game.refresh_from_db()
    assert (table.totals(past_game), past_game.played_on.day, past_game.house_rules.name) == (
        {"Alex": 214, "Sam": 305, "Jo": 177},
        4,
        "Kings",
    )


def open_correction(client, game):
    """Open the form, and return a function that sends it with these totals."""
    address = table.url("correct_past_game", game)
    shown = client.get(address).context["form"]["shown"].value()
    return lambda use="", **totals: client.post(address, form_data(**totals) | {"shown": shown, "use": use})


@pytest.mark.parametrize(("use", "sam"), [("theirs", 350), ("mine", 300)])
def test_two_phones_that_correct_one_total_get_a_question(client, past_game, use, sam):
    first, second = (open_correction(client, past_game) for _ in range(2))
    first(Alex=200, Sam=350, Jo=177)
    asked = page_text(second(Alex=214, Sam=300, Jo=170))
    assert "Another phone gave Sam 350. You entered Sam 300. Keep 350 Use 300" in asked
    assert table.totals(past_game) == {"Alex": 200, "Sam": 350, "Jo": 177}
    second(use, Alex=214, Sam=300, Jo=170)
    assert table.totals(past_game) == {"Alex": 200, "Sam": sam, "Jo": 170}


def test_a_correction_keeps_another_phones_date_player_and_rename(client, past_game):
    first, second = (open_correction(client, past_game) for _ in range(2))
    first(played_on="2019-05-05", Alex=214, Sam=305, Jo=177, Lee=90)
    edit_player(past_game.group.players.get(name="Sam"), "Samuel", "", hidden=False)
    second(Alex=214, Sam=300, Jo=177)
    past_game.refresh_from_db()
    assert (table.totals(past_game), past_game.played_on.day) == (
        {"Alex": 214, "Samuel": 300, "Jo": 177, "Lee": 90},
        5,
    )


def test_the_same_game_again_is_asked_about(client, past_game):
    address, fields = table.url("add_past_game", past_game.group), form_data(Jo=177, alex=214, Sam=305)
    assert "is already in History" in page_text(client.post(address, fields))
    assert past_game.group.games.count() == 1
    client.post(address, fields | {"again": "", "note": "The rematch"})
    assert past_game.group.games.latest("pk").note == "The rematch"


@pytest.mark.parametrize(("spelling", "name"), [("roster", "Zoë"), ("typed", "zoe")])
def test_a_name_that_differs_only_by_accents_is_asked_about(client, group, spelling, name):
    table.start(group, ["Zoë", "Al"])
    address, fields = table.url("add_past_game", group), form_data(zoe=100, Al=200)
    assert "Is zoe Zoë? Yes, Zoë No, someone new" in page_text(client.post(address, fields))
    ready = client.post(address, fields | {"spelling": spelling}, follow=True).context["form"]
    assert (table.totals(group.games.get(totals_only=True)), ready["name1"].value()) == (
        {name: 100, "Al": 200},
        name,
    )


def test_the_form_does_not_begin_with_a_hidden_player(client, game):
    edit_player(game.group.players.get(name="Sam"), "Sam", "", hidden=True)
    form = client.get(table.url("add_past_game", game.group)).context["form"]
    assert [name.value() for name, _ in form.rows[:4]] == ["Alex", "Jo", "Lee", None]


def test_a_left_out_past_game_says_so(client, past_game):
    set_left_out(past_game, table.new_request_key(), True)
    assert "left out of the statistics" in page_text(client.get(table.url("past_game", past_game)))


def test_hands_won_are_unknown_for_someone_with_only_past_games(client, past_game):
    table.play_through(table.start(past_game.group, ["Sam", "Lee"]))
    page = client.get(table.url("leaderboard", past_game.group), {"order": "outs"})
    assert [(place, tally.outs) for place, tally in page.context["rows"]] == [
        (1, 7),
        (2, 6),
        (None, None),
        (None, None),
    ]
    assert page_text(page).count("Hands won –") == 2


def test_history_offers_past_and_deleted_games_above_its_list(client, past_game):
    page = page_text(client.get(table.url("history", past_game.group)))
    assert page.index("Add a past game") < page.index("Deleted games") < page.index("Jo won")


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

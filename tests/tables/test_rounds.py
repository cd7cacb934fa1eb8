"""Splitting a crowd into tables, and drawing round after round."""

import re
from datetime import timedelta
from html import unescape
from urllib.parse import parse_qs, urlsplit

import pytest
import segno
from django.db.models import F

from scorekeeper.actions.games import set_stopped
from scorekeeper.actions.rounds import start_tables
from scorekeeper.actions.starting import rematch
from scorekeeper.models import Role
from scorekeeper.nights import running_games, tonight
from scorekeeper.queries import sheet_of
from scorekeeper.rules import STANDARD
from scorekeeper.rules.standings import winners
from scorekeeper.rules.tables import MAX_PEOPLE, seat_in_order
from tests.posting import (
    group_data,
    page_data,
    page_text,
    post,
)
from tests.table import new_request_key, play, play_through, start, url

TWELVE = ["Ann", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal", "Ivy", "Jo", "Kim", "Lou"]


def press(client, group, page, **button):
    """Send the Tables page's form as a browser with no script does."""
    form = {}
    for name, value in re.findall(r'<input type="hidden" name="([^"]+)" value="([^"]*)"', page.text):
        form.setdefault(name, []).append(unescape(value))
    return client.post(url("split", group), form | button)


def names_by_table(group):
    games = running_games(group).order_by("pk")
    return {game.title: [seat.name for seat in sheet_of(game).seats] for game in games}


def finish_round(group):
    return [play_through(game) for game in running_games(group).order_by("pk")]


@pytest.fixture
def night(group):
    """Return a group with twelve people playing at three tables."""
    start_tables(group, new_request_key(), seat_in_order(TWELVE, 3), STANDARD)
    return group


def open_plan(client, group, players=TWELVE, rules="Kings"):
    """Open the Tables page as New game does."""
    return client.get(url("split", group), {"player": players, "rules": rules})


def test_the_tables_shown_are_the_tables_started_once(client, group):
    page = open_plan(client, group, rules="Quick")
    page = press(client, group, page, tables="4")
    tables = page.context["plan"].tables
    page = press(client, group, press(client, group, page, swap=tables[0][0]), swap=tables[3][2])
    tables[0][0], tables[3][2] = tables[3][2], tables[0][0]
    assert not group.games.exists()
    for _ in range(2):
        assert press(client, group, page, start="").url == url("group", group)
    assert names_by_table(group) == {f"Table {number}": table for number, table in enumerate(tables, start=1)}
    assert {game.house_rules.name for game in group.games.all()} == {"Quick"}


def test_by_standing_the_winners_sit_at_the_first_table(client, group):
    best = [
        winners(sheet_of(play_through(start(group, pair))))[0].name for pair in seat_in_order(TWELVE[:8], 4)
    ]
    page = press(client, group, open_plan(client, group), by="standing")
    first, _, last = map(set, page.context["plan"].tables)
    assert (first, last) == (set(best), set(TWELVE[8:]))


def test_a_player_in_a_running_game_is_warned_of(client, group):
    play_through(start(group, ["Cy", "Di"]))
    start(group, ["ann", "Zed"])
    assert "Ann is already in a running game" in page_text(open_plan(client, group))
    assert sorted(group_data(client, group)["busy"]) == ["Zed", "ann"]


@pytest.mark.parametrize(
    ("fields", "said"),
    [
        ({"player": TWELVE[:3]}, "3 cannot be split"),
        ({"player": [*TWELVE, "ANN"], "start": ""}, "only one seat"),
        ({"player": [*TWELVE, "x" * 200], "start": "", "count": 3}, "characters"),
        ({"player": [f"P{number}" for number in range(MAX_PEOPLE + 1)]}, "120 people"),
        ({"player": TWELVE, "rules": "Lake"}, "renamed or deleted"),
    ],
)
def test_a_refusal_starts_no_table_and_keeps_the_names(client, group, fields, said):
    back = post(client, url("split", group), **{"rules": "Kings"} | fields).url
    assert said in page_data(client.get(back))["messages"][0]["text"]
    assert parse_qs(urlsplit(back).query)["player"] == fields["player"]
    assert (group.games.count(), group.players.count()) == (0, 0)


def test_the_groups_page_shows_every_table_with_its_players_link(client, group):
    start_tables(group, new_request_key(), seat_in_order(TWELVE, 6), STANDARD)
    games = list(group.games.order_by("pk"))
    play(games[4], [0, 9])
    data = group_data(client, group)
    assert [game["title"] for game in data["games"]] == [f"Table {number}" for number in range(1, 7)]
    assert data["running"] == data["night"]["tables"] == [str(game.uid) for game in games]
    for game in games:
        code = segno.make("http://testserver" + url("game", game, role=Role.PLAYER), micro=False)
        assert re.findall(' d="([^"]+)"', code.svg_inline())[-1] in client.get(url("game_qr_code", game)).text


def test_tables_started_one_by_one_make_a_round(client, group):
    for names in seat_in_order(TWELVE[:4], 2):
        start(group, names)
    assert len(group_data(client, group)["night"]["tables"]) == 2
    finish_round(group)
    client.post(url("next_round", group), {"after": 1})
    assert list(names_by_table(group)) == ["Table 1, round 2", "Table 2, round 2"]


def test_a_family_with_one_table_sees_no_rounds_standings_or_qr_codes(client, game):
    group = game.group
    play_through(rematch(play_through(game), new_request_key()))
    start(group, ["Alex", "Sam"])
    start(group, ["Alex", "Sam", "Jo"])  # a false start, left as it was
    for page in (client.get(url(name, group)) for name in ("group", "group_display")):
        assert not re.search(r"Tonight’s|[Rr]ound \d|Next round|Table \d|all tables", page_text(page))
        assert "qr.svg" not in page.text


def test_a_broken_form_for_the_next_round_says_so(client, night):
    answer = client.post(url("next_round", night), {"after": "x"})
    assert (answer.status_code, "Part of the form was missing" in page_text(answer)) == (400, True)


def test_the_next_round_waits_for_every_table_and_is_drawn_once(client, night):
    first, second, third = night.games.order_by("pk")
    play_through(first)
    play_through(second)
    assert not group_data(client, night)["night"]["over"]
    assert "still playing" in client.post(url("next_round", night), {"after": 1}, follow=True).text
    set_stopped(third, new_request_key(), True)
    assert group_data(client, night)["night"]["over"]
    for _ in range(2):
        client.post(url("next_round", night, role=Role.PLAYER), {"after": 1, "by": "mixing"})
    tables = names_by_table(night)
    assert list(tables) == [f"Table {number}, round 2" for number in (1, 2, 3)]
    assert sorted(name for table in tables.values() for name in table) == TWELVE
    assert max(len(set(old) & set(new)) for old in seat_in_order(TWELVE, 3) for new in tables.values()) == 2


def test_winners_play_winners(client, night):
    best = {seat.name for game in finish_round(night) for seat in winners(sheet_of(game))}
    client.post(url("next_round", night), {"after": 1, "by": "result"})
    assert best < set(names_by_table(night)["Table 1, round 2"])


def test_latecomers_join_the_round_and_a_new_split_is_the_next(night):
    start_tables(night, new_request_key(), [["Max", "Ned"], ["Oz", "Pat"]], STANDARD)
    assert list(names_by_table(night)) == [f"Table {number}" for number in range(1, 6)]
    finish_round(night)
    start_tables(night, new_request_key(), seat_in_order(TWELVE[:8], 2), STANDARD)
    assert [table.round_number for table in tonight(night).tables] == [2, 2]


def test_a_night_outlasts_midnight_but_not_a_long_gap(night):
    finish_round(night)

    def go_back(hours, **more):
        gap = timedelta(hours=hours)
        night.games.update(created_at=F("created_at") - gap, changed_at=F("changed_at") - gap, **more)

    go_back(3, played_on=night.today() - timedelta(days=1))
    assert tonight(night).next_table == (2, 1)
    go_back(6)
    assert (tonight(night).next_table, tonight(night).standings) == ((1, 1), [])

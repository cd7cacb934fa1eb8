"""What goes out comes back the same."""

from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from scorekeeper.actions.editing_players import edit_player
from scorekeeper.actions.games import set_deleted
from scorekeeper.actions.roster import get_or_add_player
from scorekeeper.exporting.formula_escaping import escape_formula, unescape_formula
from scorekeeper.exporting.stored import roster_of
from scorekeeper.models import Game, Hand, Link, Score, Seat
from tests import table
from tests.importing.samples import only_game, read, remarks_of, store
from tests.old_group import OWN_RULES, game_facts

ROUTES = ["group_export", "group_csv", "group_xlsx"]


def download(client, route, owner):
    return client.get(table.url(route, owner)).getvalue()


@pytest.mark.parametrize("route", ROUTES)
def test_an_export_gives_an_empty_group_the_same_games(client, old_group, empty_group, route):
    data = download(client, route, old_group)
    assert remarks_of(read(data)) == []
    store(empty_group, data)
    with_cards = route == "group_export"
    assert len(game_facts(old_group)) == 8
    assert game_facts(empty_group, cards=with_cards) == game_facts(old_group, cards=with_cards)


def test_json_brings_the_roster_and_exports_again_byte_for_byte(client, old_group, empty_group):
    data = download(client, "group_export", old_group)
    store(empty_group, data)
    assert roster_of(empty_group) == roster_of(old_group)
    assert empty_group.players.get(short_name="Ida").chip == (8, "🦉")
    assert download(client, "group_export", empty_group) == data


@pytest.mark.parametrize("route", ROUTES)
def test_imported_players_get_marks_that_nobody_in_the_group_has(client, old_group, empty_group, route):
    get_or_add_player(empty_group, "Sid")
    store(empty_group, download(client, route, old_group))
    players = {player.name: player for player in empty_group.players.all()}
    assert (players["Sid"].mark, players["Sam"].mark) == ("S", "Sa")
    assert all(player.colour and player.mark for player in players.values())


@pytest.mark.parametrize("route", ROUTES)
def test_an_export_adds_nothing_to_its_own_group_even_after_changes(client, old_group, route):
    data = download(client, route, old_group)
    edit_player(old_group.players.get(name="Sam"), "Samantha", "", hidden=False)
    table.correct_hand(old_group.games.get(title="Jacks"), 1, [0, 77, 78])
    plan = store(old_group, data)
    assert (len(plan.new), len(plan.known), [game.title for game in plan.differing]) == (0, 8, ["Jacks"])
    assert old_group.games.count() == 8
    assert not old_group.players.filter(name="Sam").exists()


@pytest.mark.parametrize("route", ROUTES[:2])
def test_an_export_holds_no_keys(client, old_group, route):
    text = download(client, route, old_group).decode()
    assert [key for key in Link.objects.values_list("key", flat=True) if key in text] == []


@pytest.mark.parametrize("route", ["game_export", "game_csv", "game_xlsx"])
def test_a_deleted_game_is_only_in_its_own_export(client, game, route):
    set_deleted(table.play_through(game), table.new_request_key(), True)
    assert read(download(client, route, game)).games[0].uid == game.uid
    assert b'"games": [\n]' in download(client, "group_export", game.group)


def test_an_import_stores_the_very_rows_that_playing_did(client, old_group, empty_group):
    def rows(group):
        games = list(group.games.order_by("uid"))
        owners = {Game: "pk", Link: "game", Seat: "game", Hand: "game", Score: "hand__game"}
        return [
            Counter(map(repr, model.objects.filter(**{owner: game.pk}).values_list(*_plain_columns(model))))
            for game in games
            for model, owner in owners.items()
        ]

    store(empty_group, download(client, "group_export", old_group))
    assert rows(empty_group) == rows(old_group)


def _plain_columns(model):
    differing = ("id", "key", "created_at", "changed_at", "request_key", "revision", "finished_at", "closed")
    differing += ("number",) if model is Seat else ()  # a joiner is numbered by the game's revision
    return [
        field.name for field in model._meta.fields if not field.is_relation and field.name not in differing
    ]


def test_each_game_comes_back_alone_too(client, old_group):
    table.start(old_group, ["Al", "Jo"], OWN_RULES)
    for game in old_group.games.all():
        assert only_game(read(download(client, "game_csv", game))).uid == game.uid


def test_an_imported_game_can_be_played_on(client, old_group, empty_group):
    store(empty_group, download(client, "group_export", old_group))
    game = empty_group.games.get(hands_played=1)
    assert table.play_through(game).finished


@pytest.mark.parametrize(
    "title", ["3-13", "3/13", "May 5", "5-Mar", "7 pm", "$5", "(5)", "1e5", "50%", "TRUE"]
)
def test_a_title_that_a_spreadsheet_would_change_stays_text(client, game, title):
    game.group.games.update(title=title)
    data = download(client, "game_csv", game)
    assert f"Title,'{title}\r\n" in data.decode()
    assert only_game(read(data)).title == title


@pytest.mark.parametrize("text", ["May", "Sam", "Game 2", "Lake, 14 August", "e"])
def test_plain_words_get_no_apostrophe(text):
    assert escape_formula(text) == text


def test_semicolons_in_a_short_export_divide_nothing(client, group):
    game = table.start(group, ["Al", "Jo"], OWN_RULES)
    group.games.update(title="1; 2", note="3; 4", rules_name="5; 6")
    assert only_game(read(download(client, "game_csv", game))).note == "3; 4"


@settings(max_examples=300)
@given(st.text("'=+-@\t1.e Ma"))
def test_escaping_a_formula_can_always_be_undone(text):
    assert unescape_formula(escape_formula(text)) == text
    assert not escape_formula(text).startswith(tuple("=+-@\t"))

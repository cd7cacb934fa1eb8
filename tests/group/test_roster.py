"""Editing, hiding, merging and deleting players."""

import re

import pytest

from scorekeeper.actions import seating
from scorekeeper.actions.games import set_deleted
from scorekeeper.actions.removing_players import merge_players
from scorekeeper.actions.roster import get_or_add_player
from scorekeeper.queries import sheet_of, undo_and_redo
from tests.posting import (
    SCRIPT,
    game_data,
    group_data,
    page_state,
    page_text,
    post,
    press_undo_or_redo,
)
from tests.table import new_request_key, play, start, totals, url


def post_player_page(client, group, who, **fields):
    player = group.players.get(name=who)
    usual = {"colour": player.colour, "mark": player.mark} if "name" in fields else {}
    return post(client, url("edit_player", group, player.pk), **usual | fields)


def test_a_new_name_and_short_name_reach_open_pages(client, game):
    post_player_page(client, game.group, "Sam", name="Samantha Jones", short_name="Mum")
    seat = page_state(client.get(url("game", game), {"since": game.revision}, headers=SCRIPT))["seats"][1]
    assert (seat["heading"], seat["name"]) == ("Mum", "Samantha Jones")


def test_a_name_in_use_is_refused(client, game):
    assert "already a player called JO" in page_text(post_player_page(client, game.group, "Sam", name="JO"))


def test_a_hidden_player_is_not_offered_until_they_play_again(client, game):
    def hidden():
        return [player["name"] for player in group_data(client, game.group)["roster"] if player["hidden"]]

    post_player_page(client, game.group, "Sam", name="Sam", hidden="on")
    assert hidden() == ["Sam"]
    start(game.group, ["sam", "Jo"])
    assert hidden() == []


def merge(client, group, spare, kept):
    return post_player_page(client, group, spare, into=group.players.get(name=kept).pk)


def test_merging_moves_the_games_and_keeps_undo_working(client, group, game):
    other = seating.reorder(play(start(group, ["Sammy", "Jo"]), [0, 5]), new_request_key(), [2, 1])
    merge(client, group, "Sammy", "Sam")
    press_undo_or_redo(client, other, "undo")
    assert list(totals(other).items()) == [("Sam", 0), ("Jo", 5)]
    assert not group.players.filter(name="Sammy").exists()


def test_merging_is_refused_for_two_who_shared_a_game(client, game):
    assert "Sam and Jo both played in the game of" in page_text(merge(client, game.group, "Sam", "Jo"))
    assert game.group.players.count() == 4


def test_after_a_merge_redo_cannot_seat_one_person_twice(client, game):
    press_undo_or_redo(client, seating.join(game, new_request_key(), "Sammy"), "undo")
    merge(client, game.group, "Sammy", "Sam")
    assert undo_and_redo(game) == (None, None)


def roster_names(group):
    return set(group.players.values_list("name", flat=True))


def chips_by_name(game):
    return {seat.name: (seat.colour, seat.mark) for seat in sheet_of(game).seats}


def test_a_player_keeps_one_chip_in_every_game(group, game):
    later = seating.join(start(group, ["Sue", "Lee", "Sam"]), new_request_key(), "Sid")
    assert chips_by_name(game) == {"Alex": (1, "A"), "Sam": (2, "S"), "Jo": (3, "J"), "Lee": (4, "L")}
    assert chips_by_name(later) == {"Sue": (5, "Su"), "Lee": (4, "L"), "Sam": (2, "S"), "Sid": (6, "Si")}


@pytest.mark.parametrize(
    ("fields", "chip"),
    [
        ({"name": "Sam", "colour": 8, "mark": " 🦊 "}, (8, "🦊")),
        ({"name": "Sam", "mark": ""}, (2, "S")),
        ({"name": "Samuel"}, (2, "S")),
        ({"name": "Pam", "mark": "S"}, (2, "P")),
        ({"name": "Pam", "mark": "Sp"}, (2, "Sp")),
    ],
)
def test_a_chip_is_as_chosen_or_follows_the_new_name(client, game, fields, chip):
    post_player_page(client, game.group, "Sam", **fields)
    assert chips_by_name(game)[fields["name"]] == chip


@pytest.mark.parametrize(
    ("fields", "why"),
    [
        ({"mark": "j"}, "Jo already has the symbol J"),
        ({"mark": "Sam"}, "one or two letters"),
        ({"colour": 9}, "from 1 to 8"),
        ({"short_name": "lee"}, "Another player is called Lee"),
    ],
)
def test_a_refused_chip_or_short_name_keeps_what_was_typed(client, game, fields, why):
    response = post_player_page(client, game.group, "Sam", name="Sammy", **fields)
    assert why in page_text(response)
    assert 'value="Sammy"' in response.text
    assert chips_by_name(game)["Sam"] == (2, "S")


def test_a_refused_form_shows_the_chosen_colour_and_whether_hidden(client, game):
    for fields, checked in (({"colour": 5, "hidden": "on"}, ["colour 5", "hidden "]), ({}, ["colour 2"])):
        page = post_player_page(client, game.group, "Sam", name="Jo", **fields).text
        boxes = re.findall(r'name="(\w+)"(?: value="(\d)")?[^>]* checked', page)
        assert list(map(" ".join, boxes)) == checked


def test_a_name_is_mended_from_within_a_game(client, game):
    address = f"{url('edit_player', game.group, sheet_of(game).seat(2).player_id)}?game={game.pk}"
    assert address in client.get(url("people", game)).text
    assert post(client, address, name="Sammy", colour=2).url == url("game", game)
    assert "Sammy" in totals(game)


def test_whatever_named_a_merged_player_leads_to_the_one_kept(client, group):
    game = start(group, ["Patt", "Jo"])
    patt, pat, patricia = (get_or_add_player(group, name) for name in ("Patt", "Pat", "Patricia"))
    old = url("edit_player", group, patt.pk)
    assert {post(client, old, into=pat.pk).url for _ in range(2)} == {url("edit_player", group, pat.pk)}
    merge_players(patt, pat)  # a second request, which read both rows before the first one finished
    merge(client, group, "Pat", "Patricia")
    assert client.get(old).url == url("edit_player", group, patricia.pk)
    assert client.get(url("player", group, patt.pk)).url == url("player", group, patricia.pk)
    assert "1 game found" in page_text(client.get(url("history", group), {"player": patt.pk}))
    assert game_data(client, game)["merged"][str(patt.pk)] == patricia.pk
    assert "Nothing was saved" in page_text(client.post(old, {"name": "Patty", "colour": 1}, follow=True))
    assert roster_names(group) == {"Patricia", "Jo"}


def test_a_player_with_no_games_is_deleted_once(client, group):
    address = url("edit_player", group, get_or_add_player(group, "Patt").pk)
    answers = [post(client, address, delete=""), post(client, address, delete=""), client.get(address)]
    assert {answer.url for answer in answers} == {url("roster", group)}
    assert roster_names(group) == set()


def test_a_player_with_a_deleted_game_is_not_deleted(client, group):
    game = set_deleted(play(start(group, ["Pat", "Patt"]), [0, 5]), new_request_key(), True)
    assert "can still be restored" in page_text(post_player_page(client, group, "Patt", delete=""))
    assert totals(game) == {"Pat": 0, "Patt": 5}


def test_a_player_with_a_game_is_not_deleted(client, game):
    assert "Delete player" not in page_text(post_player_page(client, game.group, "Sam", name=""))
    assert "can be hidden or merged" in page_text(post_player_page(client, game.group, "Sam", delete=""))
    assert "Sam" in totals(game)


def test_redo_cannot_seat_a_deleted_player(client, game):
    press_undo_or_redo(client, seating.join(game, new_request_key(), "Kim"), "undo")
    post_player_page(client, game.group, "Kim", delete="")
    assert (undo_and_redo(game), "Kim" in roster_names(game.group)) == ((None, None), False)

import pytest

from scorekeeper.actions import people
from scorekeeper.queries import sheet_of, undo_and_redo
from tests.table import new_key, play, play_through, start, totals, url

from .posting import post, step, words


@pytest.mark.parametrize(
    "change",
    [{"name": "Kim", "after": 1}, {"leaver": 2}, {"order": "4 3 2 1"}, {"dealer": 1, "hand": 3}],
    ids=str,
)
def test_each_change_of_seats_can_be_undone_and_redone(client, game, change):
    before = sheet_of(play(game, [0, 4, 5, 60], [7, 0, 8, 9]))
    assert post(client, url("people", game), **change).status_code == 302
    after = sheet_of(game)
    assert after != before
    assert (after.scores, after.dealer(1).name, after.dealer(2).name) == (before.scores, "Alex", "Sam")
    step(client, game, "undo")
    assert sheet_of(game) == before
    step(client, game, "redo")
    assert sheet_of(game) == after


@pytest.mark.parametrize(("typed", "total"), [("", 60), ("0", 0), (" 25", 25)])
def test_a_joiner_starts_on_the_highest_total_unless_told(client, game, typed, total):
    post(client, url("people", play(game, [0, 4, 5, 60])), name="Kim", points=typed)
    assert totals(game)["Kim"] == total


@pytest.mark.parametrize(
    ("fields", "why"),
    [({"name": "sam"}, "already on this sheet"), ({"name": "Kim", "points": "-3"}, "whole number")],
)
def test_a_refused_joiner_is_kept_in_the_form_and_off_the_roster(client, game, fields, why):
    response = post(client, url("people", game), **fields)
    assert why in words(response)
    assert f'value="{fields["name"]}"' in response.text
    assert game.group.players.count() == 4


def test_an_undone_joiners_seat_number_is_never_reused(client, game):
    first = sheet_of(people.join(game, new_key(), "Kim")).seats[-1].number
    step(client, game, "undo")
    assert sheet_of(people.join(game, new_key(), "Max")).seats[-1].number != first


def test_a_finished_game_keeps_its_seats(client, game):
    before = sheet_of(play_through(game))
    assert "is over" in words(client.get(post(client, url("people", game), leaver=1).url))
    assert sheet_of(game) == before


def edit(client, group, who, **fields):
    return post(client, url("edit_player", group, group.players.get(name=who).pk), **fields)


def test_a_new_name_and_short_name_reach_open_pages(client, game):
    edit(client, game.group, "Sam", name="Samantha Jones", short_name="Mum")
    page = words(client.get(url("game", game), {"since": game.revision}))
    assert "Mum Samantha Jones" in page


def test_a_name_in_use_is_refused(client, game):
    assert "already a player called JO" in words(edit(client, game.group, "Sam", name="JO"))


def test_a_hidden_player_is_not_offered_until_they_play_again(client, game):
    edit(client, game.group, "Sam", name="Sam", hidden="on")
    assert "Sam" not in words(client.get(url("new_game", game.group)))
    start(game.group, ["sam", "Jo"])
    assert "Sam" in words(client.get(url("new_game", game.group)))


def merge(client, group, spare, kept):
    return edit(client, group, spare, into=group.players.get(name=kept).pk)


def test_merging_moves_the_games_and_keeps_undo_working(client, group, game):
    other = people.reorder(play(start(group, ["Sammy", "Jo"]), [0, 5]), new_key(), [2, 1])
    merge(client, group, "Sammy", "Sam")
    step(client, other, "undo")
    assert list(totals(other).items()) == [("Sam", 0), ("Jo", 5)]
    assert not group.players.filter(name="Sammy").exists()


def test_merging_is_refused_for_two_who_shared_a_game(client, game):
    assert "Sam and Jo both played in the game of" in words(merge(client, game.group, "Sam", "Jo"))
    assert game.group.players.count() == 4


def test_after_a_merge_redo_cannot_seat_one_person_twice(client, game):
    step(client, people.join(game, new_key(), "Sammy"), "undo")
    merge(client, game.group, "Sammy", "Sam")
    assert undo_and_redo(game) == (None, None)

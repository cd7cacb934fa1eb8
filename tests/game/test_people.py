import pytest

from scorekeeper.actions import people
from scorekeeper.queries import sheet_of
from tests.table import new_key, play, play_through, totals, url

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

from dataclasses import replace

import pytest

from scorekeeper.models import Game
from scorekeeper.queries import sheet_of
from scorekeeper.rules import STANDARD
from scorekeeper.rules.night import NIGHT_GAP
from tests.commands import command
from tests.posting import game_data, group_data, hand_form, page_state, page_text, post, send, stored_points
from tests.table import FOUR, play, play_through, start, url


def test_the_plain_page_names_both_winners(client, group):
    game = start(group, ["Alex", "Sam", "Jo"], replace(STANDARD, wilds=("A", "2", "3")))
    page = page_text(client.get(url("plain_game", play(game, [0, 50, 40], [80, 0, 70], [0, 30, 10]))))
    assert "Alex and Sam share the win" in page
    assert "1st Alex 80 1st Sam 80 3rd Jo 120" in page


def test_a_rematch_has_the_same_seats_and_the_next_dealer(client, game):
    play_through(game)
    addresses = {post(client, url("rematch", game)).url for _ in range(2)}
    again = Game.objects.exclude(pk=game.pk).get()
    assert addresses == {url("plain_game", again)}
    assert [each["uid"] for each in game_data(client, game)["next"]] == [str(again.uid)]
    assert (sheet_of(again).seats, sheet_of(again).dealer(1).name) == (sheet_of(game).seats, "Sam")


@pytest.mark.parametrize(
    ("names", "follows"),
    [(FOUR[::-1], True), ([*FOUR, "Kim"], True), (FOUR[:2], False), (["Ann", "Bo"], False)],
)
def test_a_new_game_follows_the_last_if_all_its_players_play_on(game, names, follows):
    assert start(play_through(game).group, names).rematch_of == (game if follows else None)


def test_a_new_game_follows_neither_a_running_game_nor_one_of_another_night(game):
    second = start(game.group)
    Game.objects.filter(pk=play_through(second).pk).update(changed_at=game.created_at - NIGHT_GAP)
    assert (second.rematch_of, start(game.group).rematch_of) == (None, None)


def test_there_is_no_rematch_before_the_end(client, game):
    assert "not over yet" in page_text(client.get(post(client, url("rematch", game)).url))
    assert Game.objects.count() == 1


def test_a_stopped_game_takes_corrections_but_no_new_hand_until_resumed(client, game):
    send(client, game.group, command(play(game, [0, 4, 5, 6]), "stop", stopped=True))
    assert "Game paused" in page_text(client.get(url("plain_game", game)))
    assert group_data(client, game.group)["running"] == []
    form = hand_form([0, 7, 8, 9])
    assert "Resume it" in page_text(client.post(url("hand", game, 2), form))
    client.post(url("hand", game, 1), hand_form([0, 40, 5, 6], shown=[0, 4, 5, 6]))
    post(client, url("resume", game))
    client.post(url("hand", game, 2), form)
    assert (stored_points(game, 1), stored_points(game, 2)) == ([0, 40, 5, 6], [0, 7, 8, 9])


def test_a_deleted_game_is_hidden_and_comes_back_whole(client, game):
    before = sheet_of(play(game, [0, 4, 5, 6]))
    post(client, url("delete", game))
    assert "Sam" not in client.get(url("game", game, watching=True)).text
    assert group_data(client, game.group)["games"] == []
    assert "has been deleted" in page_text(client.post(url("hand", game, 2), hand_form([0, 7, 8, 9])))
    assert page_state(client.get(post(client, url("restore", game)).url))["scores"]["1:2"] == [4, ""]
    assert sheet_of(game) == before

from scorekeeper.queries import sheet_of, undo_and_redo
from tests.commands import command
from tests.posting import page_text, press_undo_or_redo, send, stored_points
from tests.table import correct_hand, play, play_through, url


def test_undo_and_redo_restore_each_earlier_and_later_sheet(client, game):
    sheets = [sheet_of(game)]
    for hand, points in [(1, [0, 4, 5, 6]), (2, [7, 0, 8, 9]), (1, [4, 0, 5, 6])]:
        sheets.append(sheet_of(correct_hand(game, hand, points)))
    for name, expected in [("undo", sheets[-2::-1]), ("redo", sheets[1:])]:
        for sheet in expected:
            press_undo_or_redo(client, game, name)
            assert sheet_of(game) == sheet
    assert "Undone. Hand 2: Alex 7, Sam out" in page_text(client.get(url("log", game)))


def test_two_phones_undoing_the_same_hand_undo_one(client, game):
    play(game, [0, 4, 5, 6], [0, 7, 8, 9])
    latest, _ = undo_and_redo(game)
    for _ in range(2):
        send(client, game.group, command(game, "undo", change=latest.id))
    assert sheet_of(game).hands_played == 1


def test_a_stale_undo_takes_back_nothing(client, game):
    seen, _ = undo_and_redo(play(game, [0, 4, 5, 6]))
    play(game, [0, 7, 8, 9])
    response = send(client, game.group, command(game, "undo", change=seen.id))
    assert "there is a newer change" in response.json()["reason"]
    assert sheet_of(game).hands_played == 2


def test_a_new_change_ends_redo(client, game):
    press_undo_or_redo(client, play(game, [0, 4, 5, 6]), "undo")
    _, offered = undo_and_redo(game)
    play(game, [9, 0, 9, 9])
    send(client, game.group, command(game, "redo", change=offered.id))
    assert (stored_points(game, 1), undo_and_redo(game)[1]) == ([9, 0, 9, 9], None)


def test_undoing_the_last_hand_reopens_the_game_everywhere(client, game):
    play_through(game)

    def winners():
        return client.get(url("game_export", game)).json()["games"][0]["winners"]

    assert winners() == ["Lee"]
    press_undo_or_redo(client, game, "undo")
    game.refresh_from_db()
    assert (game.finished, game.seats.filter(won=True).count(), winners()) == (False, 0, [])
    assert "Hand 13 of 13" in page_text(client.get(url("plain_game", game)))
    press_undo_or_redo(client, game, "redo")
    assert winners() == ["Lee"]
    assert "Lee wins" in page_text(client.get(url("plain_game", game)))

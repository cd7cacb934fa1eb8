import pytest

from scorekeeper.actions import seating
from scorekeeper.queries import sheet_of
from scorekeeper.rules import PRESETS
from tests.posting import (
    game_data,
    page_text,
    post,
    press_undo_or_redo,
)
from tests.table import correct_hand, new_request_key, play, play_through, start, totals, url


@pytest.mark.parametrize(
    "change",
    [
        {"name": "Kim", "after": 1},
        {"leaver": 2},
        {"leaver": 2, "last_hand": 3},
        {"order": "4 3 2 1"},
        {"dealer": 1, "hand": 3},
    ],
    ids=str,
)
def test_each_change_of_seats_can_be_undone_and_redone(client, game, change):
    before = sheet_of(play(game, [0, 4, 5, 60], [7, 0, 8, 9]))
    assert post(client, url("people", game), **change).status_code == 302
    after = sheet_of(game)
    assert after != before
    assert (after.scores, after.dealer(1).name, after.dealer(2).name) == (before.scores, "Alex", "Sam")
    press_undo_or_redo(client, game, "undo")
    assert sheet_of(game) == before
    press_undo_or_redo(client, game, "redo")
    assert sheet_of(game) == after


@pytest.mark.parametrize(("typed", "total"), [("", 60), ("0", 0), (" 25", 25)])
def test_a_joiner_starts_on_the_highest_total_unless_told(client, game, typed, total):
    post(client, url("people", play(game, [0, 4, 5, 60])), name="Kim", points=typed)
    assert totals(game)["Kim"] == total


@pytest.mark.parametrize(
    ("fields", "why"),
    [({"name": "sam"}, "already on this sheet"), ({"name": "Kim", "points": "3.5"}, "whole number")],
)
def test_a_refused_joiner_is_kept_in_the_form_and_off_the_roster(client, game, fields, why):
    response = post(client, url("people", game), **fields)
    assert why in page_text(response)
    assert f'value="{fields["name"]}"' in response.text
    assert game.group.players.count() == 4


def test_an_undone_joiners_seat_number_is_never_reused(client, game):
    first = sheet_of(seating.join(game, new_request_key(), "Kim")).seats[-1].number
    press_undo_or_redo(client, game, "undo")
    assert sheet_of(seating.join(game, new_request_key(), "Max")).seats[-1].number != first


def test_a_finished_game_keeps_its_seats(client, game):
    before = sheet_of(play_through(game))
    assert "is over" in page_text(post(client, url("people", game), leaver=1))
    assert sheet_of(game) == before


def post_joiners_start(client, game, **fields):
    """Post the starting points form of the player who joined at hand 2."""
    return post(client, url("people", game), start=sheet_of(game).seats[-1].number, hand=2, **fields)


def test_a_level_start_follows_a_correction_until_it_is_typed_over(client, game):
    post(client, url("people", play(game, [0, 4, 5, 88])), name="Kim")
    correct_hand(game, 1, [0, 4, 33, 8])
    assert totals(game)["Kim"] == 33
    post_joiners_start(client, game, points="20")
    correct_hand(game, 1, [0, 4, 40, 8])
    assert totals(game)["Kim"] == 20
    post_joiners_start(client, game, points="nonsense", level="")
    assert totals(game)["Kim"] == 40
    press_undo_or_redo(client, game, "undo")
    assert totals(game)["Kim"] == 20


def test_a_start_can_be_corrected_after_the_game_and_change_its_winner(client, game):
    game = play_through(seating.join(play(game, [0, 4, 5, 60]), new_request_key(), "Kim", 900))
    page = client.get(url("people", game))
    assert ("Kim joined at hand 2 with this total" in page.text, "Leaves" in page.text) == (True, False)
    post_joiners_start(client, game, points="0")
    assert game.seats.get(won=True).player.name == min(totals(game), key=totals(game).get)
    assert game.seats.get(player__name="Kim").total == totals(game)["Kim"] < 900


@pytest.mark.parametrize(
    ("points", "why"), [("3.5", "whole number"), ("100000", "-99999 to 99999"), ("-100000", "-99999 to")]
)
def test_a_refused_start_stays_in_its_box(client, game, points, why):
    seating.join(play(game, [0, 4, 5, 60]), new_request_key(), "Kim")
    response = post_joiners_start(client, game, points=points)
    assert why in page_text(response)
    assert response.text.count(f'value="{points}"') == 1


def test_a_leaver_keeps_the_hand_that_is_played_but_not_saved(client, game):
    page = page_text(client.get(url("people", play_through(game, 7))))
    assert ("Leaves now" in page, "Leaves after hand 8" in page) == (True, True)
    post(client, url("people", game), leaver=2, last_hand=8)
    sheet = sheet_of(play(game, [0, 17, 5, 6]))
    assert (sheet.points(8, sheet.seat(2)), sheet.seat(2).last_hand, len(sheet.playing(9))) == (17, 8, 3)


def test_a_stale_page_cannot_take_a_leavers_saved_hand(client, game):
    response = post(client, url("people", play_through(game, 8)), leaver=2, last_hand=7)
    assert "Sam has a score in hand 8" in page_text(response)


@pytest.mark.parametrize("how", [{"back": 2}, {"name": "sam"}], ids=str)
def test_a_leaver_comes_back_level(client, game, how):
    play(seating.leave(play(game, [0, 4, 5, 60]), new_request_key(), 2), [9, 0, 10])
    post(client, url("people", game), **how)
    assert (totals(game)["Sam"], len(sheet_of(game).playing(3))) == (70, 4)
    assert "Sam came back at hand 3" in page_text(client.get(url("people", game)))
    post(client, url("people", game), start=2, hand=3, points="30")
    assert totals(game)["Sam"] == 30
    for _ in range(2):
        press_undo_or_redo(client, game, "undo")
    assert (totals(game)["Sam"], sheet_of(game).seat(2).last_hand) == (4, 1)


def test_a_leaver_who_missed_nothing_keeps_their_total(client, game):
    before = sheet_of(play(game, [0, 4, 5, 60]))
    seating.leave(game, new_request_key(), 2)
    for _ in range(2):
        assert post(client, url("people", game), back=2).status_code == 302
    assert sheet_of(game) == before


@pytest.mark.parametrize(("rules", "most"), [("Kings", 6), ("Five Crowns", 7), ("Three Thirteen", 8)])
def test_players_join_until_the_table_is_full(client, group, rules, most):
    game = start(group, list("ABCDEFGH")[: most - 1], PRESETS[rules])
    assert post(client, url("people", game), name="Kim").status_code == 302
    assert "The table is full" in page_text(client.get(url("people", game)))
    assert f"room for {most} players" in page_text(post(client, url("people", game), name="Max"))


@pytest.mark.parametrize(
    "fields", [{"leaver": ""}, {"order": "x"}, {"back": "9" * 30}, {"start": 1}], ids=str
)
def test_a_broken_form_changes_nothing(client, game, fields):
    before = sheet_of(game)
    assert post(client, url("people", game), **fields).status_code == 422
    assert sheet_of(game) == before


def test_the_lead_is_said_to_change_only_when_it_does(client, core, group):
    game = play(start(group, ["Al", "Pat", "Jo"]), [0, 5, 20], [3, 4, 0])
    seating.leave(game, new_request_key(), 1)
    assert core.leadOf(game_data(client, game)) == "has"
    seating.come_back(play(game, [0, 9]), new_request_key(), 1)
    assert core.leadOf(game_data(client, game)) == "has"
    assert core.leadOf(game_data(client, play(game, [5, 0, 5]))) == "keeps"
    assert core.leadOf(game_data(client, play(game, [50, 50, 0]))) == "takes"


def test_nobody_takes_the_lead_from_a_leader_who_is_about_to_leave(client, core, group):
    game = play(start(group, ["Al", "Bob", "Jo"]), [0, 5, 20], [3, 4, 0])
    seating.leave(game, new_request_key(), 1, 3)
    assert core.leadOf(game_data(client, game)) == "has"
    assert core.leadOf(game_data(client, play(game, [0, 4, 9]))) == "has"


def test_moving_a_seat_keeps_the_dealer_of_the_hand_in_play(client, game):
    post(client, url("people", play_through(game, 2)), order="1 3 2 4")
    assert [sheet_of(game).dealer(hand).name for hand in range(1, 6)] == ["Alex", "Sam", "Jo", "Sam", "Lee"]

import pytest
from django.test import Client

from scorekeeper.queries import sheet_of
from tests.commands import hand_command
from tests.posting import hand_form, page_text, post, press_undo_or_redo, send, stored_points
from tests.table import play, play_through, totals, url

EMPTY = [None] * 4


def test_the_plain_form_takes_points_sums_and_cards(client, game):
    game = play_through(game, 3)
    response = client.post(
        url("hand", game, 4), hand_form(["", "37", "10+7+20", "Q 7 joker"], out=1), follow=True
    )
    assert "Hand 5 of 13" in page_text(response)
    assert stored_points(game, 4) == [0, 37, 37, 37]
    assert sheet_of(game).scores[4, 4].cards == "Q 7 joker"


def test_tapped_cards_are_stored_only_at_the_points_that_the_phone_showed(client, game):
    asked = send(client, game.group, hand_command(game, 1, [0, (10, "A 9"), 5, 6])).json()
    assert (asked["answer"], asked["question"], stored_points(game, 1)) == ("question", "recount", [None] * 4)
    done = send(client, game.group, hand_command(game, 1, [0, (29, "A 9"), 5, 6])).json()
    assert (done["answer"], done["game"]["scores"]["1:2"]) == ("done", [29, "A 9"])


def test_a_blank_is_named_and_the_other_values_stay(client, game):
    response = client.post(url("hand", game, 1), hand_form(["", "37", "", "Q 7"], out=1))
    assert response.status_code == 422
    assert "Jo still needs a score" in page_text(response)
    assert 'value="37"' in response.text
    assert 'value="Q 7"' in response.text
    assert stored_points(game, 1) == EMPTY


@pytest.mark.parametrize("typed", ["-5", "3.5", "abc", "1000"])
def test_a_bad_score_is_refused_beside_its_field(client, game, typed):
    response = client.post(url("hand", game, 1), hand_form([0, typed, 5, 6]))
    assert response.status_code == 422
    assert f'name="score-2" value="{typed}"' in response.text
    assert (
        response.text.count('class="invalid" id="about-score-2"')
        == response.text.count('class="invalid"')
        == 1
    )
    assert stored_points(game, 1) == EMPTY


def test_being_out_never_wipes_a_typed_score(client, game):
    response = client.post(url("hand", game, 1), hand_form([12, 4, 5, 6], out=1))
    assert "Whoever went out scores 0" in page_text(response)
    assert stored_points(game, 1) == EMPTY


def test_an_impossible_score_is_questioned_and_can_be_confirmed(client, game):
    form = hand_form([0, 131, 5, 6])
    assert "Sam has 131" in page_text(client.post(url("hand", game, 1), form))
    assert stored_points(game, 1) == EMPTY
    client.post(url("hand", game, 1), form | {"confirmed": "1"})
    assert stored_points(game, 1) == [0, 131, 5, 6]


def test_a_hand_with_nobody_out_is_saved_when_the_form_says_so(client, game):
    client.post(url("hand", game, 1), hand_form([3, 4, 5, 6], out="nobody"))
    assert stored_points(game, 1) == [3, 4, 5, 6]


def test_a_replay_saves_nothing_even_after_an_undo(client, game):
    form = hand_form([0, 4, 5, 6])
    assert [client.post(url("hand", game, 1), form).status_code for _ in range(2)] == [302, 302]
    assert game.changes.count() == 1
    press_undo_or_redo(client, game, "undo")
    client.post(url("hand", game, 1), form)
    assert stored_points(game, 1) == EMPTY


def test_a_request_that_changed_nothing_changes_nothing_when_replayed_later(client, game):
    play(game, [0, 4, 5, 6])
    form = hand_form([0, 4, 5, 6])
    client.post(url("hand", game, 1), form)
    press_undo_or_redo(client, game, "undo")
    client.post(url("hand", game, 1), form)
    assert stored_points(game, 1) == EMPTY


def test_an_old_form_never_fills_the_next_hand(client, game):
    play_through(game, 4)
    form = hand_form([0, 4, 5, 6])
    client.post(url("hand", game, 5), form)
    again = client.post(url("hand", game, 5), form, follow=True)
    assert "<html" in again.text
    assert "Hand 6 of 13" in page_text(again)
    edited = client.post(url("hand", game, 5), form | {"score-2": 40})
    assert edited.status_code == 409
    assert (stored_points(game, 5), stored_points(game, 6)) == ([0, 4, 5, 6], EMPTY)


@pytest.mark.parametrize(("answer", "result"), [("keep", 37), ("mine", 40)])
def test_the_second_phone_sees_both_values_and_chooses(client, game, answer, result):
    play(game, [0, 37, 5, 6])
    form = hand_form([0, 40, 5, 6])
    page = page_text(client.post(url("hand", game, 1), form))
    assert "Keep 37 Use 40" in page
    assert stored_points(game, 1)[1] == 37
    client.post(url("hand", game, 1), form | {"stored-2": 37, "answer-2": answer})
    assert stored_points(game, 1) == [0, result, 5, 6]


def test_correcting_an_old_hand_leaves_the_game_where_it_was(client, game):
    game = play_through(play(game, [0, 4, 5, 6], [0, 73, 5, 6]), 8)
    before = totals(game)
    client.post(url("hand", game, 2), hand_form([0, 37, 5, 6], shown=[0, 73, 5, 6]))
    assert totals(game) == before | {"Sam": before["Sam"] - 36}
    assert "9s are wild Hand 9 of 13 Alex deals" in page_text(client.get(url("plain_game", game)))
    assert "Hand 2: Sam 73 → 37" in page_text(client.get(url("log", game)))


def test_who_went_out_can_be_swapped_in_one_save(client, game):
    play(game, [0, 4, 5, 6])
    client.post(url("hand", game, 1), hand_form([4, 0, 5, 6], shown=[0, 4, 5, 6]))
    assert stored_points(game, 1) == [4, 0, 5, 6]


def test_one_players_own_score_leaves_the_hand_open(client, game):
    send(client, game.group, hand_command(game, 1, [None, 9], partial=True))
    assert stored_points(game, 1) == [None, 9, None, None]
    assert "Hand 1 of 13" in page_text(client.get(url("plain_game", game)))


@pytest.mark.parametrize(
    "fields",
    [
        {"request": ""},
        {"shown-x": ""},
        {"shown-1": "9" * 30},
        {"shown-77": "", "score-77": "5"},
        {"score-1": "\0"},
    ],
)
def test_a_malformed_form_is_refused_and_saves_nothing(client, game, fields):
    assert client.post(url("hand", game, 1), hand_form([0, 4, 5, 6]) | fields).status_code in (400, 422)
    assert stored_points(game, 1) == EMPTY


@pytest.mark.parametrize("fields", [{"shown-x": ""}, {"shown-1": "-1"}])
def test_a_bad_hidden_number_asks_for_a_reload(client, game, fields):
    response = client.post(url("hand", game, 1), hand_form([0, 4, 5, 6]) | fields)
    assert response.status_code == 400
    assert "Part of the form was missing. Reload the page and try again." in page_text(response)


def test_a_player_who_joined_since_the_form_was_opened_gets_a_box(client, game):
    form = hand_form([0, 4, 5, 6])
    post(client, url("people", game), name="Kim")
    response = client.post(url("hand", game, 1), form)
    assert "Kim still needs a score" in page_text(response)
    assert f'name="score-{sheet_of(game).seats[-1].number}" value=""' in response.text
    assert 'name="score-2" value="4"' in response.text


def test_a_stale_csrf_token_offers_the_typed_scores_again(game):
    client, form = Client(enforce_csrf_checks=True), hand_form([0, "Q 7", 5, 6])
    ours = client.post(
        url("hand", game, 1), form, headers={"Host": "testserver", "Origin": "http://testserver"}
    )
    assert ours.status_code == 403
    assert 'name="score-2" value="Q 7"' in ours.text
    theirs = client.post(
        url("hand", game, 1), form, headers={"Host": "testserver", "Origin": "http://other.test"}
    )
    assert "score-2" not in theirs.text
    assert stored_points(game, 1) == EMPTY

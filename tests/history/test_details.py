"""A game's title, note and date."""

from datetime import date, timedelta

import pytest

from tests.stats.games import delete
from tests.table import new_request_key, url


@pytest.fixture
def save(client, game):
    def post(**fields):
        usual = {"request": new_request_key(), "title": "", "note": "", "played_on": "2024-05-01"}
        answer = client.post(url("game_details", game), usual | fields)
        game.refresh_from_db()
        return answer

    return post


def test_a_title_note_and_date_are_saved_and_shown_in_history(client, game, save):
    answer = save(title="  Pizza   night ", note="Loser\r\nwashes up", played_on="2023-12-24")
    assert answer.url == url("game", game)
    assert (game.title, game.note, game.played_on) == ("Pizza night", "Loser\nwashes up", date(2023, 12, 24))
    history = client.get(url("history", game.group)).text
    assert all(text in history for text in ("Pizza night", "washes up", "Sun 24 Dec 2023"))


def test_a_title_and_note_can_be_cleared(game, save):
    save(title="Pizza night", note="Fun")
    save(**{"initial-title": "Pizza night", "initial-note": "Fun"})
    assert (game.title, game.note) == ("", "")


def test_a_late_retry_does_not_overwrite_a_newer_title(game, save):
    request = new_request_key()
    save(request=request, title="First")
    save(title="Second")
    save(request=request, title="First")
    assert game.title == "Second"


def test_a_field_left_alone_keeps_what_another_phone_wrote(client, game, save):
    assert 'name="initial-note"' in client.get(url("game_details", game)).text
    shown = {"initial-title": "", "initial-note": "", "initial-played_on": game.played_on}
    opened_on = game.played_on
    save(note="From the other phone", played_on="2020-02-02")
    save(title="Mine", played_on=opened_on, **shown)
    assert (game.title, game.note, game.played_on) == ("Mine", "From the other phone", date(2020, 2, 2))


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({"title": "x" * 101}, "up to 100 characters; this one has 101"),
        ({"title": "a\0b"}, "Null characters"),
        ({"title": "a\x1bb"}, "cannot hold control characters"),
        ({"note": "x" * 2001}, "up to 2,000 characters; this one has 2,001"),
        ({"note": "a\x07b"}, "cannot hold control characters"),
        ({"played_on": ""}, "Choose a date."),
        ({"played_on": "03/04/2024"}, "Write the date like"),
        ({"played_on": "0024-05-01"}, "Check the year"),
        ({"played_on": "9999-12-31"}, "has not come yet"),
    ],
)
def test_bad_input_is_named_and_what_was_typed_stays(game, save, fields, message):
    typed = {"title": "Kept title", "note": "Kept note"} | fields
    answer = save(**typed)
    assert answer.status_code == 422
    assert all(text in answer.text for text in (message, *typed.values()))
    assert game.revision == 0


def test_the_limits_themselves_are_allowed(game, save):
    tomorrow = game.group.today() + timedelta(days=1)
    save(title="x" * 100, note="x\r\n" * 999 + "xx", played_on=tomorrow)
    assert (len(game.title), len(game.note), game.played_on) == (100, 2000, tomorrow)


def test_a_deleted_game_refuses_and_keeps_the_input(game, save):
    delete(game)
    answer = save(title="Too late")
    assert "Restore it" in answer.text
    assert 'value="Too late"' in answer.text
    assert game.title == ""

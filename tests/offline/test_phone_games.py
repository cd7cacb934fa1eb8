"""Games that a phone starts by itself, and addresses by uid."""

import json
from datetime import date
from uuid import uuid4

import pytest

from scorekeeper.actions.roster import edit_player
from scorekeeper.queries import sheet_of
from scorekeeper.rules import PRESETS
from tests.posting import FIRST_RELEASE_SCRIPT, SCRIPT, hand_form, page_state, stored_points
from tests.table import play_through, url


@pytest.fixture
def send(client, group):
    """A function that posts a game started on a phone, with any of its fields replaced."""

    def start(**fields):
        rules = json.dumps(PRESETS["Five Crowns"].to_dict())
        usual = {"uid": uuid4(), "player": ["Ann", "Bo"], "dealer": 1, "rules": rules, "day": "2026-08-14"}
        return client.post(url("start_game", group), usual | fields, headers=SCRIPT)

    return start


def test_it_arrives_once_on_the_day_that_it_was_played(send, group):
    uid = uuid4()
    assert [send(uid=uid).json()["uid"] for _ in range(2)] == [str(uid)] * 2
    game = group.games.get()
    assert (game.played_on, game.house_rules.name, sheet_of(game).dealer(1).name) == (
        date(2026, 8, 14),
        "Five Crowns",
        "Bo",
    )


@pytest.mark.parametrize("day", ["1970-01-01", "2999-01-01"])
def test_a_phone_that_has_lost_the_time_gets_today(send, group, day):
    assert send(day=day).json()["day"] == group.today().isoformat()


@pytest.mark.parametrize(
    ("fields", "status", "why"),
    [
        ({"uid": "7"}, 400, "could not be read"),
        ({"rules": "[]"}, 400, "needs its rules"),
        ({"rules": '{"version": 9}'}, 400, "newer release"),
        ({"dealer": 2}, 400, "its dealer"),
        ({"player": ["Ann", "ann"]}, 422, "only one seat"),
        ({"player": list("ABCDEFGH")}, 422, "7 players at most"),
    ],
)
def test_nonsense_is_refused_and_stores_nothing(send, group, fields, status, why):
    response = send(**fields)
    assert (response.status_code, why in response.text) == (status, True)
    assert not group.games.exists()
    assert not group.players.exists()


def test_a_second_rematch_is_questioned_unless_the_phone_knew_of_the_first(send, game):
    first = send(rematch_of=play_through(game).uid).json()["uid"]
    clash = send(rematch_of=game.uid)
    assert (clash.status_code, clash.json()["rival"]["uid"]) == (409, first)
    assert send(rematch_of=game.uid, known=[first]).status_code == 200


@pytest.mark.parametrize(
    "other", [{"player": ["Bo", "Ann"]}, {"rules": json.dumps(PRESETS["Kings"].to_dict())}]
)
def test_a_rematch_is_never_joined_to_a_game_with_other_seats_or_rules(send, game, other):
    send(rematch_of=play_through(game).uid, **other)
    assert send(rematch_of=game.uid).status_code == 200
    assert game.rematches.count() == 2


def test_a_uid_leads_to_its_number_and_an_unknown_one_to_the_phones_copy(client, game):
    by_uid, unknown = (f"{url('group', game.group)}games/{uid}/" for uid in (game.uid, uuid4()))
    assert client.get(by_uid + "sheet/").url == url("sheet", game)
    assert client.get(by_uid, {"since": 0}, headers=SCRIPT).status_code == 204
    assert client.post(by_uid + "hands/1/", hand_form([0, 4, 5, 6]), headers=SCRIPT).json()["revision"] == 1
    assert "Opening the game" in client.get(unknown).text
    assert client.get(unknown, headers=SCRIPT).status_code == 404
    assert client.post(unknown + "hands/1/", hand_form([0, 4, 5, 6])).status_code == 404


def test_a_page_of_the_first_release_saves_and_is_told_to_reload(client, game):
    answer = client.post(url("hand", game, 1), hand_form([0, 4, 5, 6]), headers=FIRST_RELEASE_SCRIPT)
    assert (page_state(answer)["uid"], page_state(answer)["revision"], stored_points(game, 1)) == (
        str(game.uid),
        1,
        [0, 4, 5, 6],
    )
    assert "csrftoken" in answer.cookies


def test_a_rematch_follows_a_player_who_was_renamed_meanwhile(send, game):
    edit_player(game.group.players.get(name="Sam"), "Samantha", "", hidden=False)
    seats = send(rematch_of=play_through(game).uid, player=["Alex", "Sam", "Jo", "Lee"]).json()["seats"]
    assert ([seat["name"] for seat in seats], game.group.players.count()) == (
        ["Alex", "Samantha", "Jo", "Lee"],
        4,
    )

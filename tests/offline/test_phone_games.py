"""Games that a phone starts by itself, and addresses by uid."""

from datetime import timedelta
from uuid import uuid4

import pytest

from scorekeeper.actions.editing_players import edit_player
from scorekeeper.actions.removing_players import merge_players
from scorekeeper.actions.roster import get_or_add_player
from scorekeeper.actions.starting import rematch
from scorekeeper.queries import sheet_of
from scorekeeper.rules import PRESETS
from tests.commands import hand_command, start_command
from tests.posting import SCRIPT, page_data, send
from tests.table import FOUR, new_request_key, play_through, start, url


@pytest.fixture
def arrives(client, group):
    """A function that sends a game started on a phone, and returns the answer."""
    return lambda *table, **fields: send(client, group, start_command(*table, **fields)).json()


def seat_names(answer):
    return [seat["name"] for seat in answer["game"]["seats"]]


def test_it_arrives_once_on_the_day_that_it_was_played(arrives, group):
    uid, rules, week = str(uuid4()), PRESETS["Five Crowns"], timedelta(days=7)
    assert [arrives(["Ann", "Bo"], rules, 2, week, game=uid)["game"]["uid"] for _ in range(2)] == [uid] * 2
    game = group.games.get()
    assert (game.played_on, game.house_rules) == (group.today() - week, rules)
    assert sheet_of(game).dealer(1).name == "Bo"


@pytest.mark.parametrize(("order", "now"), [(0, 9), (10**13, 10**13 + 9), (0, 10**12), (10**12, 0)])
def test_a_phones_wrong_clock_does_not_date_the_game(arrives, group, order, now):
    assert arrives(FOUR, order=order, now=now)["game"]["day"] == group.today().isoformat()


@pytest.mark.parametrize(
    ("sent", "status", "why"),
    [
        (start_command(FOUR, game="7"), 400, "could not be read"),
        (start_command(FOUR, dealt=[]), 400, "could not be read"),
        (start_command(FOUR, version=4), 400, "could not be read"),
        (start_command(FOUR, kind="deal"), 400, "could not be read"),
        ([], 400, "could not be read"),
        (start_command(FOUR, dealer=5), 400, "its dealer"),
        (start_command(["Ann", "ann"]), 422, "only one seat"),
        (start_command("ABCDEFG"), 422, "6 players at most"),
    ],
    ids=range(8),
)
def test_nonsense_is_refused_and_stores_nothing(client, group, sent, status, why):
    response = send(client, group, sent)
    assert (response.status_code, response.json()["answer"]) == (status, "refused")
    assert why in response.json()["reason"]
    assert not group.games.exists()
    assert not group.players.exists()


def test_rules_from_a_newer_release_are_refused(client, group):
    sent = start_command(FOUR)
    sent["dealt"]["rules"]["stored"] = {"version": 9}
    assert "newer release" in send(client, group, sent).json()["reason"]


def test_a_second_rematch_is_questioned_unless_the_phone_knew_of_the_first(arrives, game):
    earlier = str(play_through(game).uid)
    first = arrives(FOUR, rematchOf=earlier)["game"]["uid"]
    clash = arrives(FOUR, rematchOf=earlier)
    assert (clash["answer"], clash["rival"]["uid"], clash["seats"]) == ("question", first, [1, 2, 3, 4])
    assert arrives(FOUR, rematchOf=earlier, known=[first])["answer"] == "done"


def test_new_game_with_the_same_table_gets_the_question_that_rematch_does(arrives, game):
    other = rematch(play_through(game), new_request_key())
    clash = arrives(FOUR[::-1], newest=game.pk, scored=True)
    assert (clash["question"], clash["rival"]["id"], clash["seats"]) == ("rival", other.pk, [4, 3, 2, 1])
    assert arrives(FOUR, newest=other.pk)["answer"] == "done"


@pytest.mark.parametrize("other", [(["Bo", "Ann"],), (FOUR, PRESETS["Benny"])])
def test_a_scored_rematch_is_never_joined_to_a_game_with_other_players_or_rules(arrives, game, other):
    earlier = str(play_through(game).uid)
    arrives(*other, rematchOf=earlier)
    assert arrives(FOUR, rematchOf=earlier, scored=True)["answer"] == "done"
    assert game.rematches.count() == 2


def test_a_rematch_from_a_phone_that_missed_a_game_is_led_to_the_game_in_play(arrives, game):
    missed = play_through(rematch(play_through(game), new_request_key()))
    in_play = rematch(missed, new_request_key())
    answer = arrives(FOUR, rematchOf=str(game.uid), newest=game.pk)
    assert (answer["rival"]["id"], game.group.games.count()) == (in_play.pk, 3)


def test_a_uid_leads_to_its_number_and_an_unknown_one_to_the_phones_copy(client, game):
    uid = uuid4()
    by_uid, unknown = (f"{url('group', game.group)}games/{each}/" for each in (game.uid, uid))
    assert client.get(by_uid + "sheet/").url == url("sheet", game)
    assert client.get(by_uid, {"since": 0}, headers=SCRIPT).status_code == 204
    assert page_data(client.get(unknown)) == {"messages": []}
    assert client.get(unknown, headers=SCRIPT).status_code == 404
    assert (
        send(client, game.group, hand_command(game, 1, [0, 4, 5, 6]) | {"game": str(uid)}).status_code == 404
    )


def test_a_player_who_was_renamed_or_merged_meanwhile_is_the_same_person(arrives, group):
    sam, jo, joanna = (get_or_add_player(group, name) for name in ("Sam", "Jo", "Joanna"))
    table = [("Sam", sam.pk), ("Jo", jo.pk), "Kim"]
    edit_player(sam, "Samantha", "", hidden=False)
    merge_players(jo, joanna)
    start(group, ["Sam", "Jo"])  # other people, who have taken the names
    assert (seat_names(arrives(table)), group.players.count()) == (["Samantha", "Joanna", "Kim"], 5)


def test_a_rematch_from_the_last_release_follows_a_renamed_player_by_seat(arrives, game):
    edit_player(game.group.players.get(name="Sam"), "Samantha", "", hidden=False)
    answer = arrives(FOUR, rematchOf=str(play_through(game).uid), version=2)
    assert (seat_names(answer), game.group.players.count()) == (["Alex", "Samantha", "Jo", "Lee"], 4)


def test_a_newcomer_whose_name_another_player_has_taken_meanwhile_is_someone_else(arrives, group):
    sam = get_or_add_player(group, "Sam")
    edit_player(sam, "Di", "", hidden=False)
    seats = arrives(["Di", ("Sam", sam.pk)])["game"]["seats"]
    assert [(seat["name"], seat["player"] == sam.pk) for seat in seats] == [("Di 2", False), ("Di", True)]


def test_a_clock_that_was_set_while_a_game_waited_does_not_date_it(arrives, game):
    answer = arrives(["Al", "Bo"], age=timedelta(days=365), newest=game.pk)
    assert answer["game"]["day"] == game.group.today().isoformat()

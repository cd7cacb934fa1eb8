from datetime import timedelta

import pytest
from django.test import Client
from django.urls import reverse
from django.utils import timezone

from kingscorner import actions
from kingscorner.actions import ActionRefused, RequestIds, prune_games
from kingscorner.models import SavedGame
from kingscorner.rules import Options
from tests.corner.matches import (
    HAND,
    KEY,
    RIVAL,
    TOKEN,
    WINNING_MOVES,
    save_match,
    stacked_match,
    stored_match,
)
from tests.corner.requests import deal, send_action, shown_table

pytestmark = pytest.mark.django_db


def test_opening_the_page_stores_nothing(client):
    assert shown_table(client) is None
    assert [client.get(reverse(name)).status_code for name in ("corner:deal", "corner:play")] == [405, 405]
    assert not SavedGame.objects.exists()


def test_a_deal_follows_the_choices_and_is_there_after_a_reload(client):
    response = deal(client, opponents=3, level="expert", target=50, draw="first")
    assert stored_match().game.options == Options(4, 50, draw_first=True)
    assert response.json()["table"]["names"] == ["You", "Hugo", "Greta", "Felix"]
    assert shown_table(client)["hand"] == response.json()["table"]["hand"]
    assert response.cookies["corner"]["httponly"]
    assert shown_table(Client()) is None


def test_a_repeated_deal_deals_once_and_a_new_game_replaces_the_old(client):
    first = deal(client).json()
    assert deal(client).json() == first
    assert deal(client, id="second", after="first", level="easy").status_code == 200
    assert stored_match().level == "easy"


@pytest.mark.parametrize(
    "field", [{"opponents": 4}, {"opponents": "9" * 5000}, {"level": "\0"}, {"target": 30}, {"id": "x" * 65}]
)
def test_a_bad_choice_is_named(client, field):
    response = deal(client, **field)
    assert response.status_code == 400
    assert response.json()["problem"].startswith(next(iter(field)))
    assert not SavedGame.objects.exists()


def test_a_move_takes_two_queries_and_can_be_undone(client_with_game, django_assert_num_queries):
    with django_assert_num_queries(2):
        assert send_action(client_with_game, "8S>N").json()["table"]["piles"]["N"] == ["9H", "8S"]
    assert (
        send_action(client_with_game, "undo", "second", after="first").json()["table"]["hand"] == HAND.split()
    )


def test_ending_the_turn_draws_once_however_often_it_is_sent(client_with_game):
    answer = send_action(client_with_game, "end").json()
    assert send_action(client_with_game, "end").json() == answer
    assert (answer["table"]["stock"], len(answer["table"]["hand"])) == (32, 8)
    assert send_action(client_with_game, "undo", "second", after="first").status_code == 409


@pytest.mark.parametrize(
    ("action", "after", "status"),
    [
        ("7D>N", TOKEN, 409),
        ("KC>NE", TOKEN, 409),
        ("undo", TOKEN, 409),
        ("8S>N", "older", 409),
        ("end", "", 409),
        ("8S>", TOKEN, 400),
        ("\0", TOKEN, 400),
        ("8S>N", "\0", 400),
    ],
)
def test_an_illegal_or_stale_move_changes_nothing_and_returns_the_true_table(
    client_with_game, action, after, status
):
    response = send_action(client_with_game, action, after=after)
    assert response.status_code == status
    assert response.json()["problem"]
    assert (response.json()["table"]["token"], response.json()["table"]["hand"]) == (TOKEN, HAND.split())
    assert stored_match() == stacked_match()


def test_of_two_requests_that_read_the_same_state_only_one_counts(client_with_game):
    seen_by_both = actions.load_state(KEY)
    won = actions.play(seen_by_both, RequestIds("one", TOKEN), "8S>N")
    with pytest.raises(ActionRefused, match="moved on"):
        actions.play(seen_by_both, RequestIds("other", TOKEN), "end")
    assert actions.play(seen_by_both, RequestIds("one", TOKEN), "8S>N") == won
    assert stored_match() == won.match


def test_the_next_hand_is_dealt_only_after_this_one_and_the_computer_leads_it(client_with_game):
    assert deal(client_with_game, action="next", after=TOKEN).status_code == 409
    save_match(stacked_match(HAND, RIVAL, actions=" ".join(WINNING_MOVES), target=25))
    table = deal(client_with_game, action="next", after=TOKEN).json()["table"]
    assert (table["handNumber"], table["totals"]) == (2, [0, 16])
    assert [turn["seat"] for turn in table["turns"]] == [1, 0]


@pytest.mark.parametrize("cookie", ["cd" * 16, "\\000", ""])
def test_a_game_that_is_gone_says_so_and_a_new_one_can_be_dealt(client, cookie):
    client.cookies["corner"] = cookie
    answer = send_action(client, "end").json()
    assert (answer["table"], answer["problem"]) == (None, "That game is no longer saved. Deal a new one.")
    assert deal(client, after=TOKEN).status_code == 200
    assert SavedGame.objects.get().key != cookie


def test_a_game_stored_in_an_unknown_format_is_left_alone(client_with_game):
    SavedGame.objects.update(state={"format": 99})
    assert shown_table(client_with_game) is None
    assert deal(client_with_game).status_code == 200
    assert SavedGame.objects.get(key=KEY).state == {"format": 99}


def test_pruning_spares_games_that_were_played_since(client_with_game):
    save_match(stacked_match(), key="cd" * 16)
    SavedGame.objects.update(touched=timezone.now() - timedelta(days=40))
    send_action(client_with_game, "8S>N")
    assert prune_games(timezone.now() - timedelta(days=30)) == 1
    assert SavedGame.objects.get().key == KEY


def test_a_game_from_the_first_release_goes_on(client_with_game):
    first_release = {"format": 1, "level": "expert", "players": 2, "target": 25, "draw_first": False}
    played = {"scored": [[0, 4], [3, 0]], "deck": stacked_match().to_dict()["deck"], "actions": ["8S>N"]}
    SavedGame.objects.update(state=first_release | played)
    response = send_action(client_with_game, "7D>N")
    table = response.json()["table"]
    assert (table["piles"]["N"], table["totals"], table["level"]) == (["9H", "8S", "7D"], [3, 4], "expert")

import json
from datetime import timedelta

import pytest
from django.urls import reverse
from django.utils import timezone

from kingscorner.models import SavedGame
from kingscorner.pruning import prune_games
from tests.corner.matches import HAND, KEY, RIVAL, TOKEN, WINNING_MOVES, save, stacked, stored
from tests.corner.requests import deal, finish, send

pytestmark = pytest.mark.django_db

ALL_BUT_THE_LAST = " ".join(WINNING_MOVES[:-1])
FROM_A_BROWSER = {"smart": {"won": 3, "played": 8}, "expert": {"won": 0, "played": 2}}


def record(client):
    return client.get("/corner/").context["saved"]["record"]


def hand_over(client, hands):
    return client.post(reverse("corner:record"), {"action": "merge", "hands": hands, "games": "{}"})


def test_a_win_is_counted_once_however_often_it_is_sent(player):
    save(stacked(actions=ALL_BUT_THE_LAST, level="sharp", target=25, scored=((0, 5), (0, 5))))
    for _ in range(2):
        send(player, WINNING_MOVES[-1])
    assert record(player)["hands"] == record(player)["games"] == {"sharp": {"won": 1, "played": 1}}


def test_a_hand_that_the_leader_wins_at_once_is_counted_as_it_is_dealt(player, monkeypatch):
    save(stacked(actions=" ".join(WINNING_MOVES), target=50))
    monkeypatch.setattr("kingscorner.match.shuffled", lambda rng: stacked(RIVAL, HAND).game.deck)
    answer = deal(player, action="next", after=TOKEN).json()
    assert answer["record"]["hands"] == {"smart": {"won": 0, "played": 1}}
    assert answer["record"]["games"] == {}


def test_the_record_starts_from_the_browsers_and_a_second_copy_adds_nothing(player):
    save(stacked(actions=ALL_BUT_THE_LAST))
    hand_over(player, json.dumps(FROM_A_BROWSER))
    assert send(player, WINNING_MOVES[-1]).status_code == 200
    hand_over(player, json.dumps(FROM_A_BROWSER))
    assert record(player)["hands"] == FROM_A_BROWSER | {"smart": {"won": 4, "played": 9}}


def test_a_browser_with_no_game_keeps_its_record_and_deals_beside_it(client):
    assert hand_over(client, json.dumps(FROM_A_BROWSER)).json()["table"] is None
    assert deal(client).json()["record"]["hands"] == FROM_A_BROWSER
    assert SavedGame.objects.count() == 1


@pytest.mark.parametrize(
    "hands",
    [
        "{",
        "[1]",
        "[" * 100_000,
        '{"smart": 1}',
        '{"smart": {"won": 2, "played": 1}}',
        '{"smart": {"won": -1, "played": 1}}',
        '{"smart": {"won": "1", "played": 1}}',
        '{"smart": {"won": 1, "played": 1e99}}',
        '{"<b>": {"won": 1, "played": 1}}',
    ],
    ids=lambda text: text[:40],
)
def test_an_unreadable_record_is_refused(player, hands):
    response = hand_over(player, hands)
    assert (response.status_code, response.json()["problem"][:6]) == (400, "hands:")
    assert record(player)["hands"] == {}


def test_a_reset_forgets_the_record_and_keeps_the_game(player):
    hand_over(player, json.dumps(FROM_A_BROWSER))
    player.post(reverse("corner:record"), {"action": "reset"})
    assert (record(player)["hands"], stored()) == ({}, stacked())


def test_pruning_keeps_a_record_for_as_long_as_its_cookie_lasts(player):
    hand_over(player, json.dumps(FROM_A_BROWSER))
    month_ago = timezone.now() - timedelta(days=30)
    SavedGame.objects.update(touched=timezone.now() - timedelta(days=300))
    assert [prune_games(month_ago), prune_games(month_ago)] == [1, 0]
    assert record(player)["hands"] == FROM_A_BROWSER
    assert "no longer saved" in send(player, "end").json()["problem"]
    SavedGame.objects.update(touched=timezone.now() - timedelta(days=366))
    prune_games(month_ago)
    assert not SavedGame.objects.filter(key=KEY).exists()


def test_the_same_cards_again_count_for_nothing_and_the_points_game_goes_on(player):
    save(stacked("AS AC AH 4D 4H 6D 6H", HAND, target=50))
    lost = finish(player)
    again = deal(player, action="same", id="again", after=lost["table"]["token"]).json()["table"]
    assert (again["hand"], again["practice"]) == (["AS", "AC", "AH", "4D", "4H", "6D", "6H"], True)
    practised = finish(player, hints=True)
    assert practised["record"] == lost["record"] != {}
    assert practised["table"]["result"]["penalties"] != lost["table"]["result"]["penalties"]
    following = deal(player, action="next", after=practised["table"]["token"]).json()["table"]
    assert (following["totals"], following["practice"]) == (lost["table"]["result"]["totals"], False)


@pytest.mark.parametrize("action", ["same", "another"])
def test_a_hand_in_play_is_not_dealt_over(player, action):
    assert deal(player, action=action, after=TOKEN).status_code == 409
    assert stored() == stacked()

import json
from datetime import timedelta

import pytest
from django.urls import reverse
from django.utils import timezone

from kingscorner.actions import prune_games
from kingscorner.models import SavedGame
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
from tests.corner.requests import deal, finish_hand, send_action

pytestmark = pytest.mark.django_db

ALL_BUT_THE_LAST = " ".join(WINNING_MOVES[:-1])
FROM_A_BROWSER = {"smart": {"won": 3, "played": 8}, "expert": {"won": 0, "played": 2}}


def record(client):
    return client.get("/corner/").context["saved"]["record"]


def merge_record(client, hands):
    return client.post(reverse("corner:record"), {"action": "merge", "hands": hands, "games": "{}"})


def test_a_win_is_counted_once_however_often_it_is_sent(client_with_game):
    save_match(stacked_match(actions=ALL_BUT_THE_LAST, level="sharp", target=25, scored=((0, 5), (0, 5))))
    for _ in range(2):
        send_action(client_with_game, WINNING_MOVES[-1])
    assert (
        record(client_with_game)["hands"]
        == record(client_with_game)["games"]
        == {"sharp": {"won": 1, "played": 1}}
    )


def test_a_hand_that_the_leader_wins_at_once_is_counted_as_it_is_dealt(client_with_game, monkeypatch):
    save_match(stacked_match(actions=" ".join(WINNING_MOVES), target=50))
    monkeypatch.setattr("kingscorner.match.shuffled_deck", lambda rng: stacked_match(RIVAL, HAND).game.deck)
    answer = deal(client_with_game, action="next", after=TOKEN).json()
    assert answer["record"]["hands"] == {"smart": {"won": 0, "played": 1}}
    assert answer["record"]["games"] == {}


def test_the_record_starts_from_the_browsers_and_a_second_copy_adds_nothing(client_with_game):
    save_match(stacked_match(actions=ALL_BUT_THE_LAST))
    merge_record(client_with_game, json.dumps(FROM_A_BROWSER))
    assert send_action(client_with_game, WINNING_MOVES[-1]).status_code == 200
    merge_record(client_with_game, json.dumps(FROM_A_BROWSER))
    assert record(client_with_game)["hands"] == FROM_A_BROWSER | {"smart": {"won": 4, "played": 9}}


def test_a_browser_with_no_game_keeps_its_record_and_deals_beside_it(client):
    assert merge_record(client, json.dumps(FROM_A_BROWSER)).json()["table"] is None
    assert deal(client).json()["record"]["hands"] == FROM_A_BROWSER
    assert SavedGame.objects.count() == 1


def merge_daily(client, days_ago, streak, **changes):
    day = timezone.now().date() - timedelta(days=days_ago)
    daily = {"day": str(day), "streak": streak, "played": [2, 5], "left": 0, "won": True} | changes
    return client.post(reverse("corner:record"), {"action": "merge", "daily": json.dumps(daily)})


@pytest.mark.parametrize(
    ("earlier", "later", "streak"),
    [((1, 5), (0, 1), 6), ((2, 5), (0, 1), 1), ((2, 5), (0, 2), 7), ((1, 2), (0, 3), 3), ((0, 4), (0, 1), 4)],
    ids=["they meet", "a day missed", "two days since", "one holds the other", "the same day"],
)
@pytest.mark.parametrize("order", [1, -1])
def test_streaks_that_meet_are_joined_in_either_order_and_only_once(client, earlier, later, streak, order):
    for copy in (earlier, later)[::order] * 2:
        merge_daily(client, *copy)
    daily = record(client)["daily"]
    assert (daily["day"], daily["streak"]) == (str(timezone.now().date()), streak)


def test_a_days_deal_that_came_back_from_the_browser_is_practice(client):
    merge_daily(client, 0, 3)
    assert deal(client, action="daily", day=timezone.now().date()).json()["table"]["practice"]


def test_a_days_deal_becomes_practice_if_the_browsers_copy_arrives_after_it(client):
    deal(client, action="daily", day=timezone.now().date())
    before = merge_daily(client, 0, 3).json()["record"]
    answer = finish_hand(client)
    assert (answer["table"]["practice"], answer["record"]) == (True, before)


@pytest.mark.parametrize(
    "change",
    [{"day": "9999-01-01"}, {"day": 3}, {"played": "12"}, {"played": [1] * 99}, {"left": -1}, {"won": "yes"}],
    ids=lambda change: str(change)[:30],
)
def test_an_impossible_daily_result_is_refused(client, change):
    assert merge_daily(client, 0, 1, **change).json()["problem"].startswith("daily:")
    assert merge_daily(client, 0, 0).status_code == 400
    assert not SavedGame.objects.exists()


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
def test_an_unreadable_record_is_refused(client_with_game, hands):
    response = merge_record(client_with_game, hands)
    assert (response.status_code, response.json()["problem"][:6]) == (400, "hands:")
    assert record(client_with_game)["hands"] == {}


def test_a_reset_forgets_the_record_and_keeps_the_game(client_with_game):
    merge_record(client_with_game, json.dumps(FROM_A_BROWSER))
    client_with_game.post(reverse("corner:record"), {"action": "reset"})
    assert (record(client_with_game)["hands"], stored_match()) == ({}, stacked_match())


def test_pruning_keeps_a_record_for_as_long_as_its_cookie_lasts(client_with_game):
    merge_record(client_with_game, json.dumps(FROM_A_BROWSER))
    month_ago = timezone.now() - timedelta(days=30)
    SavedGame.objects.update(touched=timezone.now() - timedelta(days=300))
    assert [prune_games(month_ago), prune_games(month_ago)] == [1, 0]
    assert record(client_with_game)["hands"] == FROM_A_BROWSER
    assert "no longer saved" in send_action(client_with_game, "end").json()["problem"]
    SavedGame.objects.update(touched=timezone.now() - timedelta(days=366))
    prune_games(month_ago)
    assert not SavedGame.objects.filter(key=KEY).exists()


def test_the_same_cards_again_count_for_nothing_and_the_points_game_goes_on(client_with_game):
    save_match(stacked_match("AS AC AH 4D 4H 6D 6H", HAND, target=50))
    lost = finish_hand(client_with_game)
    again = deal(client_with_game, action="same", id="again", after=lost["table"]["token"]).json()["table"]
    assert (again["hand"], again["practice"]) == (["AS", "AC", "AH", "4D", "4H", "6D", "6H"], True)
    practised = finish_hand(client_with_game, hints=True)
    assert practised["record"] == lost["record"] != {}
    assert practised["table"]["result"]["penalties"] != lost["table"]["result"]["penalties"]
    following = deal(client_with_game, action="next", after=practised["table"]["token"]).json()["table"]
    assert (following["totals"], following["practice"]) == (lost["table"]["result"]["totals"], False)


@pytest.mark.parametrize("action", ["same", "another"])
def test_a_hand_in_play_is_not_dealt_over(client_with_game, action):
    assert deal(client_with_game, action=action, after=TOKEN).status_code == 409
    assert stored_match() == stacked_match()

from datetime import date, timedelta

import pytest
from django.test import Client
from django.utils import timezone

from kingscorner import actions
from kingscorner.actions import RequestIds
from kingscorner.daily import deal_of_the_day
from kingscorner.models import SavedGame
from kingscorner.rules.cards import card_names
from tests.corner.requests import deal, finish_hand, send_action

pytestmark = pytest.mark.django_db


def play_days(*days):
    """Return the record after passing through the deals of these days in January."""
    saved = None
    for day in days:
        saved = actions.start_daily(
            saved, RequestIds(f"deal-{day}", saved.token if saved else ""), date(2027, 1, day)
        )
        while not saved.match.game.table.over:
            saved = actions.play(saved, RequestIds(f"{saved.token}+", saved.token), "end")
    return saved.record


def test_everyone_gets_the_days_cards_and_the_same_answers(monkeypatch):
    monkeypatch.undo()  # today's own deal
    today, results = timezone.now().date(), []
    for client in (Client(), Client()):
        dealt = deal(client, action="daily", day=today, opponents=len(results) + 1).json()["table"]
        assert set(dealt["hand"]) == set(card_names(deal_of_the_day(today).game.view.hand))
        results.append(finish_hand(client, hints=True))
    assert results[0] == results[1]
    daily, table = results[0]["record"]["daily"], results[0]["table"]
    assert (daily["day"], daily["left"], daily["won"]) == (str(today), len(table["hand"]), not table["hand"])


def test_a_days_deal_is_fixed_and_differs_from_the_next():
    hands = [" ".join(card_names(deal_of_the_day(date(2027, 1, day)).game.view.hand)) for day in (1, 2)]
    assert hands[0] == "10H 7S 4S KC AD 4C 5S" != hands[1]


@pytest.mark.parametrize(
    ("days", "streak"), [((1,), 1), ((1, 2, 3), 3), ((1, 2, 4), 1), ((1, 2, 2, 1, 3), 3)]
)
def test_the_streak_counts_days_in_a_row_and_each_day_once(days, streak):
    record = play_days(*days)
    assert (record.daily.streak, record.hands["smart"].played) == (streak, len(set(days)))


@pytest.mark.parametrize(("days", "status"), [(-2, 400), (-1, 200), (1, 200), (2, 400)])
def test_the_day_must_be_today_somewhere(client, days, status):
    assert (
        deal(client, action="daily", day=timezone.now().date() + timedelta(days=days)).status_code == status
    )


@pytest.mark.parametrize("games_between", [0, 1, 2])
def test_a_deal_left_unfinished_goes_on_where_it_was_left(client, games_between):
    today = timezone.now().date()
    deal(client, action="daily", day=today)
    left = send_action(client, "end", "move", after="first").json()["table"]
    token = "move"
    for number in range(games_between):
        answer = deal(client, id=f"game-{number}", after=token).json()
        token = answer["table"]["token"]
        assert answer["record"] == {"hands": {}, "games": {}, "daily": None, "pausedDay": str(today)}
    resumed = deal(client, action="daily", day=today, id="back", after=token).json()["table"]
    assert resumed == left | {"token": "back"}
    record = finish_hand(client)["record"]
    assert (record["daily"]["streak"], record["pausedDay"]) == (1, None)


def test_yesterdays_unfinished_deal_does_not_stand_in_for_todays(client):
    today = timezone.now().date()
    deal(client, action="daily", day=today - timedelta(days=1))
    table = deal(client, action="daily", day=today, id="second", after="first").json()["table"]
    assert (table["day"], table["practice"]) == (str(today), False)


def test_practice_at_a_days_deal_is_not_kept_when_it_is_left(client):
    today = timezone.now().date()
    deal(client, action="daily", day=today)
    deal(client, action="daily", day=today, id="practice", after=finish_hand(client)["table"]["token"])
    assert deal(client, id="other", after="practice").status_code == 200
    assert SavedGame.objects.get().record["paused_daily"] is None

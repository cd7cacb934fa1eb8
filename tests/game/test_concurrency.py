"""Real threads, each with its own connection to a database on disk."""

from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from threading import Barrier

import pytest
from django.db import connection
from django.test import Client

from scorekeeper.models import Game, Score
from scorekeeper.rules import STANDARD
from tests.posting import SCRIPT, hand_form, stored_points
from tests.table import new_request_key, play_through, start, url

pytestmark = pytest.mark.django_db(transaction=True)
SIX, ROUNDS = list("ABCDEF"), 50
POINTS = [0, 11, 12, 13, 14, 15]


@pytest.fixture
def game(group):
    return start(group, SIX, replace(STANDARD, wilds=("2",) * ROUNDS))


@pytest.fixture
def at_once():
    phones, barrier = [Client() for _ in SIX], Barrier(len(SIX))

    def send(phone, address, form):
        barrier.wait()
        try:
            return phone.post(address, form, headers=SCRIPT).status_code
        finally:
            connection.close()

    with ThreadPoolExecutor(len(SIX)) as threads:
        yield lambda address, forms: list(threads.map(send, phones, [address] * len(SIX), forms))


def test_six_phones_each_saving_their_own_seat(game, at_once):
    for hand in range(1, ROUNDS + 1):
        forms = [
            {"request": new_request_key(), "partial": 1, f"shown-{seat}": "", f"score-{seat}": points}
            for seat, points in enumerate(POINTS, start=1)
        ]
        assert at_once(url("hand", game, hand), forms) == [200] * 6
        assert stored_points(game, hand) == POINTS
    game.refresh_from_db()
    assert (game.finished, game.revision, Score.objects.count()) == (True, 6 * ROUNDS, 6 * ROUNDS)


def test_six_phones_saving_the_whole_hand(game, at_once):
    """In turn: one request six times, six that agree, and six that disagree."""
    for hand in range(1, ROUNDS + 1):
        lasts = [20 + phone * (hand % 3 == 2) for phone in range(6)]
        forms = [hand_form([*POINTS[:5], last]) for last in lasts]
        statuses = at_once(url("hand", game, hand), [forms[0]] * 6 if hand % 3 == 0 else forms)
        assert sorted(statuses) == ([200, *[409] * 5] if hand % 3 == 2 else [200] * 6)
        assert stored_points(game, hand) == [*POINTS[:5], lasts[statuses.index(200)]]
    game.refresh_from_db()
    assert (game.finished, game.revision, Score.objects.count()) == (True, ROUNDS, 6 * ROUNDS)


def test_six_rematches_and_six_starts_make_one_game_each(group, at_once):
    game = play_through(start(group))
    assert at_once(url("rematch", game), [{"request": new_request_key()} for _ in SIX]) == [302] * 6
    assert (
        at_once(url("new_game", group), [{"request": "k" * 16, "player": SIX, "start": ""}] * 6) == [302] * 6
    )
    assert Game.objects.count() == 3

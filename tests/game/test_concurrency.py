"""Real threads, each with its own connection to a database on disk."""

from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from threading import Barrier

import pytest
from django.db import connection
from django.test import Client
from django.test.client import MULTIPART_CONTENT

from scorekeeper.models import Game, Score
from scorekeeper.rules import STANDARD
from tests.commands import hand_command
from tests.posting import SCRIPT, stored_points
from tests.table import new_request_key, play_through, start, url

pytestmark = pytest.mark.django_db(transaction=True)
SIX_NAMES, HANDS = list("ABCDEF"), 50
POINTS = [0, 11, 12, 13, 14, 15]


@pytest.fixture
def game(group):
    return start(group, SIX_NAMES, replace(STANDARD, wilds=("2",) * HANDS))


@pytest.fixture
def post_at_once():
    """A function that posts six forms from six threads at one moment, and returns their statuses."""
    phones, barrier = [Client() for _ in SIX_NAMES], Barrier(len(SIX_NAMES))

    def send(phone, address, form):
        barrier.wait()
        try:
            kind = "application/json" if "kind" in form else MULTIPART_CONTENT
            return phone.post(address, form, kind, headers=SCRIPT).status_code
        finally:
            connection.close()

    with ThreadPoolExecutor(len(SIX_NAMES)) as threads:
        yield lambda address, forms: list(threads.map(send, phones, [address] * len(SIX_NAMES), forms))


@pytest.mark.slow
def test_six_phones_saving_their_own_seats_at_once_lose_no_score(game, post_at_once):
    for hand in range(1, HANDS + 1):
        own = [
            hand_command(game, hand, [None] * at + [points], partial=True) for at, points in enumerate(POINTS)
        ]
        assert post_at_once(url("command", game.group), own) == [200] * 6
        assert stored_points(game, hand) == POINTS
    game.refresh_from_db()
    assert (game.finished, game.revision, Score.objects.count()) == (True, 6 * HANDS, 6 * HANDS)


@pytest.mark.slow
def test_six_phones_saving_one_hand_at_once_store_it_once(game, post_at_once):
    """In turn: one request six times, six that agree, and six that disagree."""
    for hand in range(1, HANDS + 1):
        lasts = [20 + phone * (hand % 3 == 2) for phone in range(6)]
        forms = [hand_command(game, hand, [*POINTS[:5], last]) for last in lasts]
        statuses = post_at_once(url("command", game.group), [forms[0]] * 6 if hand % 3 == 0 else forms)
        assert sorted(statuses) == ([200, *[409] * 5] if hand % 3 == 2 else [200] * 6)
        assert stored_points(game, hand) == [*POINTS[:5], lasts[statuses.index(200)]]
    game.refresh_from_db()
    assert (game.finished, game.revision, Score.objects.count()) == (True, HANDS, 6 * HANDS)


def test_six_rematches_and_six_starts_make_one_game_each(group, post_at_once):
    game = play_through(start(group))
    assert (
        post_at_once(url("rematch", game), [{"request": new_request_key()} for _ in SIX_NAMES]) == [302] * 6
    )
    assert (
        post_at_once(url("plain_group", group), [{"request": "k" * 16, "player": SIX_NAMES, "start": ""}] * 6)
        == [302] * 6
    )
    assert Game.objects.count() == 3

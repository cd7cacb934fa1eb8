from random import Random

import pytest

from kingscorner import actions
from tests.corner.matches import KEY, known_deal, save_match, stacked_match


@pytest.fixture(autouse=True)
def _known_deal_of_the_day(monkeypatch):
    """The calendar must not choose a test's cards: on some days an opponent goes out at once."""
    monkeypatch.setattr(actions, "deal_of_the_day", known_deal)


@pytest.fixture
def client_with_game(client, monkeypatch):
    """Return a test client whose cookie names a saved game. Later deals are seeded."""
    monkeypatch.setattr(actions, "make_rng", lambda: Random(1))
    save_match(stacked_match())
    client.cookies["corner"] = KEY
    return client

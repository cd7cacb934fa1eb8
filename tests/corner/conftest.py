from random import Random

import pytest

from kingscorner import actions
from tests.corner.matches import KEY, save_match, stacked_match


@pytest.fixture
def client_with_game(client, monkeypatch):
    """Return a test client whose cookie names a saved game. Later deals are seeded."""
    monkeypatch.setattr(actions, "make_rng", lambda: Random(1))
    save_match(stacked_match())
    client.cookies["corner"] = KEY
    return client

from random import Random

import pytest

from kingscorner import actions
from tests.corner.matches import KEY, save, stacked


@pytest.fixture
def player(client, monkeypatch):
    """A browser with a saved game. Later deals are seeded."""
    monkeypatch.setattr(actions, "randomness", lambda: Random(1))
    save(stacked())
    client.cookies["corner"] = KEY
    return client

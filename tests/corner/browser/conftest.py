from random import Random

import pytest

from kingscorner import actions
from tests.corner.browser.seat import Seat
from tests.corner.matches import KEY, save, stacked


@pytest.fixture
def sit(phone, server, monkeypatch):
    """Opens the table on a saved match. Later deals are seeded."""
    monkeypatch.setattr(actions, "randomness", lambda: Random(1))

    def open_table(match=None, **options):
        save(match or stacked())
        page = phone(**options)
        page.context.add_cookies([{"name": "corner", "value": KEY, "url": f"{server.url}/corner/"}])
        page.goto("/corner/")
        return Seat(page)

    return open_table

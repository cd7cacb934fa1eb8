from random import Random

import pytest

from kingscorner import actions
from tests.corner.browser.table_page import TablePage
from tests.corner.matches import KEY, save_match, stacked_match


@pytest.fixture
def open_table(phone, server, monkeypatch):
    """Return a function that saves a match and opens it in a browser. Later deals are seeded."""
    monkeypatch.setattr(actions, "make_rng", lambda: Random(1))

    def open_match(match=None, **options):
        save_match(match or stacked_match())
        page = phone(**options)
        page.context.add_cookies([{"name": "corner", "value": KEY, "url": f"{server.url}/corner/"}])
        page.goto("/corner/")
        return TablePage(page)

    return open_match

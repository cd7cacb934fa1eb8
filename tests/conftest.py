"""Fixtures that every test may use."""

import pytest
from django.utils import translation
from hypothesis import HealthCheck, settings

from kingsserver.serving.static_files import collect_static
from scorekeeper.actions.groups import create_group

from . import table
from .old_group import add_varied_games

pytest_plugins = ["tests.browser.fixtures", "tests.offline.node"]

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


@pytest.fixture(scope="session", autouse=True)
def _static_files():
    collect_static()


@pytest.fixture(autouse=True)
def _english():
    """A request leaves its language active in the thread, where the next test would find it."""
    translation.deactivate()


@pytest.fixture
def group(db):
    return create_group("The Lake House").group


@pytest.fixture
def game(group):
    """Alex, Sam, Jo and Lee in seats 1 to 4, before the first hand. Alex deals."""
    return table.start(group)


@pytest.fixture
def old_group(group):
    """A group with a history of games."""
    add_varied_games(group)
    return group


@pytest.fixture
def empty_group(db):
    """A second group, with no players or games."""
    return create_group("A new home").group

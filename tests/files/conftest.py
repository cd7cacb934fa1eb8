import pytest

from scorekeeper.actions.groups import create_group

from .past import give_a_past


@pytest.fixture
def old_group(group):
    give_a_past(group)
    return group


@pytest.fixture
def empty_group(db):
    return create_group("A new home").group

from datetime import timedelta

import pytest
from django.core.management import call_command
from django.utils import timezone

from kingscorner.models import SavedGame
from scorekeeper.actions.games import set_deleted
from scorekeeper.actions.groups import create_group
from scorekeeper.models import Group
from tests import table

from .conftest import refusal


@pytest.mark.django_db(transaction=True)
def test_only_abandoned_corner_games_and_empty_groups_are_removed(capsys):
    old = timezone.now() - timedelta(days=31)
    create_group("Empty")
    create_group("Home", is_home=True)
    table.start(create_group("Playing").group)
    set_deleted(table.start(create_group("Deleted its game").group), table.new_request_key(), True)
    Group.objects.update(created_at=old)
    create_group("Just made")
    SavedGame.objects.create(key="abandoned", state={"format": 2}, touched=old)
    SavedGame.objects.create(key="paused", state={"format": 2}, touched=old + timedelta(days=2))

    call_command("prune", days=30)

    assert capsys.readouterr().out == "Kings Corner games removed: 1\nEmpty groups removed: 1\n"
    assert {group.name for group in Group.objects.all()} == {
        "Home",
        "Playing",
        "Deleted its game",
        "Just made",
    }
    assert SavedGame.objects.get().key == "paused"


def test_a_negative_age_is_refused(kings):
    assert "--days" in refusal(kings.run("prune", "--days=-1"))

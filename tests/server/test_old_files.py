"""What any release has stored, this one must open."""

import json
import shutil

import pytest

from kingsserver.database.versions import known_migrations
from tests.fixtures.make import FOLDER, scores_at

from .test_moving import REDO

CHIPS = """import json; from scorekeeper.models import Player
print(json.dumps(list(Player.objects.order_by("pk").values_list("name", "colour", "mark"))))"""
ROLES = """import json; from scorekeeper.models import Group
live = [group.links.filter(game=None, revoked_at=None) for group in Group.objects.all()]
print(json.dumps([sorted(links.values_list("role", flat=True)) for links in live]))"""
LOG = """import json; from django.utils import translation; from scorekeeper.models import Change
translation.activate("de")
print(json.dumps([[each.text, each.description] for each in Change.objects.order_by("pk")]))"""
RELEASES = sorted(path.name for path in FOLDER.glob("schema-*"))


def test_todays_tables_have_their_fixture():
    assert f"schema-{len(known_migrations())}" in RELEASES, "Run `python -m tests.fixtures.make`."


@pytest.mark.parametrize("release", RELEASES)
@pytest.mark.parametrize("file", ["kings.sqlite3", "backup.sqlite3"])
def test_links_scores_and_undo_still_work(kings, release, file):
    if file == "kings.sqlite3":
        for old in kings.data.glob("kings.sqlite3*"):
            old.unlink()
        shutil.copy(FOLDER / release / file, kings.data)
    else:
        kings.do("restore", FOLDER / release / file)
    expected = json.loads((FOLDER / release / "expected.json").read_text())
    assert kings.start().group_path == expected["home"]
    assert {path: scores_at(kings, path) for path in expected["games"]} == expected["games"]
    for path in expected["games"]:
        # A game with only its totals leads on to its result.
        assert kings.get(kings.get(path).headers.get("Location", path)).status == 200
    assert set(map(tuple, json.loads(kings.python(ROLES)))) == {("owner", "player", "watcher")}
    log = json.loads(kings.python(LOG))
    assert all(shown == written for written, shown in log if written)
    assert log[0][1].startswith("Hand 1: " if log[0][0] else "Runde 1: ")
    assert ["Priya", "The Lake House"] in json.loads(kings.python(REDO))
    assert json.loads(kings.python(CHIPS))[:3] == [["Alex", 1, "A"], ["Sam", 2, "S"], ["Émile", 3, "É"]]

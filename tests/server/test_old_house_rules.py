"""The first release remembered one set of rules for a group. Upgrading turns them into saved sets."""

import json
from dataclasses import replace

from scorekeeper.rules import PRESETS, STANDARD

FILL_THE_FIRST_RELEASE = """
import json
from django.db import connection
from django.db.migrations.executor import MigrationExecutor
first = ("scorekeeper", "0001_initial")
old = MigrationExecutor(connection).migrate([first]).apps.get_app_config("scorekeeper")
for name, (remembered, played) in json.loads({groups!r}).items():
    group = old.get_model("Group").objects.create(name=name, rules=remembered)
    for at, (rules, key) in enumerate(played):
        group.games.create(rules=rules, rules_key=key, played_on="2026-01-01", request_key=str(at))
"""
UPGRADE_AND_SHOW = """
import json
from kingsserver.database.upgrading import prepare_database
from scorekeeper.models import Group
prepare_database()
print(json.dumps({
    group.name: {
        "usual": group.house_rules.key,
        "saved": [[saved.name, saved.house_rules.key] for saved in group.saved_rules.order_by("pk")],
        "games": [game.house_rules.name for game in group.games.order_by("pk")],
    }
    for group in Group.objects.all()
}))
"""
UPGRADE_AND_SHOW_KEYS = """
import json
from kingsserver.database.upgrading import prepare_database
from scorekeeper.models import Game
prepare_database()
print(json.dumps(list(Game.objects.order_by("pk").values_list("rules_key", "rules"))))
"""
OWN = [replace(STANDARD, joker_value=points) for points in (30, 40, 50, 60)]


def test_remembered_and_recently_played_rules_become_saved_sets(either_database):
    groups = {
        "Remembered": (OWN[0], [OWN[0]]),
        "Then played Quick": (PRESETS["Quick"], [OWN[1], OWN[1], PRESETS["Quick"]]),
        "Tinkerers": (OWN[3], OWN),
        "Plain": (STANDARD, [STANDARD]),
    }
    stored = {
        name: (remembered.to_dict(), [(rules.to_dict(), rules.key) for rules in played])
        for name, (remembered, played) in groups.items()
    }
    either_database.data.mkdir(exist_ok=True)
    either_database.python(FILL_THE_FIRST_RELEASE.format(groups=json.dumps(stored)))
    first, second, third = "House rules", "House rules (2)", "House rules (3)"
    assert json.loads(either_database.python(UPGRADE_AND_SHOW).splitlines()[-1]) == {
        "Remembered": {"usual": OWN[0].key, "saved": [[first, OWN[0].key]], "games": [first]},
        "Then played Quick": {
            "usual": PRESETS["Quick"].key,
            "saved": [[first, OWN[1].key]],
            "games": [first, first, "Quick"],
        },
        "Tinkerers": {
            "usual": OWN[3].key,
            "saved": [[first, OWN[3].key], [second, OWN[2].key], [third, OWN[1].key]],
            "games": ["House rules", third, second, first],
        },
        "Plain": {"usual": STANDARD.key, "saved": [], "games": ["Kings"]},
    }


def test_games_that_differ_only_in_their_melds_pool_after_upgrading(either_database):
    crowns = PRESETS["Five Crowns"]
    played = [
        (STANDARD.to_dict(), STANDARD.key),
        *[(replace(STANDARD, free_wilds=True).to_dict(), "with free wilds")] * 2,
        (replace(crowns, free_wilds=False).to_dict(), "limited wilds"),
    ]
    either_database.data.mkdir(exist_ok=True)
    either_database.python(
        FILL_THE_FIRST_RELEASE.format(groups=json.dumps({"Ours": (STANDARD.to_dict(), played)}))
    )
    stored = json.loads(either_database.python(UPGRADE_AND_SHOW_KEYS).splitlines()[-1])
    assert [key for key, _ in stored] == [STANDARD.key] * 3 + [crowns.key]
    assert [rules for _, rules in stored] == [rules for rules, _ in played]

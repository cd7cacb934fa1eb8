"""Give games the rules key that leaves out what makes a meld, so that their records pool."""

from typing import Any

from django.db import migrations
from django.db.models import Min

# Safe to use here, because stored rules always open and their key must not change again.
from scorekeeper.rules.house_rules import HouseRules


def renew_keys(apps: Any, editor: Any) -> None:
    games = apps.get_model("scorekeeper", "Game").objects.using(editor.connection.alias)
    examples = games.order_by().values("rules_key").annotate(first=Min("pk")).values("first")
    for old_key, stored in list(games.filter(pk__in=examples).values_list("rules_key", "rules")):
        key = HouseRules.from_dict(stored).key
        if key != old_key:
            games.filter(rules_key=old_key).update(rules_key=key)


class Migration(migrations.Migration):
    dependencies = [("scorekeeper", "0009_totals_and_endings")]

    operations = [migrations.RunPython(renew_keys, migrations.RunPython.noop)]

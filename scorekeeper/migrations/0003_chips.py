"""Give every player a colour and a mark, and remember players who are merged or deleted."""

from collections import defaultdict

import django.db.models.deletion
from django.apps.registry import Apps
from django.db import migrations, models
from django.db.backends.base.schema import BaseDatabaseSchemaEditor

from scorekeeper.rules.chips import Chip, new_chip


def give_chips(apps: Apps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    """Players who are still shown choose first, in the order that they joined."""
    rows = apps.get_model("scorekeeper", "Player").objects.using(schema_editor.connection.alias)
    players, chips = list(rows.order_by("hidden", "pk")), defaultdict[int, list[Chip]](list)
    for player in players:
        player.colour, player.mark = chip = new_chip(player.name, chips[player.group_id])
        chips[player.group_id].append(chip)
    rows.bulk_update(players, ["colour", "mark"], batch_size=200)
    if schema_editor.connection.vendor == "postgresql":
        schema_editor.execute("SET CONSTRAINTS ALL IMMEDIATE")  # or pending checks would stop the next step


class Migration(migrations.Migration):
    dependencies = [("scorekeeper", "0002_rule_sets")]

    operations = [
        migrations.AddField("player", "colour", models.PositiveSmallIntegerField(default=0)),
        migrations.AddField("player", "mark", models.CharField(default="", max_length=32), preserve_default=False),
        migrations.RunPython(give_chips, migrations.RunPython.noop),
        migrations.AddConstraint("player", models.UniqueConstraint(fields=("group", "mark"), name="one_player_per_mark")),
        migrations.CreateModel(
            name="FormerPlayer",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("number", models.PositiveBigIntegerField()),
                ("group", models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name="former_players", to="scorekeeper.group")),
                ("merged_into", models.ForeignKey(blank=True, null=True, on_delete=django.db.models.deletion.SET_NULL, related_name="+", to="scorekeeper.player")),
            ],
        ),
    ]

"""Add seasons, the mark that leaves a game out of the statistics, and two results of each seat."""

from itertools import groupby
from operator import itemgetter

import django.db.models.deletion
from django.apps.registry import Apps
from django.db import migrations, models
from django.db.backends.base.schema import BaseDatabaseSchemaEditor

# The same sum as `actions.results._share_beaten`.
FILL_SHARES = """
    UPDATE scorekeeper_seat SET share_beaten = (
        SELECT AVG(CASE
            WHEN rival.place > scorekeeper_seat.place THEN CAST(1 AS DOUBLE PRECISION)
            WHEN rival.place = scorekeeper_seat.place THEN 0.5
            ELSE 0
        END)
        FROM scorekeeper_seat AS rival
        WHERE rival.game_id = scorekeeper_seat.game_id AND rival.id <> scorekeeper_seat.id AND rival.place IS NOT NULL
    )
    WHERE place IS NOT NULL
"""


def fill_hand_points(apps: Apps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    scores = apps.get_model("scorekeeper", "Score").objects.using(schema_editor.connection.alias)
    whole = scores.filter(
        seat__game__finished=True, seat__first_hand=1, seat__last_hand=None, seat__breaks__isnull=True
    )
    rows = whole.order_by("seat_id", "hand__number").values_list("seat", "points").iterator()
    texts = [(",".join(str(row[1]) for row in own), seat) for seat, own in groupby(rows, itemgetter(0))]
    with schema_editor.connection.cursor() as cursor:
        cursor.executemany("UPDATE scorekeeper_seat SET hand_points = %s WHERE id = %s", texts)
        if schema_editor.connection.vendor == "postgresql":
            cursor.execute("SET CONSTRAINTS ALL IMMEDIATE")  # or pending checks would stop the next step


class Migration(migrations.Migration):
    dependencies = [("scorekeeper", "0003_chips")]

    operations = [
        migrations.CreateModel(
            name="Season",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("name", models.CharField(max_length=60)),
                ("name_key", models.TextField()),
                ("first_day", models.DateField()),
                ("last_day", models.DateField()),
                ("group", models.ForeignKey(db_index=False, on_delete=django.db.models.deletion.CASCADE, related_name="seasons", to="scorekeeper.group")),
            ],
            options={
                "ordering": ["-last_day", "-first_day", "name_key"],
                "constraints": [
                    models.UniqueConstraint(fields=("group", "name_key"), name="one_season_per_name"),
                    models.CheckConstraint(condition=models.Q(last_day__gte=models.F("first_day")), name="season_has_a_day"),
                ],
            },
        ),
        migrations.RemoveIndex("game", "games_newest_first"),
        migrations.AddField("game", "left_out", models.BooleanField(default=False)),
        migrations.AddIndex(
            "game",
            models.Index(
                fields=["group", "-played_on", "-id", "deleted_at", "finished", "left_out", "rules_key"],
                name="games_newest_first",
            ),
        ),
        migrations.AddField("seat", "share_beaten", models.FloatField(blank=True, null=True)),
        migrations.AddField("seat", "hand_points", models.TextField(blank=True, default="")),
        migrations.RunSQL([FILL_SHARES], migrations.RunSQL.noop),
        migrations.RunPython(fill_hand_points, migrations.RunPython.noop),
    ]

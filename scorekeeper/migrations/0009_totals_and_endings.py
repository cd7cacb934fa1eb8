"""Keep bonuses and penalties, early finishes and tie-breaks, and let totals go below zero."""

from django.apps.registry import Apps
from django.db import migrations, models
from django.db.backends.base.schema import BaseDatabaseSchemaEditor


def fill_in(apps: Apps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    """Mark the seats of those who joined late, left or missed hands."""
    seats = apps.get_model("scorekeeper", "Seat").objects.using(schema_editor.connection.alias)
    seats.exclude(first_hand=1, last_hand=None, breaks__isnull=True).update(whole_game=False)


class Migration(migrations.Migration):

    dependencies = [
        ('scorekeeper', '0008_closed_games'),
    ]

    operations = [
        migrations.AddField(
            model_name='game',
            name='finished_early',
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name='game',
            name='tie_break',
            field=models.PositiveIntegerField(blank=True, null=True),
        ),
        migrations.AddField(
            model_name='score',
            name='adjustments',
            field=models.JSONField(blank=True, null=True),
        ),
        migrations.AddField(
            model_name='seat',
            name='whole_game',
            field=models.BooleanField(default=True),
        ),
        migrations.AlterField(
            model_name='seat',
            name='starting_points',
            field=models.IntegerField(blank=True, default=0, null=True),
        ),
        migrations.AlterField(
            model_name='seat',
            name='total',
            field=models.IntegerField(default=0),
        ),
        migrations.RunPython(fill_in, migrations.RunPython.noop),
    ]

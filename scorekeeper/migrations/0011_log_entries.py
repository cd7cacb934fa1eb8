"""Let the logs hold what happened as data. Rows that are there already keep their text."""

from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("scorekeeper", "0010_pool_meld_rules")]

    operations = [
        migrations.AddField("change", "entry", models.JSONField(blank=True, null=True)),
        migrations.AddField("proposal", "entry", models.JSONField(blank=True, null=True)),
        migrations.AddField("rosterchange", "entry", models.JSONField(blank=True, null=True)),
        migrations.AlterField("proposal", "text", models.TextField(blank=True)),
        migrations.AlterField("rosterchange", "text", models.TextField(blank=True)),
    ]

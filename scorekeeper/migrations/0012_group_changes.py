"""Let the log of changes to players hold changes to seasons and saved rule sets too."""

from django.db import migrations, models

KINDS = [
    ("edit", "Edit"),
    ("merge", "Merge"),
    ("delete", "Delete"),
    ("season", "Season"),
    ("rules", "Rules"),
]


class Migration(migrations.Migration):
    dependencies = [("scorekeeper", "0011_log_entries")]

    operations = [
        migrations.RenameModel("RosterChange", "GroupChange"),
        migrations.AlterField(
            "groupchange",
            "group",
            models.ForeignKey(on_delete=models.CASCADE, related_name="group_changes", to="scorekeeper.group"),
        ),
        migrations.AlterField("groupchange", "kind", models.CharField(choices=KINDS, max_length=6)),
        migrations.AlterField("groupchange", "player", models.UUIDField(blank=True, null=True)),
    ]

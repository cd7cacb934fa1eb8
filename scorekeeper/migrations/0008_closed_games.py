"""Let games close, keep corrections for the owner, and log changes to players."""

import uuid
from datetime import timedelta

import django.db.models.deletion
import django.utils.timezone
from django.apps.registry import Apps
from django.db import migrations, models
from django.db.backends.base.schema import BaseDatabaseSchemaEditor


def fill_in(apps: Apps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    """Give each player a uid of their own. A game finished at its last change, and an old one is closed."""
    database = schema_editor.connection.alias
    rows = apps.get_model("scorekeeper", "Player").objects.using(database)
    players = list(rows.only("pk"))
    for player in players:
        player.uid = uuid.uuid4()
    rows.bulk_update(players, ["uid"], batch_size=200)
    finished = apps.get_model("scorekeeper", "Game").objects.using(database).filter(finished=True)
    finished.update(finished_at=models.F("changed_at"))
    finished.filter(played_on__lt=django.utils.timezone.localdate() - timedelta(days=2)).update(closed=True)
    if schema_editor.connection.vendor == "postgresql":
        schema_editor.execute("SET CONSTRAINTS ALL IMMEDIATE")  # or pending checks would stop the new indexes


class Migration(migrations.Migration):

    dependencies = [
        ('scorekeeper', '0007_imports'),
    ]

    operations = [
        migrations.CreateModel(
            name='Proposal',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('request_key', models.CharField(max_length=64)),
                ('text', models.TextField()),
                ('hand', models.PositiveSmallIntegerField()),
                ('scores', models.JSONField()),
                ('made_at', models.DateTimeField(default=django.utils.timezone.now)),
                ('waiting', models.BooleanField(default=True)),
            ],
        ),
        migrations.CreateModel(
            name='RosterChange',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('kind', models.CharField(choices=[('edit', 'Edit'), ('merge', 'Merge'), ('delete', 'Delete')], max_length=6)),
                ('player', models.UUIDField()),
                ('role', models.CharField(choices=[('owner', 'Owner'), ('player', 'Player'), ('watcher', 'Watcher')], max_length=7)),
                ('text', models.TextField()),
                ('before', models.JSONField()),
                ('after', models.JSONField(default=dict)),
                ('made_at', models.DateTimeField(default=django.utils.timezone.now)),
                ('undone_at', models.DateTimeField(blank=True, null=True)),
            ],
        ),
        migrations.AddField(
            model_name='change',
            name='while_closed',
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name='game',
            name='closed',
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name='game',
            name='finished_at',
            field=models.DateTimeField(blank=True, null=True),
        ),
        migrations.AddField(
            model_name='player',
            name='uid',
            field=models.UUIDField(default=uuid.uuid4),
        ),
        migrations.AddField(
            model_name='player',
            name='unranked',
            field=models.BooleanField(default=False),
        ),
        migrations.AddIndex(
            model_name='change',
            index=models.Index(condition=models.Q(('while_closed', True)), fields=['game'], name='changes_while_closed'),
        ),
        migrations.AddField(
            model_name='proposal',
            name='game',
            field=models.ForeignKey(db_index=False, on_delete=django.db.models.deletion.CASCADE, related_name='proposals', to='scorekeeper.game'),
        ),
        migrations.AddField(
            model_name='rosterchange',
            name='group',
            field=models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='roster_changes', to='scorekeeper.group'),
        ),
        migrations.AddIndex(
            model_name='proposal',
            index=models.Index(condition=models.Q(('waiting', True)), fields=['game'], name='waiting_proposals'),
        ),
        migrations.AddConstraint(
            model_name='proposal',
            constraint=models.UniqueConstraint(fields=('game', 'request_key'), name='one_proposal_per_request'),
        ),
        migrations.RunPython(fill_in, migrations.RunPython.noop),
    ]

"""Links get a role, and games a round and a table."""

from typing import Any

from django.db import migrations, models

from scorekeeper.keys import new_key


def make_owners(apps: Any, schema_editor: Any) -> None:
    """Every scoring link made so far is an owner's."""
    links = apps.get_model("scorekeeper", "Link").objects.using(schema_editor.connection.alias)
    links.filter(game=None).update(role="owner")


def add_guest_links(apps: Any, schema_editor: Any) -> None:
    """A group with no link is half erased, and must stay without one."""
    link = apps.get_model("scorekeeper", "Link")
    links = link.objects.using(schema_editor.connection.alias)
    groups = list(links.filter(role="owner", revoked_at=None).values_list("group", flat=True))
    links.bulk_create(
        link(key=new_key(), group_id=group, role=role) for group in groups for role in ("player", "watcher")
    )


class Migration(migrations.Migration):

    dependencies = [
        ('scorekeeper', '0004_seasons'),
    ]

    operations = [
        migrations.RemoveConstraint(
            model_name='link',
            name='one_live_scoring_link',
        ),
        migrations.AddField(
            model_name='game',
            name='round_number',
            field=models.PositiveSmallIntegerField(blank=True, null=True),
        ),
        migrations.AddField(
            model_name='game',
            name='table_number',
            field=models.PositiveSmallIntegerField(blank=True, null=True),
        ),
        migrations.AddField(
            model_name='link',
            name='revoked_by',
            field=models.CharField(blank=True, max_length=64),
        ),
        migrations.AddField(
            model_name='link',
            name='role',
            field=models.CharField(choices=[('owner', 'Owner'), ('player', 'Player'), ('watcher', 'Watcher')], default='watcher', max_length=7),
        ),
        migrations.RunPython(make_owners),
        migrations.AddConstraint(
            model_name='link',
            constraint=models.UniqueConstraint(condition=models.Q(('game', None), ('revoked_at', None)), fields=('group', 'role'), name='one_live_link_per_role'),
        ),
        migrations.AddConstraint(
            model_name='link',
            constraint=models.CheckConstraint(condition=models.Q(('game', None), ('role', 'watcher'), _connector='OR'), name='game_link_only_watches'),
        ),
        # Last, because PostgreSQL cannot alter a table that has new rows still to check.
        migrations.RunPython(add_guest_links),
    ]

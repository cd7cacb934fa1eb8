import django.db.models.deletion
import django.utils.timezone
import scorekeeper.keys
import scorekeeper.models.group
import uuid
from django.db import migrations, models


class Migration(migrations.Migration):

    initial = True

    dependencies = [
    ]

    operations = [
        migrations.CreateModel(
            name='Group',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('name', models.CharField(max_length=60)),
                ('rules', models.JSONField(default=scorekeeper.models.group.standard_rules)),
                ('time_zone', models.CharField(blank=True, max_length=64)),
                ('is_home', models.BooleanField(default=False)),
                ('request_key', models.CharField(blank=True, max_length=64)),
                ('created_at', models.DateTimeField(default=django.utils.timezone.now)),
            ],
            options={
                'constraints': [models.CheckConstraint(condition=models.Q(('name', ''), _negated=True), name='group_has_name'), models.UniqueConstraint(condition=models.Q(('is_home', True)), fields=('is_home',), name='one_home_group'), models.UniqueConstraint(condition=models.Q(('request_key', ''), _negated=True), fields=('request_key',), name='one_group_per_request')],
            },
        ),
        migrations.CreateModel(
            name='Game',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('uid', models.UUIDField(default=uuid.uuid4)),
                ('request_key', models.CharField(blank=True, max_length=64)),
                ('rules', models.JSONField()),
                ('rules_key', models.CharField(max_length=16)),
                ('revision', models.PositiveIntegerField(default=0)),
                ('played_on', models.DateField()),
                ('title', models.CharField(blank=True, max_length=100)),
                ('note', models.TextField(blank=True)),
                ('stopped', models.BooleanField(default=False)),
                ('created_at', models.DateTimeField(default=django.utils.timezone.now)),
                ('changed_at', models.DateTimeField(default=django.utils.timezone.now)),
                ('deleted_at', models.DateTimeField(blank=True, null=True)),
                ('hands_played', models.PositiveSmallIntegerField(default=0)),
                ('finished', models.BooleanField(default=False)),
                ('rematch_of', models.ForeignKey(blank=True, null=True, on_delete=django.db.models.deletion.SET_NULL, related_name='rematches', to='scorekeeper.game')),
                ('group', models.ForeignKey(db_index=False, on_delete=django.db.models.deletion.CASCADE, related_name='games', to='scorekeeper.group')),
            ],
        ),
        migrations.CreateModel(
            name='Hand',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('number', models.PositiveSmallIntegerField()),
                ('game', models.ForeignKey(db_index=False, on_delete=django.db.models.deletion.CASCADE, related_name='hands', to='scorekeeper.game')),
            ],
        ),
        migrations.CreateModel(
            name='Link',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('key', models.CharField(default=scorekeeper.keys.new_key, max_length=24, unique=True)),
                ('revoked_at', models.DateTimeField(blank=True, null=True)),
                ('game', models.ForeignKey(blank=True, null=True, on_delete=django.db.models.deletion.CASCADE, related_name='links', to='scorekeeper.game')),
                ('group', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='links', to='scorekeeper.group')),
            ],
        ),
        migrations.CreateModel(
            name='Player',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('name', models.CharField(max_length=40)),
                ('name_key', models.TextField()),
                ('short_name', models.CharField(blank=True, max_length=8)),
                ('hidden', models.BooleanField(default=False)),
                ('group', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='players', to='scorekeeper.group')),
            ],
        ),
        migrations.CreateModel(
            name='Seat',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('number', models.PositiveIntegerField()),
                ('position', models.PositiveSmallIntegerField()),
                ('first_hand', models.PositiveSmallIntegerField(default=1)),
                ('last_hand', models.PositiveSmallIntegerField(blank=True, null=True)),
                ('starting_points', models.PositiveIntegerField(default=0)),
                ('total', models.PositiveIntegerField(default=0)),
                ('place', models.PositiveSmallIntegerField(blank=True, null=True)),
                ('won', models.BooleanField(default=False)),
                ('outs', models.PositiveSmallIntegerField(default=0)),
                ('worst_hand', models.PositiveSmallIntegerField(blank=True, null=True)),
                ('worst_points', models.PositiveSmallIntegerField(blank=True, null=True)),
                ('comeback', models.PositiveIntegerField(blank=True, null=True)),
                ('margin', models.PositiveIntegerField(blank=True, null=True)),
                ('game', models.ForeignKey(db_index=False, on_delete=django.db.models.deletion.CASCADE, related_name='seats', to='scorekeeper.game')),
                ('player', models.ForeignKey(db_index=False, on_delete=django.db.models.deletion.RESTRICT, related_name='seats', to='scorekeeper.player')),
            ],
        ),
        migrations.CreateModel(
            name='Score',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('points', models.PositiveSmallIntegerField()),
                ('cards', models.TextField(blank=True)),
                ('hand', models.ForeignKey(db_index=False, on_delete=django.db.models.deletion.CASCADE, related_name='scores', to='scorekeeper.hand')),
                ('seat', models.ForeignKey(on_delete=django.db.models.deletion.RESTRICT, related_name='scores', to='scorekeeper.seat')),
            ],
        ),
        migrations.AddField(
            model_name='hand',
            name='dealer',
            field=models.ForeignKey(on_delete=django.db.models.deletion.RESTRICT, related_name='deals', to='scorekeeper.seat'),
        ),
        migrations.CreateModel(
            name='Change',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('request_key', models.CharField(max_length=64)),
                ('status', models.CharField(choices=[('done', 'Done'), ('undone', 'Undone'), ('dropped', 'Dropped'), ('noted', 'Noted')], max_length=8)),
                ('text', models.TextField(blank=True)),
                ('before', models.JSONField(default=dict)),
                ('after', models.JSONField(default=dict)),
                ('made_at', models.DateTimeField(default=django.utils.timezone.now)),
                ('game', models.ForeignKey(db_index=False, on_delete=django.db.models.deletion.CASCADE, related_name='changes', to='scorekeeper.game')),
            ],
            options={
                'constraints': [models.UniqueConstraint(fields=('game', 'request_key'), name='one_change_per_request')],
            },
        ),
        migrations.AddIndex(
            model_name='game',
            index=models.Index(fields=['group', '-played_on', '-id', 'deleted_at', 'finished', 'rules_key'], name='games_newest_first'),
        ),
        migrations.AddConstraint(
            model_name='game',
            constraint=models.UniqueConstraint(fields=('group', 'uid'), name='one_game_per_uid'),
        ),
        migrations.AddConstraint(
            model_name='game',
            constraint=models.UniqueConstraint(condition=models.Q(('request_key', ''), _negated=True), fields=('group', 'request_key'), name='one_game_per_request'),
        ),
        migrations.AddConstraint(
            model_name='link',
            constraint=models.UniqueConstraint(condition=models.Q(('game', None), ('revoked_at', None)), fields=('group',), name='one_live_scoring_link'),
        ),
        migrations.AddConstraint(
            model_name='link',
            constraint=models.UniqueConstraint(condition=models.Q(('revoked_at', None)), fields=('game',), name='one_live_watch_link'),
        ),
        migrations.AddConstraint(
            model_name='player',
            constraint=models.UniqueConstraint(fields=('group', 'name_key'), name='one_player_per_name'),
        ),
        migrations.AddConstraint(
            model_name='player',
            constraint=models.CheckConstraint(condition=models.Q(('name_key', ''), _negated=True), name='player_has_name'),
        ),
        migrations.AddIndex(
            model_name='seat',
            index=models.Index(fields=['player', 'game'], name='games_of_player'),
        ),
        migrations.AddConstraint(
            model_name='seat',
            constraint=models.UniqueConstraint(fields=('game', 'player'), name='one_seat_per_player'),
        ),
        migrations.AddConstraint(
            model_name='seat',
            constraint=models.UniqueConstraint(fields=('game', 'number'), name='one_seat_per_number'),
        ),
        migrations.AddConstraint(
            model_name='seat',
            constraint=models.UniqueConstraint(fields=('game', 'position'), name='one_seat_per_position'),
        ),
        migrations.AddConstraint(
            model_name='seat',
            constraint=models.CheckConstraint(condition=models.Q(('first_hand__gte', 1), models.Q(('last_hand', None), ('last_hand__gte', models.F('first_hand')), _connector='OR')), name='seat_plays_a_hand'),
        ),
        migrations.AddConstraint(
            model_name='score',
            constraint=models.UniqueConstraint(fields=('hand', 'seat'), name='one_score_per_seat'),
        ),
        migrations.AddConstraint(
            model_name='score',
            constraint=models.UniqueConstraint(condition=models.Q(('points', 0)), fields=('hand',), name='one_player_out'),
        ),
        migrations.AddConstraint(
            model_name='score',
            constraint=models.CheckConstraint(condition=models.Q(('points__gt', 0), ('cards', ''), _connector='OR'), name='out_holds_no_cards'),
        ),
        migrations.AddConstraint(
            model_name='hand',
            constraint=models.UniqueConstraint(fields=('game', 'number'), name='one_hand_per_number'),
        ),
        migrations.AddConstraint(
            model_name='hand',
            constraint=models.CheckConstraint(condition=models.Q(('number__range', (1, 52))), name='hand_in_range'),
        ),
    ]

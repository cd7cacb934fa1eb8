import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):

    dependencies = [
        ('scorekeeper', '0005_guests_and_tables'),
    ]

    operations = [
        migrations.AddField(
            model_name='game',
            name='totals_only',
            field=models.BooleanField(default=False),
        ),
        migrations.CreateModel(
            name='NameMatch',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('name_key', models.TextField()),
                ('group', models.ForeignKey(db_index=False, on_delete=django.db.models.deletion.CASCADE, related_name='name_matches', to='scorekeeper.group')),
                ('player', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='+', to='scorekeeper.player')),
            ],
            options={
                'constraints': [models.UniqueConstraint(fields=('group', 'name_key'), name='one_match_per_name')],
            },
        ),
    ]

from hashlib import sha256
from typing import Any

import django.db.models.deletion
from django.db import migrations, models


PRESET_KEYS = {
    "d5d69206c8dc1f10": "Kings",
    "f09be12f3274c9c4": "Countdown",
    "7b369a501914ea98": "Quick",
    "8ddf6d50f0bcb31b": "Crazy Rummy",
    "07b7aa0e10be42be": "Benny",
}
RANKS = "A 2 3 4 5 6 7 8 9 10 J Q K".split()
MOST_RECOVERED = 3


def key_of(rules: dict[str, Any]) -> str:
    numbers = (rules[name] for name in ("wild_value", "joker_value", "cards_dealt", "decks"))
    parts = (tuple(rules["wilds"]), tuple(rules["values"][rank] for rank in RANKS), *numbers)
    return sha256(repr(parts).encode()).hexdigest()[:16]


def keep_own_rules(apps: Any, editor: Any) -> None:
    """Turn each group's remembered rules, and the latest others that it has played by, into saved sets."""
    for group in apps.get_model("scorekeeper", "Group").objects.using(editor.connection.alias):
        remembered = key_of(group.rules)
        own = {} if remembered in PRESET_KEYS else {remembered: group.rules}
        played = group.games.filter(deleted_at=None).exclude(request_key="").exclude(rules_key__in=PRESET_KEYS)
        for key, rules in played.order_by("-pk").values_list("rules_key", "rules")[:500]:
            if len(own) < MOST_RECOVERED:
                own.setdefault(key, rules)
        for number, (key, rules) in enumerate(own.items(), start=1):
            name = "House rules" if number == 1 else f"House rules ({number})"
            group.saved_rules.create(name=name, name_key=name.lower(), rules=rules)
            group.games.filter(rules_key=key).update(rules_name=name)
        group.rules_name = PRESET_KEYS.get(remembered, "House rules")
        group.save(update_fields=["rules_name"])
    if editor.connection.vendor == "postgresql":
        editor.execute("SET CONSTRAINTS ALL IMMEDIATE")  # or the tables cannot be altered in this transaction


class Migration(migrations.Migration):

    dependencies = [
        ('scorekeeper', '0001_initial'),
    ]

    operations = [
        migrations.CreateModel(
            name='SavedRules',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('name', models.CharField(max_length=60)),
                ('name_key', models.TextField()),
                ('rules', models.JSONField()),
                ('preset', models.CharField(blank=True, max_length=60)),
            ],
        ),
        migrations.RemoveConstraint(
            model_name='score',
            name='one_player_out',
        ),
        migrations.AddField(
            model_name='game',
            name='preset',
            field=models.CharField(blank=True, max_length=60),
        ),
        migrations.AddField(
            model_name='game',
            name='rules_name',
            field=models.CharField(blank=True, max_length=60),
        ),
        migrations.AddField(
            model_name='group',
            name='rules_name',
            field=models.CharField(default='Kings', max_length=60),
        ),
        migrations.AddField(
            model_name='seat',
            name='breaks',
            field=models.JSONField(blank=True, null=True),
        ),
        migrations.AlterField(
            model_name='seat',
            name='starting_points',
            field=models.PositiveIntegerField(blank=True, default=0, null=True),
        ),
        migrations.AddField(
            model_name='savedrules',
            name='group',
            field=models.ForeignKey(db_index=False, on_delete=django.db.models.deletion.CASCADE, related_name='saved_rules', to='scorekeeper.group'),
        ),
        migrations.AddConstraint(
            model_name='savedrules',
            constraint=models.UniqueConstraint(fields=('group', 'name_key'), name='one_rule_set_per_name'),
        ),
        migrations.RunPython(keep_own_rules),
        migrations.RemoveField(
            model_name='group',
            name='rules',
        ),
    ]

"""What an open page can follow, and the value that differs whenever it has changed."""

from collections import defaultdict
from collections.abc import Collection
from hashlib import sha256
from typing import NamedTuple

from django.db.models import Count, Max, Sum

from scorekeeper.models import Game, Group, GroupChange, Import, Link


class Topic(NamedTuple):
    """One game or, without `game_id`, the whole group, as seen through one link."""

    key: str
    group_id: int
    game_id: int | None = None
    language: str = ""  # in which the game is sent


def current_values(topics: Collection[Topic]) -> dict[Topic, str | None]:
    """Return each game's revision and each group's stamp, or None where the link no longer reaches it."""
    links = Link.objects.filter(key__in={topic.key for topic in topics}, revoked_at=None)
    working = set(links.values_list("key", "group"))
    games = Game.objects.filter(pk__in={topic.game_id for topic in topics if topic.game_id})
    values: dict[tuple[int, int | None], str] = {
        (group, game): str(revision) for group, game, revision in games.values_list("group", "pk", "revision")
    }
    stamps = group_stamps({topic.group_id for topic in topics if not topic.game_id})
    values |= {(group, None): stamp for group, stamp in stamps.items()}
    return {
        topic: values.get((topic.group_id, topic.game_id)) if (topic.key, topic.group_id) in working else None
        for topic in topics
    }


def group_stamps(ids: Collection[int]) -> dict[int, str]:
    """Return a digest of each group's row, its games' revisions, and its rows in every other table."""
    if not ids:
        return {}
    games = Game.objects.filter(group__in=ids).values_list("group")
    queries = [
        Group.objects.filter(pk__in=ids).values_list(),
        games.annotate(Count("pk"), Max("pk"), Sum("revision")),
    ]
    for relation in Group._meta.related_objects:
        table, owner = relation.field.model, relation.field.name
        if table not in (Game, Link, Import, GroupChange):  # the last two only record other changes
            columns = [field.attname for field in table._meta.fields if field.name != owner]
            rows = table._default_manager.filter(**{f"{owner}__in": ids}).order_by("pk")
            queries.append(rows.values_list(owner, *columns))
    found = defaultdict(list)
    for query in queries:
        for group, *row in query:
            found[group].append(row)
    return {group: sha256(ascii(rows).encode()).hexdigest()[:16] for group, rows in found.items()}
